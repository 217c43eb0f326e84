// A question's figure on squared paper, on which the reader may place a point.
import { Picture } from "../../live/picture.js";
import { strokesOf } from "../engine/scene.js";

/** @typedef {import("../../live/machine.js").Point} Point */

const SVG = "http://www.w3.org/2000/svg";
/** @type {Record<string, [number, number] | undefined>} */
const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Paper {
  root = document.createElementNS(SVG, "svg");
  marker = document.createElementNS(SVG, "g");
  /** @type {Point | undefined} */
  point;
  /** @type {((point: Point) => void) | undefined} */
  onPlace;

  /**
   * @param {string} rows of a scene
   * @param {string} label
   */
  constructor(rows, label) {
    this.picture = new Picture(strokesOf(rows.split("\n")));
    this.picture.showIn(this.root);
    this.root.setAttribute("role", "img");
    this.root.setAttribute("aria-label", label);
  }

  /**
   * @param {string} corners of the paper: left, top, right and bottom
   * @param {(point: Point) => void} onPlace
   */
  acceptPoints(corners, onPlace) {
    const { root, marker } = this;
    const [left, top, right, bottom] = corners.split(" ").map(Number);
    /** @type {(n: number, least: number, most: number) => number} */
    const snap = (n, least, most) => Math.min(Math.max(Math.round(n), Math.ceil(least)), Math.floor(most)) + 0;
    const place = (/** @type {Point} */ { x, y }) =>
      this.onPlace?.({ x: snap(x, left, right), y: snap(y, top, bottom) });
    this.onPlace = onPlace;
    root.classList.add("takes-points");
    root.setAttribute("role", "application");
    root.setAttribute("tabindex", "0");
    marker.setAttribute("class", "marker");
    for (const radius of ["34", "9"])
      marker.appendChild(document.createElementNS(SVG, "circle")).setAttribute("r", radius);

    // A finger on the paper may mean to scroll, so only one that is on the marker drags.
    root.onclick = (event) => place(this.pointUnder(event));
    let isDragging = false;
    root.onpointerdown = (event) => {
      isDragging = event.pointerType === "mouse" || marker.contains(/** @type {Node} */ (event.target));
      if (isDragging) root.setPointerCapture(event.pointerId);
    };
    root.onpointermove = (event) => isDragging && place(this.pointUnder(event));
    root.onpointerup = root.onpointercancel = () => (isDragging = false);
    root.addEventListener("touchmove", (event) => isDragging && this.onPlace && event.preventDefault(), {
      passive: false,
    });
    root.onkeydown = (event) => {
      const [step, from = { x: 0, y: 0 }] = [arrows[event.key], this.point];
      if (!step) return;
      event.preventDefault();
      event.stopPropagation();
      place({ x: from.x + step[0], y: from.y + step[1] });
    };
  }

  stopAccepting() {
    this.onPlace = undefined;
    this.root.classList.remove("takes-points");
  }

  /** @param {MouseEvent} event */
  pointUnder({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.root.getScreenCTM()?.inverse());
    const { low, pixel } = this.picture;
    return { x: low.x + x * pixel, y: low.y + y * pixel };
  }

  /** @param {string} typed which is marked if it is plainly two whole numbers */
  mark(typed) {
    const [, x, y] = /^\(?(-?\d+)(?:, ?| )(-?\d+)\)?$/.exec(typed.trim().replaceAll("−", "-")) ?? [];
    this.point = x ? { x: Number(x), y: Number(y) } : undefined;
    if (!this.point) return this.marker.remove();
    const at = this.picture.place(this.point);
    this.marker.setAttribute("transform", `translate(${at.x} ${at.y})`);
    if (!this.marker.isConnected) this.root.append(this.marker);
  }
}
