// Walks through a scene that has steps. The whole scene is always laid out, so nothing jumps.
import { element } from "./dom.js";

const INVITATION = "Step through it with ← and →.";

export class Steps {
  /** The last step on show, counted from 1. At 0 the picture is whole. */
  now = 0;
  /** @type {string[]} */
  captions = [];
  words = element("p", { "aria-live": "polite" });
  root = element("div", { class: "stepper", hidden: "" });

  /** @param {() => void} draw */
  constructor(draw) {
    this.draw = draw;
    const button = (/** @type {string} */ sign, /** @type {string} */ label, /** @type {number} */ by) =>
      Object.assign(element("button", { type: "button", "aria-label": label }, sign), { onclick: () => this.go(by) });
    this.root.append(button("←", "Previous step", -1), button("→", "Next step", 1), this.words);
  }

  /** @param {number} by one step either way. Going back stops at the first, so as to give nothing away */
  go(by) {
    const stops = this.captions.length + 1;
    if (by > 0 || this.now !== 1) this.now = (this.now + by + stops) % stops;
    this.draw();
  }

  /**
   * A presenter's remote sends Page Up and Page Down, which are free while the figure fills the window.
   * @param {KeyboardEvent} event
   * @param {boolean} isFilling
   */
  press(event, isFilling) {
    const by = { ArrowLeft: -1, ArrowRight: 1, PageUp: -isFilling, PageDown: +isFilling }[event.key];
    const isTaken = event.defaultPrevented || /** @type {Element} */ (event.target).matches("input, select");
    if (!by || isTaken || this.root.hidden) return;
    event.preventDefault();
    this.go(by);
  }

  /** @param {number} step */
  hides = (step) => this.now > 0 && step > this.now;

  /** @param {import("./picture.js").Picture} picture */
  show({ captions, stepOf }) {
    if (`${captions}` !== `${this.captions}`) {
      // They lie on top of each other, so that the longest sets the height.
      const lines = [INVITATION, ...captions.map((caption, i) => `${i + 1}/${captions.length}. ${caption}`)];
      this.words.replaceChildren(...lines.map((line) => element("span", {}, line)));
    }
    this.captions = captions;
    this.now = Math.min(this.now, captions.length);
    this.root.toggleAttribute("hidden", !captions.length);
    [...this.words.children].forEach((line, i) => line.classList.toggle("later", i !== this.now));
    for (const [shape, step] of stepOf) shape.classList.toggle("later", this.hides(step));
  }
}
