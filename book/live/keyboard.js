// A sketch's keys: those of the keyboard, and buttons on the screen that stand for them.
import { element, holdWhilePressed, keyButton, relabel } from "./dom.js";

// As in ../sketch/sketch.h: the number of each, its name in an event, and its name on a button.
const NAMED = /** @type {const} */ ([
  [13, "Enter", "Enter"],
  [32, " ", "Space"],
  [128, "ArrowLeft", "←"],
  [129, "ArrowRight", "→"],
  [130, "ArrowUp", "↑"],
  [131, "ArrowDown", "↓"],
  [132, "ShiftLeft", "Left Shift"],
  [133, "ShiftRight", "Right Shift"],
]);
const [LEFT, RIGHT] = [128, 129];
const SCROLLS = /^( |Arrow.*)$/;

/**
 * A letter is the one printed on the key, whatever the keyboard's layout. A French keyboard has its digits under Shift,
 * and a Russian one has no Latin letters, so those keys are identified by physical position.
 * @param {KeyboardEvent} event
 */
function numberOf({ key, code }) {
  const named = NAMED.find(([, name]) => name === key || name === code);
  const byPlace = code.startsWith("Digit") || !/^[!-~]$/.test(key);
  return named?.[0] ?? (byPlace ? /^(?:Digit|Key)(.)$/.exec(code)?.[1] : key.toUpperCase())?.charCodeAt(0);
}

export class Keyboard {
  /** For the keys that are held, and for those that are only pressed. */
  pads = element("div", { class: "pads" });
  presses = element("div", { class: "row" });
  /** @type {Map<number, HTMLElement>} */
  buttons = new Map();
  /** @type {Set<number>} */
  asked = new Set();
  /** @type {Map<string, number>} the key that each finger or place on the keyboard holds */
  holders = new Map();
  /** The keys and labels that the present buttons were made for. */
  plan = "";

  /**
   * @param {HTMLElement} player where the keys are heard
   * @param {(key: number, isDown: boolean) => void} onMove
   */
  constructor(player, onMove) {
    this.onMove = onMove;
    player.addEventListener("keydown", (event) => {
      const key = numberOf(event);
      const isForAControl = event.target !== player && /^(Enter| |Arrow.*)$/.test(event.key);
      if (!key || isForAControl || event.altKey || event.ctrlKey || event.metaKey) return;
      if (this.asked.has(key) || (this.asked.size && SCROLLS.test(event.key))) event.preventDefault();
      if (!event.repeat) this.hold(event.code, key);
    });
    player.addEventListener("keyup", ({ code }) => this.hold(code));
    // A key that is released after the focus has left sends no keyup here.
    player.addEventListener("focusout", ({ relatedTarget }) => {
      if (!player.contains(/** @type {Node} */ (relatedTarget))) for (const by of this.holders.keys()) this.hold(by);
    });
  }

  /**
   * @param {string} by
   * @param {number} [key] without a key, this releases whatever `by` holds
   */
  hold(by, key) {
    const moved = key ?? this.holders.get(by);
    if (moved === undefined) return;
    key ? this.holders.set(by, key) : this.holders.delete(by);
    const isDown = [...this.holders.values()].includes(moved);
    this.buttons.get(moved)?.setAttribute("aria-pressed", `${isDown}`);
    this.onMove(moved, isDown);
  }

  /** @param {[key: number, label: string, isForHolding: boolean][]} keys all that the sketch has asked about */
  show(keys) {
    this.asked = new Set(keys.map(([key]) => key));
    const labelled = keys.filter(([, label]) => label);
    const side = (/** @type {number} */ key) => Number(key === RIGHT) - Number(key === LEFT);
    const shown = (labelled.length ? labelled : keys).sort(([a], [b]) => side(a) - side(b));
    const plan = `${shown.map(([key, label, isForHolding]) => [key, label !== "", isForHolding])}`;
    if (plan !== this.plan) this.makeButtons(shown);
    this.plan = plan;
    for (const [key, label] of labelled) relabel(/** @type {HTMLElement} */ (this.buttons.get(key)), label);
  }

  /** @param {Parameters<Keyboard["show"]>[0]} keys */
  makeButtons(keys) {
    for (const place of [this.pads, this.presses]) place.replaceChildren();
    for (const [key, label, isForHolding] of keys) {
      const name = NAMED.find(([number]) => number === key)?.[2] ?? String.fromCharCode(key);
      const button = this.buttons.get(key) ?? keyButton(name, "", () => {});
      button.removeAttribute("aria-keyshortcuts");
      button.tabIndex = -1; // it has a key of its own
      button.classList.toggle("for-touch", !label);
      holdWhilePressed(button, (isHeld) => this.hold(`button ${key}`, isHeld ? key : undefined));
      this.buttons.set(key, (isForHolding ? this.pads : this.presses).appendChild(button));
    }
  }
}
