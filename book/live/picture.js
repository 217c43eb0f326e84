// Draws what is passed to canvas_put(), as figures/scene.gp does for print. See figures/scene.h.

/** @typedef {import("./machine.js").Point} Point */

const inks = ["", "plain", "guide", "cause", "axis", "shadow", "motion", "fault"];

/**
 * Clamps a coordinate, since SVG cannot take huge numbers. The limit is far outside the view.
 * @param {number} x
 */
const withinReach = (x) => Math.max(-1e5, Math.min(1e5, x || 0));

export class Picture {
  /** @type {SVGElement[]} */
  shapes = [];
  /** @type {Point[]} the vertices so far of the current stroke */
  stroke = [];
  strokeStyle = "";
  pixel = 1;
  losesAPoint = false;

  /** @type {string[]} of the steps, in order */
  captions = [];
  /** The current step, counted from 1. What is drawn at 0 is in every step. */
  step = 0;
  /** @type {Map<SVGElement, number>} */
  stepOf = new Map();
  /** @type {(Point & {step: number})[]} */
  dots = [];

  /** The top left of the view, and its bottom right. */
  low = { x: 0, y: 0 };
  high = { x: 1, y: 1 };

  /** @param {import("./machine.js").Stroke[]} strokes */
  constructor(strokes) {
    for (const stroke of strokes) this.put(...stroke);
  }

  /** @param {Point} p in the scene's units */
  place(p) {
    const x = withinReach((p.x - this.low.x) / this.pixel);
    return { x, y: withinReach((p.y - this.low.y) / this.pixel) };
  }

  /**
   * @param {string} tag
   * @param {string} style
   * @param {Record<string, string | number>} attributes
   */
  add(tag, style, attributes) {
    const shape = document.createElementNS("http://www.w3.org/2000/svg", tag);
    shape.setAttribute("class", style);
    for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, `${value}`);
    this.shapes.push(shape);
    if (this.step) this.stepOf.set(shape, this.step);
    return shape;
  }

  /**
   * @param {string} tag
   * @param {string} style
   * @param {Point[]} vertices
   */
  join(tag, style, vertices) {
    const points = vertices.map(({ x, y }) => `${x.toFixed(2)},${y.toFixed(2)}`).join(" ");
    this.add(tag, style, { points });
  }

  /**
   * @param {string} kind
   * @param {number} ink
   * @param {Point} p
   * @param {Point} q
   * @param {string} text
   */
  put(kind, ink, p, q, text) {
    const style = `${kind} ink-${inks[ink]}`;
    const { x, y } = this.place(p);
    if (kind === "view") {
      [this.low, this.high] = [p, q];
    } else if (kind === "unit") {
      this.pixel = p.x;
    } else if (kind === "step") {
      if (text && !this.captions.includes(text)) this.captions.push(text);
      this.step = this.captions.indexOf(text) + 1;
    } else if (kind === "text" || kind === "title" || kind === "remark") {
      this.add("text", style, { x, y }).textContent = text;
    } else if (kind === "band") {
      const corner = this.place(q);
      this.add("rect", style, { x, y, width: corner.x - x, height: corner.y - y });
    } else if (kind === "dot" || kind === "tint") {
      this.add("circle", style, { cx: x, cy: y, r: withinReach(Math.abs(q.x) / this.pixel) });
      this.dots.push({ ...p, step: this.step });
      const size = this.place(this.high);
      this.losesAPoint ||= Math.min(x, y, size.x - x, size.y - y) < 12;
    } else if (kind === "head") {
      const tip = this.place(q);
      const [dx, dy] = [(y - tip.y) / 3, (tip.x - x) / 3];
      this.join("polygon", style, [tip, { x: x + dx, y: y + dy }, { x: x - dx, y: y - dy }]);
    } else if (kind === "lift") {
      this.join("polyline", this.strokeStyle, this.stroke.splice(0));
    } else {
      this.stroke.push({ x, y });
      this.strokeStyle = style;
    }
  }

  /** @param {SVGElement} svg */
  showIn(svg) {
    const size = this.place(this.high);
    svg.setAttribute("viewBox", `0 0 ${Math.abs(size.x)} ${Math.abs(size.y)}`);
    svg.classList.add("inked");
    svg.replaceChildren(...this.shapes);
  }
}
