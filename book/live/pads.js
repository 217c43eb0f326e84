// The buttons of a game, which count for as long as a finger or a key holds them.
import { element, holdWhilePressed, keyButton } from "./dom.js";

export class Pads {
  root = element("div", { class: "pads" });
  /** @type {Map<string, HTMLElement>} */
  buttons = new Map();
  /** @type {Set<string>} */
  held = new Set();

  /**
   * @param {HTMLElement} figure where the keys are heard
   * @param {() => void} run
   */
  constructor(figure, run) {
    this.run = run;
    for (const type of /** @type {const} */ (["keydown", "keyup"]))
      figure.addEventListener(type, (event) => {
        const key = event.key.toUpperCase();
        const isShortcut = type === "keydown" && (event.altKey || event.ctrlKey || event.metaKey);
        if (!this.buttons.has(key) || isShortcut) return;
        event.preventDefault();
        event.stopImmediatePropagation();
        this.hold(key, type === "keydown");
      });
    // A key that is released after the focus has left sends no keyup here.
    figure.addEventListener("focusout", ({ relatedTarget }) => {
      if (!figure.contains(/** @type {Node} */ (relatedTarget))) this.held.forEach((key) => this.hold(key, false));
    });
  }

  /**
   * @param {string} key
   * @param {boolean} isHeld
   */
  hold(key, isHeld) {
    if (isHeld === this.held.has(key)) return;
    this.held[isHeld ? "add" : "delete"](key);
    this.buttons.get(key)?.setAttribute("aria-pressed", `${isHeld}`);
    this.run();
  }

  /**
   * @param {string} key
   * @param {string} label
   */
  show(key, label) {
    if (this.buttons.has(key)) return;
    const button = keyButton(key === " " ? "Space" : key, label, () => {});
    holdWhilePressed(button, (isHeld) => this.hold(key, isHeld));
    this.buttons.set(key, this.root.appendChild(button));
  }
}
