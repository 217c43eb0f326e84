// A tweak exercise: its goals, the reader's predictions, and what each Run did to them.
import { all, element } from "../../live/dom.js";
import { encode } from "../engine/files.js";
import { valueIn, withAddition, withValue } from "../engine/form.js";
import { borrow } from "./borrowed-listing.js";
import { FormWork } from "./form-work.js";
import { reveal } from "./reveal.js";
import { safetySigns } from "./safety.js";
import { titleOf } from "./titles.js";
import { button, folded, replaceWork, tell } from "./widgets.js";

/**
 * @typedef {import("../engine/asker.js").Reply} Reply
 * @typedef {import("../engine/asker.js").Part["said"]} Goal
 */

/** @type {(label: string, text?: string) => HTMLElement | string} */
const labelled = (label, text) => (text ? element("p", {}, element("strong", {}, label), ` ${text}`) : "");

export class Goals {
  list = element("ol", { class: "parts" });
  slot = element("div");
  verdict = element("div", { role: "status" });
  /** @type {Map<string, HTMLTextAreaElement>} by key, so that what is being typed outlasts a Run */
  boxes = new Map();
  /** @type {Goal | undefined} the first that is not met */
  next;
  /** Whether the reader has started this exercise on this page. Until then, no Run counts towards it. */
  isInHand = false;

  /**
   * @param {HTMLElement} place
   * @param {import("./store.js").Store} store
   * @param {import("./tweaks.js").Tweaks} tweaks
   */
  constructor(place, store, tweaks) {
    this.place = place;
    this.tweaks = tweaks;
    this.work = new FormWork(place, store, tweaks.tools);
    const { listing: address = "" } = place.dataset;
    this.address = address;
    this.listing = document.getElementById(address.split("#")[1]);
    if (this.listing && !this.listing.matches(".listing")) this.listing = null;
    this.openButton = button("Open the listing", () => this.openListing(), { class: "opens-listing" });
    this.restoreButton = button("Restore the book", () => tweaks.chapter.restore?.());
  }

  async open() {
    const { place, work, tweaks } = this;
    const controls = element(
      "div",
      { class: "actions" },
      this.address ? this.openButton : "",
      this.listing ? "" : button("Run", () => ((this.isInHand = true), tweaks.run())),
      this.restoreButton,
      button("Start again", () => this.startAgain()),
      work.historyButton,
    );
    await work.follow(() => this.show(), tell);
    const hadFocus = place.matches(":focus-within");
    for (const old of all(".asked, .opener", place)) old.hidden = true;
    const own = all(".listing", place); // the prediction must come above the exercise's own listings too
    place.append(
      element("div", { class: "lab form" }, this.list),
      this.slot,
      element("div", { class: "lab form" }, this.verdict, controls, ...safetySigns()),
    );
    this.slot.append(...own.flatMap((listing) => [listing, ...all(".listing + .report", place)]));
    tweaks.onRun.push((book) => this.judge(book).catch(tell));
    const refresh = () =>
      (this.restoreButton.hidden = !work.store.all("listing").size && !work.store.all("point").size);
    work.store.listeners.push(refresh);
    refresh();
    if (hadFocus)
      all("textarea, button", place)
        .find((it) => it.offsetParent)
        ?.focus();
  }

  async show() {
    const { form } = this.work;
    const reply = await this.work.asker.check(form);
    if (form !== this.work.form) return;
    if (reply.said.outcome === "passed" && !this.work.hasPassed) this.work.save(form, true);
    this.showGoals(reply);
    this.verdict.replaceChildren();
    this.verdict.className = "";
  }

  /** @param {Reply} reply */
  showGoals({ parts }) {
    const goals = parts.map(({ said }) => said);
    this.next = goals.find(({ verdict }) => verdict !== "met");
    this.list.classList.toggle("single", goals.length === 1);
    this.list.replaceChildren(...goals.map((goal) => this.itemFor(goal)));
    this.openButton.classList.toggle("primary", this.next?.verdict === "unmet");
  }

  /** @param {Goal} goal */
  itemFor(goal) {
    const { text, predict, read, verdict, details, key = "" } = goal;
    const item = element("li", {}, labelled("Goal:", text));
    if (verdict === "open" && goal === this.next) item.append(...this.predictionBox(key, predict ?? ""));
    else if (verdict !== "met") item.append(read ? labelled(`${predict} You predicted:`, read) : "");
    else {
      const edit = valueIn(this.work.form, key.replace("prediction", "edit"));
      const outcome = [predict ? labelled(`${predict} You predicted:`, read) : "", labelled("✓ Met.", details)];
      item.append(element("div", { class: "report good" }, ...outcome, edit && folded("Your edit", edit)));
    }
    return item;
  }

  /**
   * @param {string} key
   * @param {string} question
   */
  predictionBox(key, question) {
    const box = this.boxes.get(key) ?? element("textarea", { rows: 2, maxlength: 2000 });
    this.boxes.set(key, box);
    const commit = async () => {
      if (!box.value.trim()) return (tell("Write what you expect. A guess will do."), box.focus());
      this.work.save(withValue(this.work.form, key, box.value), false);
      this.boxes.delete(key);
      await this.show();
      if (this.listing) this.openListing();
    };
    const label = element("label", { class: "why" }, element("strong", {}, "Predict first: "), question, box);
    return [label, element("div", { class: "actions" }, button("Commit to it", commit, { class: "primary" }))];
  }

  goToThePrediction() {
    const box = this.boxes.get(this.next?.key ?? "");
    box?.scrollIntoView({ block: "center" });
    box?.focus();
  }

  openListing() {
    if (this.next?.verdict === "open") return (tell("Commit to a prediction first."), this.goToThePrediction());
    if (!this.listing) return location.assign(this.address);
    const top = this.place.getBoundingClientRect().top;
    this.tweaks.edit(this.listing);
    borrow(this.listing, this.slot, titleOf(this.work.key, {}));
    scrollBy(0, this.place.getBoundingClientRect().top - top);
    this.tweaks.edit(this.listing); // moving it lost the focus
    reveal(this.listing, this.place);
  }

  /**
   * Only a Run that the reader asked for is judged, so a prediction always comes before its result.
   * @param {import("../engine/book.js").Book} book
   */
  async judge(book) {
    const { work, next: attempted } = this;
    const { form } = work;
    const records = book.files.get(work.asker.recordsPath);
    if (!attempted || !records) return;
    const edits = [...book.layout.withPoints(book.inputs, book.points)];
    const edit = edits.map(([{ name }, text]) => `<<${name}>>=\n${text}\n@\n`).join("");
    const reply = await work.asker.check(form, { records, edit: encode(edit) });
    if (form !== work.form) return;
    const { addition, outcome } = reply.said;
    const isHere = this.isInHand || this.slot.querySelector(".is-editing") !== null;
    if (addition) {
      work.save(withAddition(form, addition), outcome === "passed");
      work.keep("Run");
    } else if (isHere && edit) {
      // A teacher may give a mark for an attempt.
      work.save(withValue(form, attempted.key?.replace("prediction", "edit") ?? "edit", edit), false);
    }
    if (addition) this.showGoals(reply);
    if (isHere) this.showVerdict(reply, attempted.key);
  }

  /**
   * @param {Reply} reply
   * @param {string} [attempted] the key of the goal that was next
   */
  showVerdict({ said: { addition = "", outcome, headline = "" }, parts }, attempted) {
    const goals = parts.map(({ said }) => said);
    const isNew = (/** @type {Goal} */ { key = "" }) => valueIn(addition, key.replace("prediction", "result"));
    const { read, details, verdict } = goals.find(isNew) ?? goals.find(({ key }) => key === attempted) ?? {};
    const mustPredict = this.next?.verdict === "open";
    this.verdict.className = `report ${addition ? "good" : "unfinished"}`;
    this.verdict.replaceChildren(
      element(
        "p",
        { class: "headline" },
        addition || outcome !== "todo" || goals.length === 1 ? headline : `Not yet. ${headline}`,
      ),
      addition ? "" : labelled("The goal:", this.next?.text),
      labelled("You predicted:", read),
      verdict === "open" ? "" : labelled("The result:", details),
      read && addition ? element("p", {}, "Were you right? The page leaves that for you to judge.") : "",
      outcome === "passed" ? "Your edit is kept with your answers, so you can restore the book." : "",
      addition ? labelled("Next goal:", this.next?.text) : "",
      mustPredict ? button("Predict it first", () => this.goToThePrediction(), { class: "primary" }) : "",
    );
    reveal(this.verdict, this.place);
  }

  startAgain() {
    const { store, key } = this.work;
    replaceWork(store, `starting ${titleOf(key, {})} again`, "Its goals are open again. Your answer is in History.", [
      [key, null],
    ]);
  }
}
