// An exercise that is a question: its parts, Check and Another.
import { all, element } from "../../live/dom.js";
import { valueIn, withAddition, withValue } from "../engine/form.js";
import { FormWork } from "./form-work.js";
import { Paper } from "./paper.js";
import { QuestionPart } from "./question-part.js";
import { reveal } from "./reveal.js";
import { safetySigns } from "./safety.js";
import { button, tell } from "./widgets.js";

/** @typedef {import("../engine/asker.js").Reply} Reply */

/** @type {Record<string, string | undefined>} */
const moods = { passed: "good", failed: "bad" };

export class Question {
  /** @type {QuestionPart[]} */
  parts = [];
  /** @type {Paper | undefined} */
  paper;
  /** Whether the exercise can no longer be passed with these numbers. */
  isSettled = false;
  wording = element("div");
  why = element("textarea", { rows: 2, maxlength: 2000 });
  headline = element("p", { role: "status" });
  checkButton = button("Check", () => this.check(), { class: "primary" });
  anotherButton = button("Another", () => this.another(), { title: "The same question, with new numbers" });

  /**
   * @param {HTMLElement} place
   * @param {import("./store.js").Store} store
   * @param {import("../engine/toolchain.js").Toolchain} tools
   */
  constructor(place, store, tools) {
    this.place = place;
    this.work = new FormWork(place, store, tools);
    this.why.oninput = () => this.work.save(withValue(this.work.form, "why", this.why.value), this.work.hasPassed);
  }

  async open() {
    const { place, work } = this;
    const why = element("label", { class: "why" }, "Why? Say it in a sentence, if you like.", this.why);
    const controls = element("div", { class: "actions" }, this.checkButton, this.anotherButton, work.historyButton);
    await work.follow(
      () => this.show(),
      (error) => this.conclude({ said: { headline: error.message, spent: "yes" }, parts: [] }),
    );
    const hadFocus = place.matches(":focus-within");
    for (const old of all(".asked, .opener", place)) old.hidden = true;
    place.append(element("div", { class: "lab form" }, this.wording, why, this.headline, controls, ...safetySigns()));
    if (hadFocus) this.parts[0]?.inputs[0].focus();
  }

  /** A form that has had its verdict shows it again. */
  async show() {
    const { work } = this;
    const { form } = work;
    const isJudged = work.hasPassed || valueIn(form, "shown");
    const reply = await (isJudged ? work.asker.check(form) : work.asker.view(form));
    if (form !== work.form) return;
    this.ask(reply, form);
    this.conclude(reply);
  }

  /**
   * @param {Reply} reply
   * @param {string} form
   */
  ask({ said, parts }, form) {
    const actions = { onAnswer: this.answer, onEnter: () => void this.check().catch(tell) };
    this.parts = parts.map((part) => new QuestionPart(part, actions));
    this.paper = said.figure ? new Paper(said.figure, "The question, drawn on squared paper") : undefined;
    this.wording.replaceChildren(
      said.text ? element("p", {}, said.text) : "",
      this.paper ? element("div", { class: "paper" }, this.paper.root) : "",
      element("ol", { class: parts.length > 1 ? "parts" : "parts single" }, ...this.parts.map(({ root }) => root)),
    );
    const own = said.varies === "yes" ? "These numbers are your own. " : "";
    if (parts.some(({ choices }) => !choices.length))
      this.wording.append(
        element("p", { class: "own-numbers" }, `${own}Give three significant digits, or a fraction.`),
      );
    for (const part of this.parts) part.answer = valueIn(form, part.key);
    this.why.value = valueIn(form, "why");
    this.anotherButton.hidden = said.varies === "no";
    this.offerPaper(said.paper ?? "", form);
  }

  /**
   * The paper serves the first part that asks for a point, and then whichever was last in focus.
   * @param {string} corners
   * @param {string} form
   */
  offerPaper(corners, form) {
    const points = this.parts.filter((part) => part.isPoint);
    let [served] = points;
    if (!served) return;
    this.paper?.mark(valueIn(form, served.key));
    this.paper?.acceptPoints(corners, ({ x, y }) => {
      served.answer = `(${x}, ${y})`.replaceAll("-", "−");
      served.inputs[0].dispatchEvent(new Event("input"));
    });
    for (const part of points) {
      const [input] = part.inputs;
      for (const occasion of ["focus", "input"])
        input.addEventListener(occasion, () => ((served = part), this.paper?.mark(input.value)));
    }
  }

  /** @type {(key: string, text: string) => void} */
  answer = (key, text) => {
    this.headline.replaceChildren();
    this.headline.className = "";
    this.work.save(withValue(this.work.form, key, text), false);
  };

  async check() {
    const { work } = this;
    const { form } = work;
    if (this.isSettled) return;
    const reply = await work.asker.check(form, { shown: work.wasShown ? "yes" : "" });
    if (form !== work.form) return; // the verdict is not about what is there now
    const { outcome, addition } = reply.said;
    if (outcome !== "todo" && outcome !== "untested") {
      work.save(withAddition(form, addition), outcome === "passed");
      work.keep("Checked");
    }
    const hadFocus = this.checkButton === document.activeElement;
    this.conclude(reply);
    if (hadFocus && this.isSettled) this.anotherButton.focus({ preventScroll: true });
    this.revealFirstFinding();
  }

  revealFirstFinding() {
    const [first = this.headline] = all(".parts .report:not(.good)", this.place);
    if (first.getBoundingClientRect().top < 0) first.closest("li")?.scrollIntoView({ block: "center" });
    else reveal(first, this.place);
  }

  /** @param {Reply} reply */
  conclude({ said: { outcome = "", headline = "", spent, varies }, parts }) {
    this.isSettled = spent !== undefined || (outcome === "passed" && varies === "yes");
    for (const [index, part] of this.parts.entries()) {
      part.show(parts[index]?.said ?? {});
      if (this.isSettled) part.lock();
    }
    if (this.isSettled) this.paper?.stopAccepting();
    const next = this.work.saved.passed ? "Your tick stands." : "Press Another: new numbers can earn the tick.";
    this.headline.textContent = spent ? `${headline} ${next}` : headline;
    this.headline.className = headline ? `headline report ${moods[outcome] ?? "unfinished"}` : "";
    this.checkButton.hidden = this.isSettled;
    this.anotherButton.classList.toggle("primary", spent !== undefined);
    if (spent) this.anotherButton.hidden = false;
  }

  async another() {
    await this.work.drawAnother();
    await this.show();
    if (this.place.getBoundingClientRect().top < 0) this.place.scrollIntoView();
    const [first] = this.parts;
    if (!matchMedia("(pointer: coarse)").matches) first?.inputs[0].focus({ preventScroll: true });
  }
}
