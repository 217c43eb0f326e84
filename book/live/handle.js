// A point that mouse, touch and keyboard can move. Out of view, its handle waits at the edge.
import { element } from "./dom.js";

/** @typedef {import("./machine.js").Point} Point */

/** @type {Record<string, number[] | undefined>} */
const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Handle {
  /** Where the C last put the point. */
  at = { x: 0, y: 0 };

  /**
   * @param {string} name
   * @param {import("./figure.js").Figure} figure
   */
  constructor(name, figure) {
    this.name = name;
    this.figure = figure;
    this.button = element("button", { type: "button", class: "handle", "data-name": name });
    this.button.onpointerdown = (event) => this.grab(event);
    this.button.onkeydown = (event) => this.nudge(event);
    // Chromium would take a quick drag for a fling, and drop the next tap as its end.
    this.button.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
    figure.stage.append(this.button);
  }

  /** Points land on whole numbers, unless the scene is too small for that. */
  get grid() {
    return Math.min(1, 10 ** Math.floor(Math.log10(this.figure.picture.pixel * 4)));
  }

  /** @param {Point} p */
  isAt = ({ x, y }) => x === this.at.x && y === this.at.y;

  /** @param {Point} p */
  inView(p) {
    const { low, high, pixel } = this.figure.picture;
    const clamp = (/** @type {"x" | "y"} */ axis) =>
      Math.max(low[axis] + 10 * pixel, Math.min(high[axis] - 10 * pixel, p[axis]));
    return { x: clamp("x"), y: clamp("y") };
  }

  /**
   * @param {Point} from
   * @param {number} dx
   * @param {number} dy
   */
  move(from, dx, dy) {
    const { x, y } = this.inView({ x: from.x + dx, y: from.y + dy });
    const snap = (/** @type {number} */ t) => Math.round(t / this.grid) / (1 / this.grid) + 0;
    const to = { x: snap(x), y: snap(y) };
    if (Number.isFinite(to.x + to.y)) this.figure.move(this.name, (this.at = to));
  }

  /** @param {PointerEvent} start */
  grab(start) {
    if (start.button !== 0) return;
    const { button, figure } = this;
    const from = this.inView(this.at);
    const { low, high } = figure.picture;
    const scale = (high.x - low.x) / figure.stage.getBoundingClientRect().width;
    button.focus({ preventScroll: true });
    button.setPointerCapture(start.pointerId);
    figure.hold(true);
    if (!figure.inputs.has(this.name) && !button.matches(".away")) figure.move(this.name, this.at); // grabbing stops it
    button.onpointermove = ({ clientX, clientY }) =>
      this.move(from, (clientX - start.clientX) * scale, (clientY - start.clientY) * scale);
    button.onlostpointercapture = () => {
      button.onpointermove = null;
      figure.hold(false);
    };
  }

  /** @param {KeyboardEvent} event */
  nudge(event) {
    const direction = arrows[event.key];
    if (!direction || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const stride = this.grid * (event.shiftKey ? 1 : 10);
    this.move(this.inView(this.at), direction[0] * stride, direction[1] * stride);
  }

  show() {
    const { low, high } = this.figure.picture;
    const { x, y } = this.inView(this.at);
    this.button.style.left = `${(100 * (x - low.x)) / (high.x - low.x)}%`;
    this.button.style.top = `${(100 * (y - low.y)) / (high.y - low.y)}%`;
    const away = Math.hypot(x - this.at.x, y - this.at.y) > 10 * this.figure.picture.pixel;
    this.button.classList.toggle("away", away);
    this.button.ariaLabel = `${this.name}${away ? ", out of view" : ""}: arrow keys move it`;
  }
}
