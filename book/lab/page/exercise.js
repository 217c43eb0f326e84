// A code exercise: its editor, Check and Hint.
import { all, element } from "../../live/dom.js";
import { Picture } from "../../live/picture.js";
import { Checker } from "../engine/answer.js";
import { forEditor } from "../engine/messages.js";
import { Editor } from "./editor.js";
import { reveal } from "./reveal.js";
import { button, loadingSign, replaceWork, tell, unsavedSign } from "./widgets.js";

const MOST_SHOWN = 1 << 16;

/** @type {(title: string, text?: string) => HTMLElement[]} */
const printout = (title, text) =>
  text
    ? [
        element(
          "details",
          {},
          element("summary", {}, title),
          element("pre", { tabindex: 0 }, text.slice(0, MOST_SHOWN), text.length > MOST_SHOWN ? "\n…" : ""),
        ),
      ]
    : [];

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
    this.checker = new Checker(tools, this.name);
    this.editor = new Editor("", {
      label: `Your answer to ${place.querySelector("strong")?.textContent}`,
      onType: (text) => {
        this.save({ text: text === this.starter ? undefined : text, passed: undefined });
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
    this.store.set([[`answer/${this.name}`, { ...this.saved, ...change }]]);
  }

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
      loadingSign(),
    );
    const hadFocus = place.matches(":focus-within");
    for (const old of all(".listing, .opener", place)) old.hidden = true;
    place.append(element("div", { class: "lab" }, editor.root, controls, unsavedSign(), this.hints, this.verdict));
    this.store.listeners.push(() => this.refresh());
    this.refresh();
    if (hadFocus) editor.view.focus();
  }

  refresh() {
    this.editor.text = this.saved.text ?? this.starter;
    this.verdict.classList.toggle("outdated", this.judged !== undefined && this.judged !== this.editor.text);
  }

  startAgain() {
    replaceWork(this.store, `starting ${this.name} again`, "The code is the starter’s again.", [
      [`answer/${this.name}`, null],
    ]);
    this.judged = undefined;
    for (const part of [this.headline, this.details, this.hints]) part.replaceChildren();
  }

  /** After a reload, the first press brings back the hints that were already given. */
  async hint() {
    const { hints } = await this.checker.load();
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
    this.verdict.className = "report";
    this.verdict.ariaBusy = "true";
    this.headline.textContent = "Checking…";
    /** @type {import("../engine/examination.js").Verdict} */
    const verdict = await this.checker.check(text).catch((error) => ({
      outcome: "untested",
      headline: `not tested: ${error.message}`,
    }));
    if (this.judged !== text) return;
    const passed = verdict.outcome === "passed";
    this.verdict.className = `report ${passed ? "good" : "bad"}`;
    this.verdict.ariaBusy = "false";
    this.headline.textContent = verdict.headline;
    this.details.replaceChildren(
      ...(verdict.details ? [element("pre", { class: "verdict", tabindex: 0 }, verdict.details.trimEnd())] : []),
      ...(verdict.picture ? [pictureOf(verdict.picture)] : []),
      ...printout("All that it printed", verdict.printed),
      ...printout("What your main printed", verdict.printedByMain),
    );
    if (text !== this.editor.text) return this.refresh();
    this.editor.showMessages(forEditor(verdict.messages ?? []));
    reveal(this.verdict, this.place);
    if (verdict.outcome !== "untested") this.save({ passed: passed || undefined });
  }
}
