// Keeps what the reader has asked for in sight, clear of a notice, the banner and the bar.
import { all } from "../../live/dom.js";

const GAP = 12;
/** The pixels of a report that are brought into view, at the most. */
const OPENING = 180;

/** How much of the top of the window a notice hides. */
export function hiddenHead() {
  const { top = 0, bottom = 0 } = all(".notice:not(:empty)")[0]?.getBoundingClientRect() ?? {};
  return top < innerHeight / 2 ? bottom : 0;
}

/** How much of the bottom of the window is hidden. The bar is there only on a narrow screen. */
export function hiddenFoot() {
  const covers = all(".banner:not([hidden]), .bar").filter((it) => getComputedStyle(it).position === "fixed");
  const running = all(".running")[0]?.offsetHeight ?? 0; // the sketchbook's Run, which stays on top of those
  return running + Math.max(0, ...covers.map((it) => innerHeight - it.getBoundingClientRect().top));
}

/**
 * Scrolls as little as will show the start of a result. A reader who has gone elsewhere is left there.
 * @param {Element} result
 * @param {Element} origin the listing or the exercise in which it was asked for
 */
export function reveal(result, origin) {
  const asked = origin.getBoundingClientRect();
  if (asked.bottom < 0 || asked.top > innerHeight) return;
  const { top, height } = result.getBoundingClientRect();
  const shortfall = top + Math.min(height, OPENING) + GAP - (innerHeight - hiddenFoot());
  if (shortfall > 0) scrollBy(0, Math.min(shortfall, top - GAP - hiddenHead()));
}
