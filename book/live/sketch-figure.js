// A figure in which a sketch plays. Few pages have one, so this comes with the sketches themselves.
import { element } from "./dom.js";
import { linkTo } from "./packing.js";
import { Player } from "./player.js";
import { printedSketches } from "./sketches.js";

/** @typedef {import("./sketches.js").Sketch} Sketch */

export class SketchFigure {
  /** @type {Sketch | undefined} */
  sketch;
  turn = 0;
  link = element("a", { class: "to-sketchbook" }, "Open in the sketchbook");

  /** @param {HTMLElement} figure whose still picture stays until there is a moving one */
  constructor(figure) {
    const still = figure.querySelector("svg");
    this.name = figure.dataset.sketch ?? "";
    this.player = new Player(`The sketch ${this.name}`, still?.ariaLabel ?? "");
    this.appear = () => {
      still?.replaceWith(this.player.root);
      (figure.querySelector("figcaption") ?? figure.appendChild(element("figcaption"))).append(" ", this.link);
      this.appear = () => {};
    };
  }

  /** @param {Sketch} [edited] by the reader */
  async show(edited) {
    const turn = ++this.turn;
    const sketch = edited ?? (await printedSketches()).get(this.name);
    if (!sketch || sketch === this.sketch || turn !== this.turn) return;
    this.sketch = sketch;
    await this.player.play(sketch.start, edited !== undefined);
    this.link.href = edited ? await linkTo(this.name, edited.source) : `sketchbook.html#book=${this.name}`;
    this.appear();
  }
}
