// The saved edits, each matched with its listing.
import { placeEdits } from "../engine/listings.js";

/**
 * @typedef {import("../engine/listings.js").Listing} Listing
 * @typedef {import("../engine/listings.js").Texts} Texts
 */

/**
 * @param {import("./store.js").Store} store
 * @param {Listing[]} listings
 */
export function editsOf(store, listings) {
  const edits = store.all("listing");
  const keys = placeEdits(listings, edits);
  /** @type {Texts} */
  const texts = new Map([...keys].map(([listing, key]) => [listing, edits.get(key)?.text ?? ""]));
  const homeless = [...edits].filter(([key]) => ![...keys.values()].includes(key)).map(([, edit]) => edit);
  return {
    keys,
    texts,
    homeless,
    isOutdated: (/** @type {Listing} */ it) => keys.has(it) && edits.get(keys.get(it) ?? "")?.was !== it.text,
  };
}
