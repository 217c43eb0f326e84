// CSV as spreadsheets read and save it.
// @ts-expect-error: it has no types of its own
import Papa from "papaparse";
import { encode } from "../engine/files.js";

/** How each month's and each weekday's name begins, in the languages whose spreadsheets make dates of them. */
const DATE_WORDS = new Set(
  [
    ...["en", "de", "fr", "es"].flatMap((language) =>
      Array.from({ length: 12 }, (_, month) => new Date(2001, month).toLocaleString(language, { month: "long" })),
    ),
    ...Array.from({ length: 7 }, (_, day) => new Date(2001, 0, day).toLocaleString("en", { weekday: "long" })),
  ].map((word) => word.slice(0, 3).toLowerCase()),
);

/** @param {string} text */
const wouldBeConverted = (text) =>
  !/^\p{L}/u.test(text) ||
  /^(true|false|nan|inf|infinity)$/i.test(text) ||
  (/\d/.test(text) && DATE_WORDS.has(text.slice(0, 3).toLowerCase()));

/** A student's name. It is always quoted. */
export class Name {
  /** @param {string} text */
  constructor(text) {
    this.text = text;
  }

  /** A spreadsheet would calculate =1+1, shorten 007 and make a date of April 2. It shows ="007" as that text. */
  toString = () => (wouldBeConverted(this.text) ? `="${this.text.replaceAll('"', '""')}"` : this.text);
}

/**
 * @param {(string | Name)[][]} rows
 * @param {boolean} hasMark the byte order mark, which Excel needs and Canvas refuses
 */
export function writeSheet(rows, hasMark) {
  const quotes = (/** @type {string | Name} */ cell) => cell instanceof Name || cell.includes(";");
  return encode(`${hasMark ? "\uFEFF" : ""}${Papa.unparse(rows, { quotes })}\r\n`);
}

/**
 * @param {string} name for an error
 * @param {Uint8Array} bytes
 * @returns {string[][]}
 */
export function readSheet(name, bytes) {
  const text = new TextDecoder().decode(bytes);
  const badLine = text.split("\n").findIndex((line) => /[\uFFFD\0]/.test(line)) + 1;
  if (badLine) throw new Error(`${name}:${badLine}: this is not UTF-8. In the spreadsheet, save it as “CSV UTF-8”.`);
  const { data, errors } = Papa.parse(text.replace(/\r\n?/g, "\n"), { delimiter: /[,;\t]/.exec(text)?.[0] ?? "," });
  if (errors.length) throw new Error(`${name}:${errors[0].row + 1}: a quotation mark has no partner.`);
  const asShown = (/** @type {string} */ cell) => /^="(.*)"$/s.exec(cell)?.[1].replaceAll('""', '"') ?? cell;
  return data
    .map((/** @type {string[]} */ row) => row.map(asShown))
    .filter((/** @type {string[]} */ row) => row.some(Boolean));
}

/** Parses a mark as a person types it, with a decimal point or a decimal comma, and perhaps a final ! to confirm. */
export function numberIn(/** @type {string} */ text) {
  const digits = text.trim().replace(/!$/, "").replace(",", ".").replace("−", "-");
  return /^[-+]?(\d+\.?\d*|\.\d+)$/.test(digits) ? Number(digits) : NaN;
}
