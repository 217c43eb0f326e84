// The sketchbook: an editor beside the picture that its code paints.
import { element, setText } from "../../live/dom.js";
import { Player } from "../../live/player.js";
import { printedSketches, STARTER } from "../../live/sketches.js";
import { Failure } from "../engine/build.js";
import { encode, tableAt } from "../engine/files.js";
import { startMachine } from "../engine/live.js";
import { forEditor, spelt } from "../engine/messages.js";
import { whyUnfinished } from "../engine/run.js";
import { SketchBuild } from "../engine/sketch.js";
import { Editor } from "./editor.js";
import { showHistory } from "./history-view.js";
import { Printout } from "./printout.js";
import { safetySigns } from "./safety.js";
import { copyLink, sketchChooser } from "./sketch-giving.js";
import { completionOf, referenceOf } from "./sketch-help.js";
import { fileNameOf, LONGEST_NAME, Shelf } from "./sketch-shelf.js";
import { patiently, waitingSigns } from "./waiting.js";
import { button, folded, replaceWork, tell } from "./widgets.js";

/** @typedef {import("../engine/messages.js").Message} Message */

const BLANK_PAGE = `book=${encodeURIComponent(STARTER)}`;

const atItsLine = (/** @type {Message} */ { line, text }) => (line ? `Line ${line}: ${text}` : text.replace(/^t/, "T"));

export class Sketchbook {
  /** Counts the runs, so that one which has been overtaken gives up. */
  turn = 0;
  /** @type {string | undefined} the text that the report is about */
  ran;
  player = new Player("Your sketch", "The picture that your sketch paints");
  printed = new Printout("It printed:");
  headline = element("p", { class: "headline", role: "status" });
  details = element("div");
  report = element("div", { class: "report" }, this.headline, this.details);
  chooser = element("select", { "aria-label": "Open a sketch" });
  name = element("input", { "aria-label": "This sketch’s name", maxlength: LONGEST_NAME, spellcheck: "false" });
  keepButton = button("Keep a copy", () => this.shelf.save({}));
  deleteButton = button("Delete", () => this.remove());

  /**
   * @param {import("./store.js").Store} store
   * @param {import("../engine/toolchain.js").Toolchain} tools
   * @param {import("./archive.js").Archive} archive
   */
  constructor(store, tools, archive) {
    this.store = store;
    this.tools = tools;
    this.archive = archive;
    this.shelf = new Shelf(store);
    this.editor = new Editor("", {
      label: "Your sketch’s code",
      onType: (text) => this.shelf.save({ text }),
      onRun: () => this.run().catch(tell),
      extensions: completionOf(tools.files),
    });
    this.editor.root.addEventListener("focusin", () => tools.compiler.load().catch(() => {})); // Run reports a failure
    this.chooser.onchange = () => this.open(this.chooser.value).catch(tell);
    this.name.onchange = () => this.shelf.save({ name: this.name.value });
    this.player.onPrint = (text) => this.printed.follow(text);
    this.player.onRestart = () => this.printed.show("");
  }

  /** @param {HTMLElement} desk */
  async showIn(desk) {
    const actions = (/** @type {HTMLElement[]} */ ...controls) => element("div", { class: "actions" }, ...controls);
    const top = actions(
      this.chooser,
      this.name,
      button("New", () => this.open(BLANK_PAGE)),
      this.keepButton,
    );
    const run = button("Run", () => this.run(), { class: "primary", title: "Ctrl+Enter" });
    const history = button("History", () => showHistory(this.store, `sketch/${this.shelf.id}`));
    const giving = actions(
      button("Download as a web page", () => this.downloadPage()),
      button("Copy link", () => copyLink(this.shelf.current)),
      button("Download the .c file", () => this.download(".c", encode(this.editor.text))),
      ...sketchChooser((draft) => (this.shelf.take(undefined, draft, ""), this.shelf.save({}), this.show())),
      this.deleteButton,
    );
    desk.classList.add("lab");
    desk.replaceChildren(
      element("div", { class: "shelf" }, top),
      element(
        "div",
        { class: "view" },
        element("div", {}, this.player.root),
        element("div", { class: "report" }, this.printed.root),
      ),
      element(
        "div",
        { class: "code" },
        this.editor.root,
        element("div", { class: "running" }, actions(run, history, ...waitingSigns()), this.report),
        ...safetySigns(),
        giving,
      ),
      referenceOf(this.tools.files, desk.dataset.guide),
    );
    this.store.listeners.push(() => this.refresh());
    addEventListener("hashchange", () => this.follow(location.hash.slice(1)));
    await this.follow(location.hash.slice(1));
  }

  /** @param {string} place the page's own address, which may be a link that is damaged, or no sketch's */
  async follow(place) {
    if (this.shelf.place && (place === this.shelf.place || !place.includes("="))) return;
    await this.open(place).catch((error) => (tell(error), this.open("")));
  }

  /** @param {string} place */
  async open(place) {
    await this.shelf.open(place);
    await this.show();
  }

  async show() {
    this.editor.begin(this.shelf.current.text);
    this.refresh();
    this.player.clear();
    await this.run(false);
  }

  refresh() {
    const { shelf, chooser } = this;
    this.editor.text = shelf.current.text;
    if (this.name !== document.activeElement) this.name.value = shelf.current.name;
    this.keepButton.hidden = shelf.isSaved || shelf.place === BLANK_PAGE;
    this.deleteButton.hidden = !shelf.isSaved;
    this.report.classList.toggle("outdated", this.ran !== this.editor.text);
    this.editor.root.parentElement?.classList.toggle("has-changed", this.ran !== this.editor.text);

    /** @type {(label: string, entries: string[][]) => HTMLElement[]} */
    const group = (label, entries) =>
      entries.length
        ? [element("optgroup", { label }, ...entries.map(([text, value]) => new Option(text, value)))]
        : [];
    const printed = tableAt(this.tools.files, "build/woven/figures.tsv").filter(([, , , , sketch]) => sketch);
    chooser.replaceChildren(
      element("option", { value: "", hidden: "" }, "Open…"),
      ...group(
        "Mine",
        shelf.saved.map(([id, { name }]) => [name, `mine=${id}`]),
      ),
      ...group(
        "From the book",
        printed.map(([, label, , , sketch]) => [`${sketch} (${label})`, `book=${sketch}`]),
      ),
    );
  }

  async remove() {
    const remark = `The sketch “${this.shelf.current.name}” is deleted. History, under My work, still has it.`;
    replaceWork(this.store, "deleting a sketch", remark, [[`sketch/${this.shelf.id}`, null]]);
    await this.open("");
  }

  /**
   * @param {"" | "good" | "bad" | "unfinished"} mood none while it is busy
   * @param {string} headline
   * @param {Message[]} [marks] for the editor
   * @param {Message[]} [log]
   */
  say(mood, headline, marks = [], log = []) {
    this.report.className = `report ${mood}`;
    this.report.ariaBusy = `${!mood}`;
    setText(this.headline, headline);
    const text = log
      .map(spelt)
      .join("\n")
      .replace(/^sketches\/.*?:(\d+)/gm, "line $1");
    this.details.replaceChildren(text && folded("Details", text));
    if (this.ran === this.editor.text) this.editor.showMessages(forEditor(marks));
    this.refresh();
  }

  /** @param {Error} error */
  sayWhyNot(error) {
    const lead = error instanceof Failure && error.lead;
    if (lead) this.say("bad", `It does not run. ${atItsLine(lead)}`, [lead], error.messages);
    else this.say("unfinished", `It has not finished. ${whyUnfinished(error)} Run tries again.`);
  }

  /**
   * The book's own sketches need no compiler.
   * @param {SketchBuild} build
   */
  async starterOf(build) {
    const printed = [...(await printedSketches()).values()].find(({ source }) => source === build.text);
    if (printed) return printed.start;
    const [program, { turn }] = [await patiently(build.program()), this];
    const inWords = (/** @type {Message} */ fault) => {
      if (turn === this.turn) this.say("bad", atItsLine(fault), [fault]);
      return atItsLine(fault);
    };
    return () => startMachine(build, program, "the sketch", inWords);
  }

  /** @param {boolean} [isAsked] by Run, and not just by opening it */
  async run(isAsked = true) {
    const [build, turn] = [new SketchBuild(this.tools, this.editor.text), ++this.turn];
    if (isAsked && this.shelf.isSaved) this.store.keep([`sketch/${this.shelf.id}`], "Run");
    this.ran = build.text;
    this.say("", "Compiling…");
    try {
      const start = await this.starterOf(build);
      if (turn !== this.turn) return;
      this.printed.show("");
      await this.player.play(start, isAsked);
      if (turn !== this.turn || !this.player.machine) return;
      this.say("good", "It runs.", build.warnings);
      if (isAsked) this.handOver();
    } catch (error) {
      if (turn !== this.turn) return;
      this.player.clock.play(false); // the picture is the old code's
      this.sayWhyNot(/** @type {Error} */ (error));
    }
  }

  /** A sketch that reads keys gets the keyboard, unless the reader has gone on typing. */
  handOver() {
    const { root } = this.player;
    if (this.ran !== this.editor.text) return;
    root.scrollIntoView({ block: "nearest" });
    if (root.matches(".uses-keys")) this.player.focus();
  }

  /** @type {(ending: string, bytes: Uint8Array) => void} */
  download = (ending, bytes) => this.archive.downloadFile(fileNameOf(this.shelf.current.name) + ending, bytes);

  async downloadPage() {
    const build = new SketchBuild(this.tools, this.editor.text);
    try {
      this.download(".html", await patiently(build.page(this.shelf.current.name)));
      tell("That one file plays in any recent browser, with no network. It holds your source too.");
    } catch (error) {
      this.ran = build.text;
      this.sayWhyNot(/** @type {Error} */ (error));
    }
  }
}
