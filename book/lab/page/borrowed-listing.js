// Moves a listing to the exercise that edits it, and moves it back when its editor closes.
import { element } from "../../live/dom.js";
import { button } from "./widgets.js";

/** @type {Map<HTMLElement, HTMLElement>} what stands in each borrowed listing's place */
const gaps = new Map();

/** The report of its last Run, if it has one. */
const reportOf = (/** @type {HTMLElement} */ { nextElementSibling: next }) => (next?.matches(".report") ? [next] : []);

/** @param {HTMLElement} listing */
function giveBack(listing) {
  gaps.get(listing)?.replaceWith(listing, ...reportOf(listing));
  gaps.delete(listing);
}

/**
 * @param {HTMLElement} listing
 * @param {HTMLElement} slot in the exercise
 * @param {string} borrower such as "Exercise 2.2"
 */
export function borrow(listing, slot, borrower) {
  if (listing.closest(".exercise") === slot.closest(".exercise")) return;
  giveBack(listing);
  const remark = `Listing ${listing.querySelector(".number")?.textContent} is open at ${borrower}. `;
  const gap = element(
    "p",
    { class: "lab gap" },
    remark,
    button("Bring it back", () => giveBack(listing)),
  );
  const report = reportOf(listing);
  listing.replaceWith(gap);
  slot.replaceChildren(listing, ...report);
  gaps.set(listing, gap);
  const watcher = new MutationObserver(() => {
    if (listing.classList.contains("is-editing")) return;
    watcher.disconnect();
    giveBack(listing);
  });
  watcher.observe(listing, { attributeFilter: ["class"] });
}
