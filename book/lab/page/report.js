// What `make try` prints, with each place named as the page names it.
import { element } from "../../live/dom.js";

const PLACE = /(chapters\/[^:\n]*):(\d+)(?::\d+)?/g;
const MOST_SHOWN = 1 << 16;

/**
 * @param {string} text
 * @param {import("../engine/listings.js").Layout} layout
 * @returns {(string | HTMLElement)[]}
 */
export function withLinks(text, layout) {
  const pieces = text.split(PLACE);
  return pieces.flatMap(
    /** @returns {(string | HTMLElement)[]} */ (piece, i) => {
      if (i % 3 !== 1) return i % 3 ? [] : [piece];
      const found = layout.find(piece, Number(pieces[i + 1]));
      if (!found) return [`${piece}:${pieces[i + 1]}`];
      return [element("a", { href: found.listing.address }, `${found.listing.number}, line ${found.line || 1}`)];
    },
  );
}

/** @type {(text: string, layout: import("../engine/listings.js").Layout) => string} */
export const inWords = (text, layout) => element("p", {}, ...withLinks(text, layout)).textContent ?? "";

export class Report {
  root = element("div", { class: "lab report" });

  /**
   * @param {{headline: string, isGood: boolean, text: string, printed: string}} what
   * @param {import("../engine/listings.js").Layout} layout
   */
  show({ headline, isGood, text, printed }, layout) {
    this.root.className = `lab report ${isGood ? "good" : "bad"}`;
    this.root.replaceChildren(element("p", { class: "headline" }, headline));
    if (text.trim())
      this.root.append(element("pre", { tabindex: 0 }, ...withLinks(text.trimEnd().slice(0, MOST_SHOWN), layout)));
    if (printed)
      this.root.append(element("p", {}, "It printed:"), element("pre", { tabindex: 0 }, printed.slice(0, MOST_SHOWN)));
  }
}
