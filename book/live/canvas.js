// Draws a sketch's shapes, as ../sketch/ink.c does with cairo.
import { element } from "./dom.js";

// As in ../sketch/stage.h.
const [DISC, RING, LINE, , TEXT, CENTRED_TEXT] = [0, 1, 2, 3, 4, 5];

const cssOf = (/** @type {number} */ colour) =>
  `#${(((colour << 8) | (~colour >>> 24)) >>> 0).toString(16).padStart(8, "0")}`;

export class Canvas {
  root = element("canvas", { role: "img" });
  pen = /** @type {CanvasRenderingContext2D} */ (this.root.getContext("2d"));
  width = 800;
  height = 600;
  /** @type {import("./machine.js").Shapes} */
  shapes = { numbers: [], texts: [] };

  constructor() {
    new ResizeObserver(([{ contentRect }]) => {
      this.root.width = Math.round(contentRect.width * devicePixelRatio);
      this.root.height = Math.round(contentRect.height * devicePixelRatio);
      this.paint(this.shapes);
    }).observe(this.root);
  }

  /**
   * Where the picture goes in an area: as large as fits, in the middle.
   * @param {{width: number, height: number}} area
   */
  fittedIn({ width, height }) {
    const scale = Math.min(width / this.width, height / this.height);
    return { scale, left: (width - this.width * scale) / 2, top: (height - this.height * scale) / 2 };
  }

  /** @param {MouseEvent} event */
  placeOf({ clientX, clientY }) {
    const box = this.root.getBoundingClientRect();
    const { scale, left, top } = this.fittedIn(box);
    return { x: (clientX - box.left - left) / scale, y: (clientY - box.top - top) / scale };
  }

  /** @param {import("./machine.js").Shapes} shapes */
  paint(shapes) {
    const { pen, root } = this;
    const { scale, left, top } = this.fittedIn(root);
    this.shapes = shapes;
    pen.clearRect(0, 0, root.width, root.height);
    pen.save();
    pen.setTransform(scale, 0, 0, scale, Math.round(left), Math.round(top));
    pen.beginPath();
    pen.rect(0, 0, this.width, this.height);
    pen.clip();
    pen.lineCap = "round";
    this.ink(shapes);
    pen.restore();
  }

  /** @param {import("./machine.js").Shapes} shapes */
  ink({ numbers, texts }) {
    const { pen } = this;
    let [at, written, inPen] = [0, 0, NaN];
    while (at < numbers.length) {
      const [kind, colour, size, width, count, x, y] = numbers.slice(at, at + 7);
      const end = at + 5 + 2 * count;
      if (colour !== inPen) pen.fillStyle = pen.strokeStyle = cssOf((inPen = colour));
      if (kind === TEXT || kind === CENTRED_TEXT) {
        pen.font = `bold ${size}px "DejaVu Sans", Verdana, sans-serif`;
        pen.textAlign = kind === TEXT ? "left" : "center";
        pen.fillText(texts[written++], x, y);
      } else {
        pen.beginPath();
        if (kind === DISC || kind === RING) pen.arc(x, y, size, 0, 2 * Math.PI);
        else for (let i = at + 5; i < end; i += 2) pen.lineTo(numbers[i], numbers[i + 1]);
        if (kind === RING || kind === LINE) ((pen.lineWidth = width), pen.stroke());
        else pen.fill();
      }
      at = end;
    }
  }
}
