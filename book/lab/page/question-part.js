// One part of a question: what it asks, the place for the answer, and what Check said of that.
import { element } from "../../live/dom.js";
import { Paper } from "./paper.js";

let groups = 0;

export class QuestionPart {
  finding = element("div");

  /**
   * @param {import("../engine/asker.js").Part} part
   * @param {{onAnswer: (key: string, text: string) => void, onEnter: () => void}} actions
   */
  constructor({ said: { key = "", kind, text = "" }, choices }, { onAnswer, onEnter }) {
    this.key = key;
    this.isPoint = kind === "point";
    const name = `choice-${++groups}`;
    this.inputs = choices.map((value) => element("input", { type: "radio", name, value }));
    if (choices.length) {
      const labels = this.inputs.map((input) => element("label", {}, input, ` ${input.value}`));
      this.root = element(
        "li",
        {},
        element("div", { role: "radiogroup", "aria-label": text }, text, ...labels),
        this.finding,
      );
    } else {
      const placeholder = kind === "number" ? "a number" : "(x, y)";
      const typing = { autocomplete: "off", autocapitalize: "off", spellcheck: "false", maxlength: 60 };
      this.inputs = [element("input", { type: "text", placeholder, ...typing })];
      const advice = this.isPoint ? " Click or tap the figure, or type it." : "";
      const label = element("label", {}, element("span", {}, text, element("i", {}, advice)), this.inputs[0]);
      this.root = element("li", {}, label, this.finding);
    }
    for (const input of this.inputs) {
      input.oninput = () => (this.finding.replaceChildren(), onAnswer(key, input.value));
      input.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && onEnter());
    }
  }

  /** @param {string} text */
  set answer(text) {
    for (const [index, input] of this.inputs.entries()) {
      const letter = String.fromCharCode("A".charCodeAt(0) + index);
      if (input.type === "radio") input.checked = text === input.value || text.toUpperCase() === letter;
      else input.value = text;
    }
  }

  lock() {
    for (const input of this.inputs) {
      if (input.type === "radio") input.disabled = !input.checked;
      else input.readOnly = true;
    }
  }

  /** @param {import("../engine/asker.js").Part["said"]} said */
  show({ verdict, details = "", read, truth, because = "", picture }) {
    if (!verdict) return this.finding.replaceChildren();
    if (verdict === "open")
      return this.finding.replaceChildren(element("div", { class: "report unfinished" }, element("p", {}, details)));
    const isRight = verdict === "right";
    const report = element(
      "div",
      { class: `report ${isRight ? "good" : "bad"}` },
      element("p", {}, element("strong", {}, isRight ? "Right. " : "Wrong. "), isRight ? because : details),
      isRight ? "" : element("p", {}, "The answer is ", element("strong", {}, truth ?? ""), `. ${because}`),
      picture ? new Paper(picture, `Your answer, ${read}, beside the true one, ${truth}`).root : "",
    );
    this.finding.replaceChildren(report);
  }
}
