// Turns a run of the edited book into what ../../live/chapter.js shows.
import { recordsOf, sketchSourceOf } from "./book.js";
import { Failure } from "./build.js";
import { decode, tableAt } from "./files.js";
import { startMachine } from "./live.js";
import { placeOf } from "./messages.js";
import { strokesOf } from "./scene.js";

/**
 * @typedef {import("./book.js").Book} Book
 * @typedef {import("../../live/machine.js").Wanted} Wanted
 *
 * What one page of the book prints.
 * @typedef {object} Page
 * @property {string} file its chapter
 * @property {import("./listings.js").Listing[]} listings
 * @property {Wanted[]} values
 * @property {Set<string>} figures by name; tables too
 * @property {string[]} examples those of its live figures
 * @property {string[]} sketches
 * @property {(message: string) => string} inWords names a message's places as the page does
 */

/**
 * @param {import("./files.js").Files} files
 * @param {string[]} tests
 * @returns {Map<string, {kind: string, rows: string[]}>}
 */
function sheetsOf(files, tests) {
  const sheets = new Map();
  /** @type {string[]} */
  let rows = [];
  for (const [kind, , , , subject] of tests.flatMap((test) => tableAt(files, recordsOf(test)))) {
    if (kind === "row") rows.push(subject);
    if (kind === "scene" || kind === "sheet") sheets.set(subject, { kind, rows: (rows = []) });
  }
  return sheets;
}

/** @type {(files: import("./files.js").Files, name: string) => string[][]} */
const cellsOf = (files, name) =>
  tableAt(files, "build/results/cells.tsv").flatMap(([sheet, ...cells]) => (sheet === name ? [cells] : []));

/**
 * @param {Book} book
 * @param {string[]} tests
 * @param {Page} page
 * @param {import("./files.js").Files} computed the verdict's results
 * @param {import("../../live/results.js").Results} results
 */
function addFigures(book, tests, page, computed, { scenes, sheets }) {
  const [before, after] = [sheetsOf(book.tools.files, tests), sheetsOf(book.files, tests)];
  const changed = sheetsOf(book.tools.files, book.changedTests);
  for (const name of page.figures) {
    const [was, now] = [before.get(name), after.get(name)];
    if (!was || !changed.has(name) || `${was.rows}` === `${now?.rows}`) continue;
    if (now?.kind === "scene") scenes.set(name, strokesOf(now.rows));
    else sheets.set(name, now && { was: cellsOf(book.tools.files, name), now: cellsOf(computed, name) });
  }
}

/** @type {(book: Book, program: import("./build.js").Program, what: string, page: Page) => import("../../live/sketches.js").Sketch["start"]} */
const starterOf = (book, program, what, page) => () =>
  startMachine(book, program, what, (message) => page.inWords(placeOf(message) + message.text));

/**
 * @param {Book} book
 * @param {Page} page
 */
async function sketchesOf(book, page) {
  /** @type {Map<string, import("../../live/sketches.js").Sketch>} */
  const sketches = new Map();
  for (const name of book.changedAmong(page.sketches)) {
    const start = starterOf(book, await book.linkSketch(sketchSourceOf(name)), "the sketch", page);
    const source = decode(book.files.get(`tangled/sketches/${name}.c`)).replace(/^[^]*?\n\n/, ""); // the tangler's banner
    sketches.set(name, { start, source });
  }
  return sketches;
}

/**
 * @param {Book} book
 * @param {string[]} tests
 * @param {Page} page
 */
function liveProgramOf(book, tests, page) {
  const figures = tableAt(book.files, "build/tables/live.tsv").filter(([, , , example]) =>
    page.examples.includes(example),
  );
  const homes = figures.flatMap(([, , , , ...paths]) => paths.map((path) => path.slice("tests/".length, -".c".length)));
  const followers = book.inputs.flatMap((input) => input.tests).filter((test) => tests.includes(test));
  return homes.length ? book.linkLive([...new Set([...homes, ...followers])]) : undefined;
}

/**
 * @param {Book} book in which these tests have run
 * @param {string[]} tests
 * @param {Page} page
 * @returns {Promise<import("../../live/chapter.js").Code>}
 */
export async function codeOf(book, tests, page) {
  const [{ status, messages, files }, program] = await Promise.all([
    book.verdict("partial-results", tests),
    liveProgramOf(book, tests, page),
  ]);
  if (status !== 0) throw new Failure(messages);
  const results = { texts: new Map(), scenes: new Map(), sheets: new Map() };
  /** @type {Wanted[]} */
  const wanted = [];

  const shown = new Map(
    tableAt(files, "build/results/values.tsv").map(([file, line, , text]) => [`${file}:${line}`, text]),
  );
  for (const [file, line] of tableAt(files, "build/tables/marks.tsv")) {
    const found = book.layout.find(file, Number(line));
    if (!found || !page.listings.includes(found.listing)) continue;
    const [key, address] = [`${file}:${found.listing.line}+${found.line}`, `${file}:${line}`];
    wanted.push({ key, address });
    results.texts.set(key, shown.get(address) ?? "not reached");
  }
  const quoted = new Set(page.values.map(({ key }) => key));
  for (const { key, decimals } of page.values) if (decimals !== undefined) results.texts.set(key, "unknown");
  for (const [file, reference, problem, text, , address, part, decimals] of tableAt(
    files,
    "build/results/quotes.tsv",
  )) {
    const key = `${file} ${reference}`;
    if (problem || !quoted.has(key)) continue;
    wanted.push({ key, address, part, decimals: Number(decimals || -1) });
    results.texts.set(key, text);
  }
  addFigures(book, tests, page, files, results);

  const start = program && starterOf(book, program, "the code", page);
  return { start, sketches: await sketchesOf(book, page), inputs: book.inputs, points: book.points, wanted, results };
}
