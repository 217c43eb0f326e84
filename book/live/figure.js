// A live figure: one EXAMPLE, run again for every input and every frame.
/* global Filling */
import { Clock } from "./clock.js";
import { all, element, giveKey, keyButton, setText } from "./dom.js";
import { Handle } from "./handle.js";
import { Pads } from "./pads.js";
import { Panel } from "./panel.js";
import { Picture } from "./picture.js";
import { Steps } from "./steps.js";

/**
 * @typedef {import("./machine.js").Point} Point
 * @typedef {import("./machine.js").Action & {fits?: boolean}} Action `fits` marks a run that refits the view
 */

export class Figure {
  /** @type {import("./machine.js").Machine | undefined} */
  machine;
  /** @type {Action[]} what the reader has done while the machine was busy; the first is being run */
  queue = [];
  isStopped = false;

  /** The picture on show. */
  picture = new Picture([]);
  /** @type {import("./machine.js").View | undefined} the view to keep, if the C fixes none */
  view;
  aspect = 0;
  /** @type {Map<string, Handle>} */
  handles = new Map();
  /** @type {Map<string, string>} the key of each input that a handle moves, by its name */
  inputs = new Map();
  held = false;
  steps = new Steps(() => this.showStep());
  /** @type {Clock | undefined} created when the figure's C first asks for the time */
  clock;
  /** @type {number | undefined} where the reader has taken an animation to */
  frame;
  /** Why the code last stopped. It stays on show until the reader tries something new. */
  fault = "";

  /**
   * @param {HTMLElement} figure
   * @param {import("./chapter.js").Chapter} chapter
   */
  constructor(figure, chapter) {
    this.figure = figure;
    this.chapter = chapter;
    this.name = figure.id.replace("fig-", "");
    this.svg = /** @type {SVGSVGElement} */ (figure.querySelector("svg")?.cloneNode(true));
    this.status = element("p", { class: "note", role: "status" });
    this.stage = element("div", { class: "stage" }, this.svg, this.status);
    this.panel = new Panel((action) => this.run(action));
    const label = `${figure.querySelector("figcaption strong")?.textContent ?? this.svg.ariaLabel} Interactive`;
    this.root = element("div", { class: "live", role: "group", "aria-label": label, tabindex: 0 });
    this.root.append(this.stage, this.panel.root);
    this.filling = new Filling(this.root, this.name, keyButton("F", ""));
    this.pads = new Pads(this.root, () => this.run());
    this.panel.root.prepend(this.steps.root, this.pads.root);
    this.root.onkeydown = (event) => this.press(event);
    // Safari does not focus a button that is clicked.
    this.root.onclick = () => this.root.matches(":focus-within") || this.focus();
  }

  /** @param {import("./machine.js").Machine} machine */
  start(machine) {
    this.machine = machine;
    if (this.isStopped) machine.stop();
    else this.run();
  }

  stop() {
    this.isStopped = true;
    this.root.setAttribute("aria-busy", "true"); // until the next code's figure takes its place
    this.machine?.stop();
    this.clock?.play(false);
    this.filling.stop();
  }

  /** @param {Action} action */
  run(action = {}) {
    if (!this.machine || this.isStopped) return;
    const last = this.queue.length > 1 ? this.queue.at(-1) : undefined;
    if (last && !last.control && !last.fits && last.handle === action.handle) this.queue.pop();
    if (this.queue.push(action) === 1) this.ask();
  }

  ask() {
    const { clock, frame, view } = this;
    const request = {
      examples: [this.figure.dataset.live ?? ""],
      points: this.chapter.points,
      action: this.queue[0],
      held: [...this.pads.held],
      view: view && { ...view, scene: this.name },
      clock: { due: clock?.take() ?? 0, playing: clock?.playing ?? false, frame },
    };
    const isNewTry = request.clock.due > 0 || request.action.control || request.action.handle;
    this.machine?.ask(request, (reply) => {
      if (this.isStopped) return;
      this.fault = reply.fault ?? (isNewTry ? "" : this.fault);
      // The first run prints what the chapter's own run has printed already.
      if (reply.printed && (this.root.isConnected || reply.fault)) this.chapter.onPrint(reply.printed);
      this.show(reply, request.action);
      this.queue.shift();
      // The C sets a button's label and mark before it acts on the press, so updating them takes one more run.
      if (request.action.control?.startsWith("button") && !this.queue.length && !reply.fault) this.queue.push({});
      if (this.queue.length) this.ask();
    });
  }

  /**
   * @param {import("./machine.js").Reply} reply
   * @param {Action} action
   */
  show({ calls, scenes, fault, isUndefined }, action) {
    const scene = scenes.get(this.name);
    const picture = scene ? new Picture(scene) : this.picture;
    if (scene && this.refits(picture, action)) return;
    this.picture = picture;
    if (scene) picture.showIn(this.svg);

    let note = scene ? "" : "The code no longer draws this figure.";
    for (const [name, ...details] of calls) {
      if (name === "note") note = details[0];
      else if (name === "frame") this.frame = details[0];
      else if (name === "clock") this.startClock();
      else if (name === "play") this.play(details[0]);
      else if (name === "pad") this.pads.show(details[0], details[1]);
      else if (name === "handle") this.showHandle(details[0], details[1], details[2]);
      else /** @type {any} */ (this.panel)[name](...details);
    }
    if (fault) {
      this.clock?.play(false);
      this.clock?.take();
    }
    this.showStep();
    if (this.inputs.size && isUndefined) {
      const handles = [...this.handles.values()];
      if (handles.some((one) => handles.some((other) => other !== one && other.isAt(one.at))))
        note = "Two points in one place give no direction. Move them apart.";
      note ||= "With these inputs, some values are undefined.";
    }
    setText(this.status, this.fault || note);
    this.giveWay(calls.flatMap(([name, key]) => (name === "pad" || name === "button" ? [key] : [])));
    if (!this.root.isConnected) this.appear();
  }

  /** A handle waits for the step that draws its point. */
  showStep() {
    const { picture, steps } = this;
    steps.show(picture);
    for (const { button, isAt } of this.handles.values()) {
      const waits = steps.hides(picture.dots.find(isAt)?.step ?? 0);
      if (waits && button.matches(":focus")) this.focus();
      button.classList.toggle("later", waits);
    }
  }

  /**
   * If the C has taken the key of one of the page's own buttons, that button moves to a free letter.
   * @param {string[]} taken
   */
  giveWay(taken) {
    const keyOf = (/** @type {HTMLElement} */ button) => button.getAttribute("aria-keyshortcuts") ?? "";
    for (const own of [...(this.clock?.controls ?? []), this.filling.button]) {
      if (!taken.includes(keyOf(own))) continue;
      const inUse = [this.filling.button, ...all("button", this.root)].map(keyOf);
      giveKey(own, [..."TUVWXYZABCDEGHIJKLMNOQR"].find((letter) => !inUse.includes(letter)) ?? "");
    }
  }

  appear() {
    const hint = element("span", { class: "hint" }, "Drag a ringed point, and the chapter’s values follow.");
    this.panel.toolbar.append(...(this.inputs.size ? [hint] : []), this.filling.button);
    const old = this.figure.firstElementChild;
    const hadFocus = old?.matches(":focus-within");
    old?.replaceWith(this.root);
    if (hadFocus) this.focus();
    if ("plays" in this.figure.dataset && !matchMedia("(prefers-reduced-motion)").matches) this.clock?.play(true);
    this.chapter.show(this.chapter.results);
  }

  /**
   * Once the reader lets go, fits the view afresh if a point has left it. The view keeps its aspect ratio.
   * @param {Picture} picture
   * @param {Action} action
   * @returns {boolean} whether another run must draw it
   */
  refits({ low, high, losesAPoint }, action) {
    if (!this.aspect) {
      this.aspect = (high.x - low.x) / (high.y - low.y);
      this.root.style.setProperty("--aspect", `${this.aspect}`);
      this.view = { low, high };
      return false;
    }
    const isDragged = [...this.inputs.values()].some((key) => this.chapter.points.has(key));
    if (this.view && (!losesAPoint || !isDragged || this.held || action.fits)) return false;
    const width = Math.max(high.x - low.x, (high.y - low.y) * this.aspect);
    const corner = (/** @type {number} */ side) => ({
      x: (low.x + high.x + side * width) / 2,
      y: (low.y + high.y + (side * width) / this.aspect) / 2,
    });
    this.view = this.view ? undefined : { low: corner(-1), high: corner(1) };
    this.queue.splice(1, 0, { fits: true });
    return true;
  }

  /** For when the points have changed other than by a handle of this figure. */
  reframe() {
    [this.view, this.aspect, this.fault] = [undefined, 0, ""];
    this.run();
  }

  /**
   * @param {string} name
   * @param {Point} at
   * @param {string} [input] its key, if the point is one of the chapter's inputs
   */
  showHandle(name, at, input) {
    const handle = this.handles.get(name) ?? new Handle(name, this);
    this.handles.set(name, handle);
    if (input) this.inputs.set(name, input);
    handle.button.classList.toggle("edits", input !== undefined);
    handle.at = at;
    handle.show();
  }

  /**
   * @param {string} name
   * @param {Point} to
   */
  move(name, to) {
    const input = this.inputs.get(name);
    if (input) this.chapter.drag(input, to);
    this.run({ handle: name, to });
  }

  /** @param {boolean} held */
  hold(held) {
    this.held = held;
    if (this.clock) this.clock.held = held;
    if (!held) this.chapter.show(this.chapter.results);
    this.run();
  }

  /**
   * A game calls this in every frame, and restarting the clock each time would lose time.
   * @param {boolean} playing
   */
  play(playing) {
    if (this.startClock().playing !== playing) this.clock?.play(playing);
  }

  startClock() {
    if (!this.clock) {
      this.clock = new Clock(this.root, () => this.run());
      this.panel.toolbar.prepend(...this.clock.controls);
    }
    return this.clock;
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    this.steps.press(event, this.filling.isOn);
    const key = CSS.escape(event.key.toUpperCase());
    const button = this.root.querySelector(`[aria-keyshortcuts="${key}"]`);
    if (!(button instanceof HTMLElement)) return;
    event.preventDefault();
    button.click();
  }

  focus() {
    this.root.focus({ preventScroll: true });
  }
}
