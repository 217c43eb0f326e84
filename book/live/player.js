// Plays a sketch: in a chapter, in the sketchbook, and in a page that is given away.
/* global Filling */
import { Canvas } from "./canvas.js";
import { Clock } from "./clock.js";
import { element, keyButton, setText } from "./dom.js";
import { Keyboard } from "./keyboard.js";
// @ts-expect-error: esbuild makes it text
import styles from "./player.css";
import { Sound } from "./sound.js";

/** @typedef {import("./machine.js").Machine} Machine */

const MOUSE = 0; // as in ../sketch/stage.h
const MOST_MOVES = 256; // the most key events that can wait for a frame

export class Player {
  /** @type {(() => Promise<Machine>) | undefined} gives a fresh instance of the sketch */
  start;
  /** @type {Machine | undefined} */
  machine;
  /** @type {Machine | undefined} the one whose picture is awaited */
  asked;
  turn = 0;
  /** @type {[key: number, isDown: boolean][]} */
  moves = [];
  /** @type {import("./machine.js").Point | undefined} */
  pointer;
  /** It stands still until the reader joins in. */
  isWaiting = false;

  /** @type {(text: string) => void} */
  onPrint = () => {};
  /** @type {(title: string) => void} */
  onPicture = () => {};
  onRestart = () => {};

  canvas = new Canvas();
  sound = new Sound();
  status = element("p", { class: "note", role: "status" });
  invitation = element("p", { class: "invitation" }, "Click here to use the keys");
  counter = element("span", { class: "hint" });

  /**
   * @param {string} name
   * @param {string} description for a reader who cannot see it
   */
  constructor(name, description) {
    const { canvas } = this;
    if (!document.querySelector("#player-styles"))
      document.body.append(element("style", { id: "player-styles" }, styles));
    canvas.root.ariaLabel = description;
    // With this role, a screen reader passes the keys through.
    const root = element("div", { class: "live player", role: "application", "aria-label": name, tabindex: 0 });
    this.root = root;
    // The sketch may use any letter, so these controls have no shortcut keys.
    this.clock = new Clock(root, () => (this.machine ? this.ask() : this.restart()), { hasKeys: false });
    this.filling = new Filling(root, name, keyButton("", ""));
    this.keyboard = new Keyboard(root, (key, isDown) => this.move(key, isDown));
    const [play, step] = this.clock.controls;
    const restart = keyButton("", "Restart", () => this.restart());
    const toolbar = element("div", { class: "row toolbar" }, play, step, restart, this.counter, this.filling.button);
    const stage = element("div", { class: "stage" }, canvas.root, this.invitation, this.status);
    root.append(stage, element("div", { class: "panel" }, this.keyboard.pads, this.keyboard.presses, toolbar));

    // The keys go back to the sketch after a click on a control.
    root.onclick = ({ detail }) => {
      if (detail) this.focus();
      if (root.matches(".uses-keys")) root.scrollIntoView({ block: "nearest" });
    };
    // Chromium would take a quick drag for a fling, and drop the next tap as its end.
    stage.addEventListener("touchmove", (event) => root.matches(".uses-mouse") && event.preventDefault());
    root.onpointerup = () => this.sound.wake(); // a phone allows sound only as the finger lifts
    stage.onpointermove = (event) => (this.pointer = canvas.placeOf(event));
    stage.onpointerdown = (event) => {
      if (event.button !== 0) return;
      this.pointer = canvas.placeOf(event);
      stage.setPointerCapture(event.pointerId);
      this.move(MOUSE, true);
    };
    stage.onlostpointercapture = () => this.move(MOUSE, false);
  }

  focus() {
    this.root.focus({ preventScroll: true });
  }

  /**
   * @param {number} key
   * @param {boolean} isDown
   */
  move(key, isDown) {
    if (this.moves.push([key, isDown]) > MOST_MOVES) this.moves.shift();
    if (key !== MOUSE) this.sound.wake();
    if (this.isWaiting && isDown) this.clock.play(true);
    this.isWaiting = false;
  }

  /**
   * @param {() => Promise<Machine>} start
   * @param {boolean} [isAsked] by the reader. If not, it starts paused for a reader who prefers reduced motion
   */
  async play(start, isAsked = true) {
    this.stop();
    const { turn } = this;
    const machine = await start();
    if (turn !== this.turn) return machine.stop();
    Object.assign(this, { start, machine, moves: [] });
    this.isWaiting = !isAsked && matchMedia("(prefers-reduced-motion)").matches;
    this.clock.take();
    this.clock.play(!this.isWaiting);
    await this.ask();
  }

  async restart() {
    this.onRestart();
    if (this.start) await this.play(this.start);
    else this.stop();
  }

  stop() {
    this.turn++;
    this.clock.play(false);
    this.machine?.stop();
    this.machine = undefined;
  }

  /** So that no control can bring the last sketch back. */
  clear() {
    this.stop();
    this.start = undefined;
    this.keyboard.show([]);
    this.canvas.paint({ numbers: [], texts: [] });
    setText(this.status, "");
  }

  /** Plays the frames that are due. Those that fall due meanwhile wait for the next tick. */
  async ask() {
    const { machine, clock, pointer } = this;
    if (!machine || machine === this.asked) return;
    this.asked = machine;
    const [moves, time] = [this.moves.splice(0), { due: clock.take(), playing: clock.playing }];
    /** @type {import("./machine.js").Reply} */
    const reply = await new Promise((resolve) =>
      machine.ask({ examples: ["sketch"], points: new Map(), clock: time, moves, pointer }, resolve),
    );
    if (machine !== this.machine) return;
    this.asked = undefined;
    this.show(reply);
    if (clock.due && !clock.playing) await this.ask();
  }

  /** @param {import("./machine.js").Reply} reply */
  show({ calls, shapes, printed, fault }) {
    if (printed) this.onPrint(printed);
    setText(this.status, fault ?? "");
    if (fault) return this.stop(); // its state may be half changed, so it can only be restarted

    /** @type {(wanted: string) => any[]} */
    const made = (wanted) => calls.flatMap(([name, ...details]) => (name === wanted ? [details] : []));
    const [[width, height, title, frames]] = made("stage");
    const keys = made("key").filter(([key]) => key !== MOUSE);
    Object.assign(this.canvas, { width, height });
    this.root.style.setProperty("--aspect", `${width / height}`);
    this.root.classList.toggle("is-tall", height > 1.2 * width);
    this.root.classList.toggle("uses-keys", keys.length > 0);
    this.root.classList.toggle("uses-mouse", keys.length < made("key").length);
    this.canvas.paint(shapes);
    this.keyboard.show(keys);
    for (const [hertz, seconds] of made("tone")) this.sound.play(hertz, seconds);
    setText(this.counter, this.clock.playing ? "" : `frame ${frames - 1}`);
    Object.assign(this.root.dataset, { title, frames });
    this.onPicture(title);
  }
}
