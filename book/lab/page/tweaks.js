// The reader's edits of the listings: their editors, and running them.
import { all } from "../../live/dom.js";
import { Book } from "../engine/book.js";
import { Layout } from "../engine/listings.js";
import { distinct, forEditor } from "../engine/messages.js";
import { conclusionFrom, runBook } from "../engine/run.js";
import { editsOf } from "./edits.js";
import { FedFigures } from "./fed-figures.js";
import { showHistory } from "./history-view.js";
import { ListingEditor } from "./listing-editor.js";
import { inWords, Report } from "./report.js";
import { reveal } from "./reveal.js";
import { SideFigure } from "./side-figure.js";
import { patiently, waitingSigns } from "./waiting.js";
import { button, replaceWork, tell } from "./widgets.js";

/**
 * @typedef {import("../engine/listings.js").Listing} Listing
 * @typedef {import("../engine/listings.js").Texts} Texts
 * @typedef {import("../engine/run.js").Conclusion} Conclusion
 * @typedef {{texts: Texts, points: string, text: string, state: "busy" | "ran" | "failed"}} Attempt
 */

/** @type {(a: Texts, b: Texts) => boolean} */
const areSame = (a, b) => a.size === b.size && [...a].every(([listing, text]) => b.get(listing) === text);

export class Tweaks {
  /** @type {Map<Listing, ListingEditor>} */
  open = new Map();
  report = new Report();
  side = new SideFigure();
  /** Counts the runs, so that one which has been overtaken gives up. */
  turn = 0;
  isWarm = false;
  /** @type {Attempt | undefined} the last run */
  attempt;
  /** @type {((book: Book) => unknown)[]} told when a Run that was asked for has its results */
  onRun = [];
  runButton = button("Run", () => this.run(), { class: "primary" });
  reportButton = button("Details", () => this.report.unfold());

  /**
   * @param {import("../../live/chapter.js").Chapter} chapter
   * @param {import("./store.js").Store} store
   * @param {import("../engine/toolchain.js").Toolchain} tools
   * @param {Listing[]} listings the book's
   * @param {string} file this page's chapter
   */
  constructor(chapter, store, tools, listings, file) {
    this.chapter = chapter;
    this.store = store;
    this.tools = tools;
    this.listings = listings;
    this.file = file;
    const printed = new Map(all(".listing[data-source]").map((place) => [place.dataset.source, place]));
    /** @type {Map<Listing, HTMLElement>} */
    this.places = new Map();
    for (const listing of listings) {
      const place = printed.get(`${listing.file}:${listing.line}`);
      if (place) this.places.set(listing, place);
    }
    /** The edits that the page's results follow from. */
    this.layout = new Layout(tools.files, listings, new Map());
    this.edits = editsOf(store, listings);
    this.figures = new FedFigures(tools.files, () => this.startNewFigure());
    chapter.banner.actions.prepend(...waitingSigns(), this.runButton, this.reportButton);
    chapter.onPrint = (text) => this.report.printedByFigure.follow(text);
    addEventListener("uncover", () => this.refresh());
    chapter.onShow = () => queueMicrotask(() => this.refresh());
    store.listeners.push((isTyped) => this.follow(isTyped));
    this.follow(false);
    const [lost] = this.edits.homeless;
    if (lost)
      tell(
        `This book no longer has the listing “${lost.name}”, so your edit of it is not in force. “Download my answers” has its text.`,
      );
  }

  get isStale() {
    const { code, points } = this.chapter;
    const isGone = (/** @type {string} */ key) => !points.has(key);
    const cannotFollow = code.start
      ? [...code.points.keys()].some(isGone)
      : JSON.stringify([...points]) !== JSON.stringify([...code.points]);
    return !areSame(this.edits.texts, this.layout.texts) || (cannotFollow && code !== this.chapter.book);
  }

  /**
   * What the reader types waits for Run. Any other change, such as an undo, is run at once.
   * @param {boolean} isTyped
   */
  follow(isTyped) {
    const before = this.edits;
    this.edits = editsOf(this.store, this.listings);
    if (!isTyped) {
      for (const listing of before.texts.keys()) if (!this.edits.texts.has(listing)) this.close(listing);
      for (const listing of this.edits.texts.keys()) if (this.places.has(listing)) this.openEditor(listing);
      if (!this.edits.texts.size) this.useTheBook();
      else if (this.isStale) this.resume();
    }
    this.refresh();
  }

  /** A tab in the background waits, or it would compile at each key that is pressed in another. */
  resume() {
    const now = () => this.isStale && this.attempt?.state !== "busy" && this.run(undefined, false).catch(tell);
    if (this.turn === 0 || document.hasFocus()) return void this.run(undefined, false).catch(tell);
    addEventListener("focus", now, { once: true });
  }

  /** The reader's build has only the examples that were on the page, so a figure that is added needs a new build. */
  startNewFigure() {
    if (this.edits.texts.size) this.run(undefined, false).catch(tell);
    if (this.chapter.code === this.chapter.book) this.chapter.use(this.chapter.book);
  }

  useTheBook(layout = new Layout(this.tools.files, this.listings, new Map())) {
    this.turn++;
    [this.layout, this.attempt] = [layout, undefined];
    this.report.root.remove();
    if (this.chapter.code !== this.chapter.book) this.chapter.use(this.chapter.book);
  }

  refresh() {
    const { chapter, edits, layout, attempt } = this;
    const withPoints = layout.withPoints(chapter.code.inputs, chapter.points);
    for (const [listing, opened] of this.open) {
      const isCurrent = layout.texts.get(listing) === edits.texts.get(listing);
      opened.show({
        text: (isCurrent ? withPoints : edits.texts).get(listing) ?? listing.text,
        valueOn: (line) =>
          isCurrent ? chapter.results.texts.get(`${listing.file}:${listing.line}+${line}`) : undefined,
        isOutdated: edits.isOutdated(listing),
        hasFigure: this.figures.of(listing, opened.place).length > 0,
      });
    }
    const isLatest =
      attempt !== undefined &&
      areSame(attempt.texts, edits.texts) &&
      attempt.points === JSON.stringify([...chapter.points]);
    const isBusy = isLatest && attempt.state === "busy";
    chapter.banner.edits = { text: this.status(isLatest ? attempt : undefined), areStale: this.isStale };
    chapter.banner.draw();
    this.runButton.hidden = !this.isStale || isBusy;
    this.reportButton.hidden = !this.report.root.isConnected;
    this.report.root.classList.toggle("outdated", !isLatest || isBusy);
  }

  /** @param {Attempt} [attempt] the last run, if nothing has changed since */
  status(attempt) {
    if (this.isStale)
      return attempt && attempt.state !== "ran"
        ? attempt.text
        : "Not yet run. The struck-out values are from before your change.";
    const numbers = [...this.edits.texts.keys()]
      .map(({ number }) => number)
      .sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
    const whose =
      numbers.length > 1 ? `Your edits of listings ${numbers.join(", ")} are` : `Your edit of listing ${numbers} is`;
    const inForce = numbers.length && this.chapter.code !== this.chapter.book ? `${whose} in force. ` : "";
    return inForce + (attempt?.text ?? "");
  }

  /** @param {HTMLElement} place */
  edit(place) {
    const [listing] = [...this.places].find(([, it]) => it === place) ?? [];
    if (!listing) return;
    this.warmUp().catch(() => {}); // Run reports a failure
    this.openEditor(listing);
    this.refresh();
    this.open.get(listing)?.attend();
    this.open.get(listing)?.editor.focus();
  }

  /** Runs while the reader types. The first compilation is slow, as the browser is still compiling the compiler. */
  async warmUp() {
    if (this.isWarm) return;
    this.isWarm = true;
    const { turn } = this;
    await this.tools.compiler.load();
    const book = new Book(this.tools, this.listings, new Map(), new Map());
    book.files = this.tools.files;
    const [test] = book.testsShowing(new Set([this.file]), new Set());
    if (test && turn === this.turn) await book.compile(book.sourcesOf(test)[0]);
  }

  /** @param {Listing} listing */
  openEditor(listing) {
    const place = this.places.get(listing);
    if (this.open.has(listing) || !place) return;
    const serve = () => this.side.serve(place, this.figures.of(listing, place));
    const opened = new ListingEditor(listing, place, {
      save: (text) => this.save(listing, text),
      run: () => this.run(listing),
      restore: () => this.restore(listing),
      showHistory: () => showHistory(this.store, `listing/${this.edits.keys.get(listing) ?? listing.key}`),
      attend: serve,
      showFigure: () => (serve(), this.side.open()),
    });
    this.open.set(listing, opened);
  }

  /** @param {Listing} listing */
  close(listing) {
    if (this.side.listing === this.places.get(listing)) this.side.close();
    this.open.get(listing)?.close();
    this.open.delete(listing);
  }

  /**
   * The changes to the store that take away a listing's edit and its dragged points.
   * @param {Listing} listing
   * @returns {[string, unknown][]}
   */
  clearing(listing) {
    const { code, points } = this.chapter;
    const dragged = code.inputs.filter(
      ({ key, file, line }) => points.has(key) && this.layout.find(file, line)?.listing === listing,
    );
    const key = this.edits.keys.get(listing);
    return [...dragged.map((input) => `point/${input.key}`), ...(key ? [`listing/${key}`] : [])].map((old) => [
      old,
      null,
    ]);
  }

  /**
   * From now on, the listing's dragged points are part of its text.
   * @param {Listing} listing
   * @param {string} text
   */
  save(listing, text) {
    const { file, name } = listing;
    const old = this.edits.keys.get(listing);
    const taken = this.store.all("listing");
    let key = old ?? listing.key;
    while (!old && taken.has(key)) key += "+"; // another edit has it, from before the book was rebuilt
    const edit = text === listing.text ? null : { was: taken.get(key)?.was ?? listing.text, text, file, name };
    const changes = new Map([...this.clearing(listing), [`listing/${key}`, edit]]);
    const points = new Map([...this.chapter.points].filter(([input]) => !changes.has(`point/${input}`)));
    if (points.size < this.chapter.points.size) this.chapter.setPoints(points);
    this.store.set([...changes]);
  }

  /** @param {Listing} listing */
  restore(listing) {
    const changes = this.clearing(listing);
    this.close(listing);
    if (changes.length)
      replaceWork(
        this.store,
        `restoring listing ${listing.number}`,
        `Listing ${listing.number} is the book’s again.`,
        changes,
      );
    else this.follow(false);
  }

  /**
   * @param {Layout} layout
   * @returns {import("../engine/code.js").Page}
   */
  pageIn(layout) {
    return {
      file: this.file,
      listings: [...this.places.keys()],
      values: this.chapter.places,
      figures: new Set(all("figure[id]").map(({ id }) => id.slice("fig-".length))),
      examples: all("figure[data-live]").map(({ dataset }) => dataset.live ?? ""),
      sketches: all("figure[data-sketch]").map(({ dataset }) => dataset.sketch ?? ""),
      inWords: (text) => inWords(text, layout),
    };
  }

  /**
   * @param {Listing} [origin] whose Run was pressed
   * @param {boolean} [isAsked] whether Run was pressed. If not, only what this page shows is run, if it has changed
   */
  async run(origin, isAsked = true) {
    const { texts, keys } = this.edits;
    const turn = ++this.turn;
    const book = new Book(this.tools, this.listings, texts, new Map(this.chapter.points));
    const points = JSON.stringify([...book.points]);
    /** @type {(text: string, state: Attempt["state"]) => void} */
    const say = (text, state) => ((this.attempt = { texts, points, text, state }), this.refresh());
    let isTold = false;
    /** @param {Conclusion} conclusion */
    const conclude = (conclusion) => {
      if (turn !== this.turn) return;
      this.showConclusion(conclusion, book, origin);
      say(inWords(conclusion.headline, book.layout), this.layout === book.layout ? "ran" : "failed");
      const place = origin && this.places.get(origin);
      if (place) reveal(this.report.root, place);
      if (isAsked && this.layout === book.layout && !isTold) for (const listener of this.onRun) listener(book);
      isTold = true;
    };

    if (isAsked)
      this.store.keep(
        [...keys.values()].map((key) => `listing/${key}`),
        "Run",
      );
    say("Running…", "busy");
    for (const { editor } of this.open.values()) editor.showMessages([]);
    this.report.root.ariaBusy = "true";
    this.report.printedByFigure.show("");
    const running = runBook(book, this.pageIn(book.layout), isAsked, {
      isOvertaken: () => turn !== this.turn,
      show: (code) =>
        code ? ((this.layout = book.layout), this.chapter.use(code)) : (this.useTheBook(book.layout), this.refresh()),
      conclude,
    });
    await patiently(running).catch((error) => conclude(conclusionFrom(error)));
  }

  /**
   * @param {Conclusion} conclusion
   * @param {Book} book
   * @param {Listing} [origin]
   */
  showConclusion(conclusion, book, origin) {
    const { report, places } = this;
    const log = distinct([...book.warnings, ...conclusion.errors]);
    const place = places.get(origin ?? [...this.open.keys()][0]);
    if (origin || !report.root.isConnected) (place ?? all("h1")[0]).after(report.root);
    report.show(conclusion, log, book.layout, (listing) => places.get(listing)?.closest(".covered") === null);
    report.printed.show(conclusion.printed ?? book.printed);
    const marks = forEditor(conclusion.marks ?? log).map((it) => ({
      ...it,
      ...book.layout.find(it.file, it.line),
      text: inWords(it.text, book.layout),
    }));
    for (const [listing, { editor }] of this.open) {
      const isAsRun = book.layout.texts.get(listing) === this.edits.texts.get(listing);
      if (isAsRun) editor.showMessages(marks.filter((it) => it.listing === listing));
    }
  }
}
