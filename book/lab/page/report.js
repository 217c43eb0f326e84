// The result of a Run: one line, and folded under it what `make try` prints. Each place is named as
// the page names it.
import { element } from "../../live/dom.js";
import { spelt } from "../engine/messages.js";
import { Printout } from "./printout.js";
import { folded } from "./widgets.js";

/** @typedef {import("../engine/listings.js").Layout} Layout */

const PLACE = /(chapters\/[^:\n]*):(\d+)(?::\d+)?/g;
const MOST_SHOWN = 1 << 16;

/**
 * @param {string} text
 * @param {Layout} layout
 * @returns {(string | HTMLElement)[]}
 */
function withLinks(text, layout) {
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

/** @type {(text: string, layout: Layout) => string} */
export const inWords = (text, layout) => element("p", {}, ...withLinks(text, layout)).textContent ?? "";

export class Report {
  root = element("div", { class: "lab report" });
  printed = new Printout("It printed, in each example or law that runs it:");
  printedByFigure = new Printout("The figure printed:");

  /**
   * @param {import("../engine/run.js").Conclusion} conclusion
   * @param {import("../engine/messages.js").Message[]} log
   * @param {Layout} layout
   * @param {(listing: import("../engine/listings.js").Listing) => boolean} isInSight false while its values are covered
   */
  show({ headline, errors, changes = [], isInterim = false, isUnfinished }, log, layout, isInSight) {
    const told = changes.filter(({ file = "", line = 0 }) => {
      const found = layout.find(file, line);
      return found && isInSight(found.listing);
    });
    const untold = changes.length - told.length;
    const lines = [...log, ...told].map(spelt);
    if (untold) lines.push(`${untold}${told.length ? " more" : ""} moved under a cover or on another page.`);
    const details = folded("Details", ...withLinks(lines.join("\n").slice(0, MOST_SHOWN), layout));
    details.open = this.root.querySelector("details")?.open ?? false;

    this.root.className = `lab report ${errors.length ? "bad" : isUnfinished ? "unfinished" : "good"}`;
    this.root.ariaBusy = `${isInterim}`;
    this.root.replaceChildren(
      element("p", { class: "headline" }, ...withLinks(headline, layout)),
      ...(lines.length ? [details] : []),
      this.printed.root,
      this.printedByFigure.root,
    );
  }

  unfold() {
    this.root.querySelector("details")?.setAttribute("open", "");
    this.root.tabIndex = -1;
    this.root.focus({ preventScroll: true });
    this.root.scrollIntoView({ block: "center" });
  }
}
