// Keeps all that the page shows in step with one build of the code, and with the dragged points.
import { Banner } from "./banner.js";
import { all, setText } from "./dom.js";
import { Figure } from "./figure.js";
import { literal } from "./inputs.js";
import { isOnPage, places, proseLacksAValue, show } from "./results.js";
import { sketchPart } from "./sketches.js";

/**
 * @typedef {import("./machine.js").Point} Point
 * @typedef {import("./machine.js").Reply} Reply
 * @typedef {import("./results.js").Results} Results
 *
 * A build: the book's own, or the lab's of a reader's edits.
 * @typedef {object} Code
 * @property {() => Promise<import("./machine.js").Machine>} [start] gives an instance of it
 * @property {import("./tables.js").Input[]} inputs
 * @property {Map<string, Point>} points those that were written into it
 * @property {import("./machine.js").Wanted[]} wanted the page's values, at its own addresses
 * @property {Results} results
 * @property {Map<string, import("./sketches.js").Sketch>} [sketches] those that are not as the book has them
 */

const inputSpans = all("[data-input]").map((span) => ({ span, printed: span.textContent ?? "" }));

/** @type {(a: unknown, b: unknown) => boolean} */
const differ = (a, b) => JSON.stringify(a) !== JSON.stringify(b);

export class Chapter {
  /** @type {Map<string, Point>} the dragged inputs, by key */
  points = new Map();
  /** @type {Figure[]} */
  figures = [];
  /** @type {Map<HTMLElement, import("./sketch-figure.js").SketchFigure>} */
  sketchFigures = new Map();
  /** @type {import("./machine.js").Machine | undefined} runs the examples that a drag reaches */
  follower;
  /** @type {Map<string, Reply>} what each of those examples gives with nothing dragged */
  untouched = new Map();
  isFollowing = false;
  isBehind = false;
  places = places;
  banner = new Banner(() => this.restore());

  // The lab overrides these.
  restore = () => this.setPoints(new Map());
  /** @type {(key: string, to: Point) => void} */
  onDrag = () => {};
  onShow = () => {};
  /** @type {(text: string) => void} */
  onPrint = () => {};

  /** @param {Code} code */
  constructor(code) {
    this.book = this.code = code;
    this.results = code.results;
    this.use(code);
  }

  /** @param {Code} code */
  async use(code) {
    for (const old of [this.follower, ...this.figures]) old?.stop();
    Object.assign(this, { code, follower: undefined, isFollowing: false, untouched: new Map() });
    this.figures = all("figure[data-live]").map((figure) => new Figure(figure, this));
    this.show(code.results);
    // Each figure has an instance of its own, so that no state is shared.
    for (const figure of this.figures) code.start?.().then((machine) => figure.start(machine));
    for (const figure of all("figure[data-sketch]")) this.showSketch(figure);
    await this.follow();
  }

  /** @param {HTMLElement} figure */
  async showSketch(figure) {
    const { SketchFigure } = await sketchPart();
    const shown = this.sketchFigures.get(figure) ?? new SketchFigure(figure);
    this.sketchFigures.set(figure, shown);
    shown.player.onPrint = (/** @type {string} */ text) => this.onPrint(text);
    await shown.show(this.code.sketches?.get(shown.name));
  }

  /**
   * @param {string} key
   * @param {Point} to
   */
  drag(key, to) {
    this.points.set(key, to);
    this.onDrag(key, to);
    this.follow();
  }

  /** @param {Map<string, Point>} points */
  setPoints(points) {
    if (!differ([...points], [...this.points])) return this.show(this.results);
    this.points = points;
    for (const figure of this.figures) figure.reframe();
    this.follow();
  }

  /** @param {string[]} examples @param {Map<string, Point>} points @returns {Promise<Reply>} */
  ask(examples, points) {
    return new Promise((resolve) => this.follower?.ask({ examples, points, wanted: this.code.wanted }, resolve));
  }

  /** Runs one update at a time. A drag that comes meanwhile is handled next. */
  async follow() {
    this.isBehind = this.isFollowing;
    if (this.isFollowing) return;
    this.isFollowing = true;
    const { code } = this;
    const { results, fault = "" } = await this.resultsOfDrags(code);
    if (code !== this.code) return;
    this.isFollowing = false;
    this.banner.fault = fault;
    this.show(results);
    if (this.isBehind) await this.follow();
  }

  /**
   * @param {Code} code
   * @returns {Promise<{results: Results, fault?: string}>}
   */
  async resultsOfDrags(code) {
    const { texts, scenes, sheets } = code.results;
    const results = { texts: new Map(texts), scenes: new Map(scenes), sheets: new Map(sheets) };
    const moved = code.inputs.filter(({ key }) => differ(this.points.get(key), code.points.get(key)));
    if (!moved.length || !code.start) return { results };
    const follower = this.follower ?? (await code.start());
    if (code !== this.code) return (follower.stop(), { results });
    this.follower = follower;
    for (const example of new Set(moved.flatMap(({ examples }) => examples))) {
      const base = this.untouched.get(example) ?? (await this.ask([example], new Map()));
      this.untouched.set(example, base);
      const isShown = base.fault || base.texts.size || [...base.scenes.keys(), ...base.sheets].some(isOnPage);
      if (!isShown || !(base.fault || base.inputs.size)) continue;
      const reply = await this.ask([example], this.points);
      if (reply.fault) return { results, fault: reply.fault };
      for (const key of new Set([...base.texts.keys(), ...reply.texts.keys()])) {
        const text = reply.texts.get(key) ?? "not reached";
        if (text !== base.texts.get(key)) results.texts.set(key, text);
      }
      for (const [name, scene] of reply.scenes) results.scenes.set(name, scene);
      for (const name of base.sheets) results.sheets.set(name, undefined);
    }
    return { results };
  }

  /** @param {Results} results */
  show(results) {
    show(
      (this.results = results),
      this.figures.some(({ held }) => held),
    );
    for (const { span, printed } of inputSpans) {
      const point = this.points.get(span.dataset.input ?? "");
      setText(span, point ? literal(point) : printed);
      span.classList.toggle("changed", point !== undefined);
    }
    const here = [...this.untouched.values()].filter(
      ({ texts, scenes }) => texts.size || [...scenes.keys()].some(isOnPage),
    );
    const reached = new Set([...here, ...this.figures].flatMap(({ inputs }) => [...inputs.values()]));
    this.banner.points = this.code.inputs.flatMap(({ key, name }) => {
      const point = this.points.get(key);
      return point && (reached.has(key) || this.banner.fault) ? [`${name} = (${point.x},\u00A0${point.y})`] : [];
    });
    this.banner.lacksAValue = proseLacksAValue();
    this.banner.draw();
    this.onShow();
  }
}
