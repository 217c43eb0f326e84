// Makes the rest of the page follow a dragged worked example: listings, prose and other figures.
import { element, setText } from "./dom.js";

/**
 * Each value of the last run, spelt by the C as its listing has it and as the prose quotes it.
 * @typedef {Map<string, {shown: string, quoted: (part: string, decimals: number) => string}>} Results
 */

/**
 * @param {HTMLElement} span a value in a listing, or one that the prose quotes
 * @param {Results} results
 */
function textFor(span, results) {
  const { at = "", part = "", decimals } = span.dataset;
  const result = results.get(at);
  if (!result) return "not reached";
  if (span.classList.contains("value")) return result.shown;
  return result.quoted(part, Number(decimals || -1)).replaceAll("-", "−").replace(" ", "\u00A0");
}

export class WorkedExample {
  /** @type {Map<string, import("./picture.js").Point>} the points that the reader has moved */
  moved = new Map();
  /** @type {Map<Element, Element>} gnuplot's picture, by the figure that it was taken from */
  printed = new Map();

  /**
   * @param {Results} results of the example as the book has it
   * @param {() => void} goBack
   */
  constructor(results, goBack) {
    const spans = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-at]"));
    this.values = [...spans]
      .filter((span) => results.has(span.dataset.at ?? ""))
      .map((span) => ({
        span,
        first: textFor(span, results),
        printed: span.innerHTML,
        wasMarked: span.classList.contains("changed"),
      }));
    this.inputs = element("span");
    const back = element("button", { type: "button" }, "Back to the article’s values");
    back.onclick = goBack;
    this.banner = element("p", { class: "banner", hidden: "" }, this.inputs, back);
  }

  /**
   * @param {Results} results
   * @param {Map<string, import("./picture.js").Picture>} pictures
   */
  follow(results, pictures) {
    for (const { span, first, printed, wasMarked } of this.values) {
      const text = textFor(span, results);
      if (text === first) span.innerHTML = printed;
      else setText(span, text);
      span.classList.toggle("changed", text !== first || wasMarked);
    }

    const points = [...this.moved].map(([name, { x, y }]) => `${name} = (${x},\u00A0${y})`);
    const warning = "Marked values follow; the words around them do not.";
    setText(this.inputs, `You have set ${points.join(", ")}. ${warning}`);
    this.banner.hidden = !this.moved.size;

    for (const [name, picture] of pictures) {
      const svg = document.getElementById(`fig-${name}`)?.querySelector(":scope > svg");
      if (svg instanceof SVGElement) this.redraw(svg, picture);
    }
  }

  /**
   * @param {SVGElement} svg
   * @param {import("./picture.js").Picture} picture
   */
  redraw(svg, picture) {
    const printed = this.printed.get(svg) ?? /** @type {Element} */ (svg.cloneNode(true));
    this.printed.set(svg, printed);
    if (!this.moved.size) return svg.replaceWith(printed);
    // The figure keeps its height, so that the text below does not jump.
    svg.style.aspectRatio = `${printed.getAttribute("viewBox")?.split(" ").slice(2).join("/")}`;
    picture.showIn(svg);
  }
}
