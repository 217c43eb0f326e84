// A code exercise: its editor, Check and Hint.
import { all, element } from "../../live/dom.js";
import { Picture } from "../../live/picture.js";
import { Checker } from "../engine/answer.js";
import { fileOf } from "../engine/answer-file.js";
import { firstThingToMend } from "../engine/blame.js";
import { forEditor } from "../engine/messages.js";
import { whyUnfinished } from "../engine/run.js";
import { Editor } from "./editor.js";
import { showHistory } from "./history-view.js";
import { Printout } from "./printout.js";
import { reveal } from "./reveal.js";
import { safetySigns } from "./safety.js";
import { titleOf } from "./titles.js";
import { patiently, waitingSigns } from "./waiting.js";
import { button, folded, replaceWork, tell } from "./widgets.js";

/** @typedef {import("../engine/examination.js").Verdict} Verdict */

/** The page has no file for a reader to look for. */
const withoutFileNames = (/** @type {string} */ text) => text.replace(/answers\/[\w-]+\.\w+:(\d+)(:\d+)?/g, "line $1");

/** @param {import("../../live/machine.js").Stroke[]} strokes */
function pictureOf(strokes) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("role", "img");
  svg.setAttribute("aria-label", "The failing input, with the expected result and yours");
  new Picture(strokes).showIn(svg);
  return svg;
}

export class Exercise {
  starter = "";
  /** @type {string | undefined} the text that the verdict on show is about */
  judged;
  headline = element("p", { class: "headline", role: "status" });
  details = element("div");
  verdict = element("div", { class: "report" }, this.headline, this.details);
  hints = element("div", { class: "hints", "aria-live": "polite" });

  /**
   * @param {HTMLElement} place
   * @param {import("./store.js").Store} store
   * @param {import("../engine/toolchain.js").Toolchain} tools
   */
  constructor(place, store, tools) {
    this.place = place;
    this.store = store;
    this.name = place.dataset.exercise ?? "";
    this.key = `answer/${this.name}`;
    this.checker = new Checker(tools, this.name);
    this.editor = new Editor("", {
      label: `Your answer to ${place.querySelector("strong")?.textContent}`,
      onType: (text) => {
        this.save({ text: text === this.starter ? undefined : text, passed: this.hasPassed(text) });
        this.checker.load().catch(() => {}); // to have it ready; Check reports a failure
      },
      onRun: () => this.check().catch(tell),
    });
  }

  get saved() {
    return this.store.all("answer").get(this.name) ?? {};
  }

  /** @param {typeof this.saved} change */
  save(change) {
    this.store.set([[this.key, { ...this.saved, ...change }]]);
  }

  /**
   * Looks in the history, so that the tick comes back when an edit is undone.
   * @param {string} text
   */
  hasPassed = (text) => this.store.versions(this.key).find(({ value }) => value.text === text)?.value.passed;

  async open() {
    const { place, editor } = this;
    this.starter = await this.checker.starter();
    const controls = element(
      "div",
      { class: "actions" },
      button("Check", () => this.check(), { class: "primary", title: "Ctrl+Enter" }),
    );
    controls.append(
      button("Hint", () => this.hint()),
      button("Start again", () => this.startAgain()),
      button("History", () => showHistory(this.store, this.key)),
      ...waitingSigns(),
    );
    const hadFocus = place.matches(":focus-within");
    for (const old of all(".listing, .opener", place)) old.hidden = true;
    place.append(element("div", { class: "lab" }, editor.root, controls, ...safetySigns(), this.hints, this.verdict));
    this.store.listeners.push(() => this.refresh());
    this.refresh();
    if (hadFocus) editor.focus();
  }

  refresh() {
    this.editor.text = this.saved.text ?? this.starter;
    this.verdict.classList.toggle("outdated", this.judged !== undefined && this.judged !== this.editor.text);
  }

  startAgain() {
    const remark = "The code is the starter’s again. Yours is in History.";
    replaceWork(this.store, `starting ${titleOf(this.key, {})} again`, remark, [[this.key, null]]);
    this.judged = undefined;
    for (const part of [this.headline, this.details, this.hints]) part.replaceChildren();
    reveal(this.verdict, this.place); // a starter that is longer pushes the buttons down
  }

  /** After a reload, the first press brings back the hints that were already given. */
  async hint() {
    const { hints } = await patiently(this.checker.load());
    const count = Math.min(hints.length, Math.max(this.hints.children.length + 1, this.saved.hints ?? 0));
    for (let n = this.hints.children.length; n < count; n++) {
      this.hints.append(element("p", {}, element("strong", {}, `Hint ${n + 1} of ${hints.length}.`), ` ${hints[n]}`));
    }
    this.save({ hints: count });
    reveal(this.hints.lastElementChild ?? this.hints, this.place);
  }

  async check() {
    const { text } = this.editor;
    this.judged = text;
    this.store.keep([this.key], "Checked");
    this.verdict.className = "report";
    this.verdict.ariaBusy = "true";
    this.headline.textContent = "Checking…";
    this.editor.showMessages([]);
    /** @type {Verdict} */
    const verdict = await patiently(this.checker.check(text)).catch((error) => ({
      outcome: "untested",
      headline: `not tested. ${whyUnfinished(error)} Check tries again.`,
    }));
    if (verdict.outcome !== "untested") this.record(text, verdict.outcome === "passed" || undefined);
    if (this.judged !== text) return;
    const marks = this.showVerdict(verdict, text);
    if (text !== this.editor.text) return this.refresh();
    this.editor.showMessages(forEditor(marks));
    reveal(this.verdict, this.place);
  }

  /**
   * @param {string} text which the reader may have changed since
   * @param {true | undefined} passed
   */
  record(text, passed) {
    const checked = this.store.versions(this.key).find(({ value }) => value.text === text);
    if (checked) this.store.keepVersions([{ ...checked, value: { ...checked.value, passed } }]);
    if (text === this.editor.text) this.save({ passed });
  }

  /**
   * @param {Verdict} verdict
   * @param {string} text
   * @returns {import("../engine/messages.js").Message[]} what to mark in the editor
   */
  showVerdict({ outcome, word, headline, details = "", messages = [], picture, printed, printedByMain }, text) {
    const answer = { file: fileOf(this.name, text), line: 1, text, was: this.starter };
    const lead = word === "does not compile" ? firstThingToMend(messages, [answer]) : undefined;
    const findings = withoutFileNames(details.trimEnd());
    const shown = lead ? folded("Details", findings) : element("pre", { class: "verdict", tabindex: 0 }, findings);
    this.verdict.className = `report ${outcome === "passed" ? "good" : outcome === "untested" ? "unfinished" : "bad"}`;
    this.verdict.ariaBusy = "false";
    this.headline.textContent = lead ? `${word}. Line ${lead.line}: ${lead.text}` : headline;
    this.details.replaceChildren(
      findings && shown,
      picture ? pictureOf(picture) : "",
      new Printout("It printed, over all the trials:").show(printed).root,
      new Printout("Your main printed:").show(printedByMain).root,
    );
    return lead ? [lead] : messages;
  }
}
