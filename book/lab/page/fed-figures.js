// The figures to offer beside a listing.
import { all, element } from "../../live/dom.js";
import { scenesFedBy } from "../engine/feeds.js";
import { tableAt } from "../engine/files.js";

/** @typedef {import("./side-figure.js").Choice} Choice */

/**
 * A live figure of another page needs only a frame here, since every page can run every example.
 * @param {string[]} row of the weave's figures.tsv
 * @param {() => void} bringToLife
 */
function borrowed([name, label, address, example, sketch], bringToLife) {
  const known = document.getElementById(`fig-${name}`);
  if (known) return known;
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("role", "img");
  svg.setAttribute("aria-label", label);
  const caption = element("figcaption", {}, element("a", { href: address }, element("strong", {}, `${label}.`)));
  const figure = element(
    "figure",
    { id: `fig-${name}`, [sketch ? "data-sketch" : "data-live"]: sketch || example },
    svg,
    caption,
  );
  all("main")[0].append(element("div", { class: "borrowed", hidden: "" }, figure));
  bringToLife();
  return figure;
}

export class FedFigures {
  /** @type {Map<import("../engine/listings.js").Listing, string[]>} */
  scenes = new Map();
  /** Where each of the page's own figures stands, in the order of the text. */
  order = all(".listing, figure[id]");

  /**
   * @param {import("../engine/files.js").Files} files
   * @param {() => void} bringToLife starts a figure that has been added to the page
   */
  constructor(files, bringToLife) {
    this.files = files;
    this.bringToLife = bringToLife;
  }

  /**
   * This page's, with the live ones first and then the nearest. If it has none, the book's live ones.
   * @param {import("../engine/listings.js").Listing} listing
   * @param {HTMLElement} place
   * @returns {Choice[]}
   */
  of(listing, place) {
    const scenes = this.scenes.get(listing) ?? scenesFedBy(listing, this.files);
    this.scenes.set(listing, scenes);
    const rows = tableAt(this.files, "build/woven/figures.tsv").filter(([name, , , , sketch]) =>
      scenes.includes(sketch ? `sketches/${sketch}.c` : name),
    );
    const here = rows.flatMap(([name, label, , example, sketch]) => {
      const index = this.order.findIndex(({ id }) => id === `fig-${name}`);
      const distance = Math.abs(index - this.order.indexOf(place));
      return index < 0 ? [] : [{ label, figure: this.order[index], isLive: Number(example + sketch !== ""), distance }];
    });
    if (here.length) {
      return here
        .filter(({ figure }) => !figure.closest(".covered"))
        .sort((a, b) => b.isLive - a.isLive || a.distance - b.distance)
        .map(({ label, figure }) => ({ label, find: () => figure }));
    }
    const live = rows.filter(([, , , example, sketch]) => example || sketch);
    return live.map((row) => ({ label: row[1], find: () => borrowed(row, this.bringToLife) }));
  }
}
