// The chapters' listings, and the chapters with a reader's edits put in.
import { withPoint } from "../../live/inputs.js";
import { decode, encode, only, tableAt } from "./files.js";

/**
 * @typedef {import("./files.js").Files} Files
 * @typedef {ReturnType<typeof listingsOf>[0]} Listing
 * @typedef {{was: string, text: string, file: string, name: string}} Edit with the text that it began from
 * @typedef {Map<Listing, string>} Texts of the edited listings
 */

export const CHAPTERS = /^chapters\/[^/]*$/;

/** @param {Files} files */
export function listingsOf(files) {
  const lines = new Map([...only(files, CHAPTERS)].map(([file, bytes]) => [file, decode(bytes).split("\n")]));
  /** @type {Record<string, number>} */
  const namesakes = {};
  const rows = tableAt(files, "build/woven/listings.tsv").sort((a, b) => Number(a[1]) - Number(b[1]));
  return rows.map(([file, header, count, name, number, address, build]) => {
    const [line, length] = [Number(header), Number(count)];
    const nth = (namesakes[`${file}/${name}`] = (namesakes[`${file}/${name}`] ?? 0) + 1);
    const text =
      lines
        .get(file)
        ?.slice(line, line + length)
        .join("\n") ?? "";
    return { key: `${file}/${name}/${nth}`, file, name, line, length, text, number, address, build };
  });
}

/**
 * Finds each edit's listing, in a book that may have been rebuilt since the edit. It tries a listing with the same
 * chapter, name and text; then the same position among the listings of that name; then the same text alone.
 * @param {Listing[]} listings
 * @param {Map<string, Edit>} edits by their listing's key when they were made
 * @returns {Map<Listing, string>} the key of each edited listing's edit
 */
export function placeEdits(listings, edits) {
  const placed = new Map();
  /** @type {((listing: Listing, edit: Edit, key: string) => boolean)[]} */
  const likenesses = [
    (listing, edit, key) => listing.key === key && listing.text === edit.was,
    (listing, edit) => listing.name === edit.name && listing.text === edit.was,
    (listing, _, key) => listing.key === key,
    (listing, edit) => listing.file === edit.file && listing.text === edit.was,
  ];
  const left = new Map(edits);
  for (const isLike of likenesses) {
    for (const [key, edit] of left) {
      const found = listings.find((listing) => !placed.has(listing) && isLike(listing, edit, key));
      if (found && left.delete(key)) placed.set(found, key);
    }
  }
  return placed;
}

/** Where the listings stand once some are edited. */
export class Layout {
  /** @type {Map<Listing, {line: number, length: number}>} the line is its header's */
  places = new Map();
  /** @type {Files} */
  chapters = new Map();

  /**
   * @param {Files} files
   * @param {Listing[]} listings in order of their lines
   * @param {Texts} texts
   */
  constructor(files, listings, texts) {
    this.texts = texts;
    for (const [file, bytes] of only(files, CHAPTERS)) {
      let lines = decode(bytes).split("\n");
      let shift = 0;
      for (const listing of listings.filter((it) => it.file === file)) {
        const [line, fresh] = [listing.line + shift, texts.get(listing)?.split("\n")];
        if (fresh) lines = lines.slice(0, line).concat(fresh, lines.slice(line + listing.length));
        this.places.set(listing, { line, length: fresh?.length ?? listing.length });
        shift += fresh ? fresh.length - listing.length : 0;
      }
      this.chapters.set(file, encode(lines.join("\n")));
    }
  }

  /**
   * @param {string} file
   * @param {number} line
   * @returns {{listing: Listing, line: number} | undefined} the line counts from 1; 0 is the header
   */
  find(file, line) {
    for (const [listing, place] of this.places) {
      if (listing.file === file && line >= place.line && line <= place.line + place.length)
        return { listing, line: line - place.line };
    }
  }

  /**
   * @param {import("../../live/tables.js").Input[]} inputs
   * @param {Map<string, import("../../live/machine.js").Point>} points
   * @returns {Texts} with the dragged points written in
   */
  withPoints(inputs, points) {
    const texts = new Map(this.texts);
    for (const input of inputs) {
      const [point, found] = [points.get(input.key), this.find(input.file, input.line)];
      if (!point || !found) continue;
      const lines = (texts.get(found.listing) ?? found.listing.text).split("\n");
      lines[found.line - 1] = withPoint(lines[found.line - 1], input, point);
      texts.set(found.listing, lines.join("\n"));
    }
    return texts;
  }
}
