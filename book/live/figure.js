// A live figure: one EXAMPLE, run again for every input and every frame.
import { Clock } from "./clock.js";
import { element, keyButton, relabel, setText } from "./dom.js";
import { WorkedExample } from "./example.js";
import { Handle } from "./handle.js";
import { Panel } from "./panel.js";
import { Picture } from "./picture.js";

/** @typedef {import("./picture.js").Point} Point */

export class Figure {
  /** Runs the C. */
  example = () => {};

  // What the last run gave.
  /** @type {Map<string, Picture>} */
  pictures = new Map();
  /** @type {import("./example.js").Results} */
  results = new Map();
  note = "";
  isDraggable = false;

  /** The picture on show. */
  picture = new Picture({ x: 0, y: 0 }, { x: 1, y: 1 });
  /** @type {{low: Point, high: Point} | undefined} the view to keep, if the C fixes none */
  view;
  /** @type {typeof this.view} */
  firstView;
  /** @type {Map<string, Handle>} */
  handles = new Map();
  /** @type {{name: string, to: Point} | undefined} */
  moving;
  held = false;
  /** @type {Clock | undefined} */
  startedClock;
  /** @type {WorkedExample | undefined} */
  worked;
  /** @type {number | undefined} where the reader has taken an animation to */
  frame;

  /** @param {HTMLElement} figure */
  constructor(figure) {
    this.figure = figure;
    this.name = figure.id.replace("fig-", "");
    this.svg = /** @type {SVGSVGElement} */ (figure.querySelector("svg"));
    this.status = element("p", { class: "note", role: "status" });
    this.stage = element("div", { class: "stage" }, this.status);
    this.panel = new Panel(() => this.run());
    this.fillButton = keyButton("F", "Fill the window", () => this.fill(!this.isFilling));
    const label = `${figure.querySelector("figcaption strong")?.textContent} Interactive`;
    this.root = element("div", { class: "live", role: "group", "aria-label": label, tabindex: 0 });
    this.root.append(this.stage, this.panel.root);
    this.root.onkeydown = (event) => this.press(event);
    // Safari does not focus a button that is clicked.
    this.root.onclick = () => this.root.matches(":focus-within") || this.focus();
    addEventListener("focusin", () => this.root.matches(":focus-within") || this.fill(false));
  }

  /** @param {() => void} example */
  start(example) {
    this.example = example;
    this.compute();
    this.svg.replaceWith(this.root);
    this.stage.prepend(this.svg);
    this.draw();
    const { low, high } = (this.view = this.firstView = this.picture);
    this.root.style.setProperty("--aspect", `${(high.x - low.x) / (high.y - low.y)}`);
    if (this.isDraggable) {
      this.worked = new WorkedExample(this.results, () => this.goBack());
      this.panel.root.append(this.worked.banner);
      const hint = "Drag a ringed point, and the chapter’s values follow.";
      this.panel.toolbar.append(element("span", { class: "hint" }, hint));
    }
    this.panel.toolbar.append(this.fillButton);
    this.fillButton.classList.add("fill");
  }

  compute() {
    this.pictures = new Map();
    this.results = new Map();
    this.note = "";
    this.example();
  }

  draw() {
    this.picture = this.pictures.get(this.name) ?? this.picture;
    this.picture.showIn(this.svg);
    for (const handle of this.handles.values()) handle.show();
    setText(this.status, this.note);
  }

  run() {
    try {
      this.compute();
      if (this.worked?.moved.size && !this.held) this.keepInView();
    } catch (error) {
      if (!(error instanceof WebAssembly.RuntimeError)) throw error;
      this.note = "The example cannot run with these inputs.";
    }
    if (this.worked && [...this.results.values()].some(({ shown }) => shown === "undefined")) {
      this.note = "Two points in one place give no direction. Move them apart.";
    }
    this.draw();
    this.worked?.follow(this.results, this.pictures);
  }

  /** Once the reader lets go, fits the view afresh if a point has left it. It keeps its shape. */
  keepInView() {
    if (!this.pictures.get(this.name)?.losesAPoint) return;
    this.view = undefined;
    this.compute();
    const { low, high } = this.pictures.get(this.name) ?? this.picture;
    const aspect = Number(this.root.style.getPropertyValue("--aspect"));
    const width = Math.max(high.x - low.x, (high.y - low.y) * aspect);
    const corner = (/** @type {number} */ side) => ({
      x: (low.x + high.x + side * width) / 2,
      y: (low.y + high.y + (side * width) / aspect) / 2,
    });
    this.view = { low: corner(-1), high: corner(1) };
    this.compute();
  }

  goBack() {
    this.worked?.moved.clear();
    this.view = this.firstView;
    this.run();
    this.focus();
  }

  /**
   * Shows a handle, and gives the point's new place if the reader is moving it.
   * @param {string} name
   * @param {Point} at
   */
  point(name, at) {
    const handle = this.handles.get(name) ?? new Handle(name, this);
    this.handles.set(name, handle);
    const to = this.moving?.name === name ? this.moving.to : this.worked?.moved.get(name);
    handle.at = to ?? at;
    return to;
  }

  /**
   * @param {string} name
   * @param {Point} to
   */
  move(name, to) {
    this.worked?.moved.set(name, to);
    this.moving = { name, to };
    this.run();
    this.moving = undefined;
  }

  /** @param {boolean} held */
  hold(held) {
    this.held = held;
    if (this.startedClock) this.startedClock.held = held;
    this.run();
  }

  /** A figure has a clock from the moment that its C asks the time. */
  get clock() {
    if (!this.startedClock) {
      this.startedClock = new Clock(this.root, () => this.run());
      this.panel.toolbar.prepend(...this.startedClock.controls);
    }
    return this.startedClock;
  }

  /**
   * An animation waits at its printed frame, which the caption describes, and plays from the start.
   * @param {number} still
   * @param {number} last
   */
  playhead(still, last) {
    const { clock, panel } = this;
    const due = clock.take();
    const rewinds = due && (this.frame === last || (this.frame === undefined && clock.playing));
    const next = rewinds ? 0 : Math.min((this.frame ?? still) + due, last);
    const frame = panel.slider("Frame", next, { min: 0, max: last, step: 1 });
    if (due || panel.used) this.frame = frame;
    if (panel.used || (due && frame === last)) clock.play(false);
    return frame;
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === "Escape") this.fill(false);
    const key = CSS.escape(event.key.toUpperCase());
    const button = this.root.querySelector(`[aria-keyshortcuts="${key}"]`);
    if (!(button instanceof HTMLElement)) return;
    event.preventDefault();
    button.click();
  }

  focus() {
    this.root.focus({ preventScroll: true });
  }

  get isFilling() {
    return this.root.classList.contains("filling");
  }

  /** @param {boolean} filling */
  fill(filling) {
    if (filling === this.isFilling) return;
    // The figure keeps its room in the text, so that the reader comes back to the same place.
    this.figure.style.height = filling ? `${this.figure.offsetHeight}px` : "";
    this.root.classList.toggle("filling", filling);
    relabel(this.fillButton, filling ? "Back to the page" : "Fill the window");
  }
}
