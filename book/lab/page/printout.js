// What a reader's code has printed.
import { element } from "../../live/dom.js";

const MOST_LINES = 200;
const MOST_CHARACTERS = 20_000;

export class Printout {
  text = "";
  lines = element("pre", { tabindex: 0 });
  remark = element("p", { class: "small" });

  /** @param {string} title */
  constructor(title) {
    this.root = element("div", { class: "printout", hidden: "" }, element("p", {}, title), this.lines, this.remark);
  }

  /** @param {string} [printed] of which the start is shown */
  show(printed = "") {
    const shown = printed.slice(0, MOST_CHARACTERS).split("\n", MOST_LINES).join("\n");
    this.put(shown, shown.length + 1 < printed.length ? "It printed more, which is cut short here." : "");
    return this;
  }

  /** @param {string} printed more from code that goes on running, of which the end is shown */
  follow(printed) {
    const whole = this.text + printed;
    const shown = whole.slice(-MOST_CHARACTERS).split("\n").slice(-MOST_LINES).join("\n");
    this.put(shown, shown.length < whole.length ? "Only the latest lines are kept." : "");
    this.lines.scrollTop = this.lines.scrollHeight;
  }

  /**
   * @param {string} text
   * @param {string} remark
   */
  put(text, remark) {
    this.text = this.lines.textContent = text;
    this.remark.textContent = remark;
    this.root.hidden = !text;
  }
}
