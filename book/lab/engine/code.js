// Turns a run of the edited book into what ../../live/chapter.js shows.
import { emptyReply } from "../../live/machine.js";
import { Failure, recordsOf } from "./book.js";
import { tableAt } from "./files.js";
import { placeOf } from "./messages.js";
import { strokesOf } from "./scene.js";
import { Silence } from "./worker.js";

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

/**
 * Each instance has a worker of its own, which is all that a fault can stop.
 * @param {Book} book
 * @param {import("./book.js").Program} program
 * @param {Page} page
 * @returns {Promise<import("../../live/machine.js").Machine>}
 */
async function startMachine(book, program, page) {
  const runner = book.tools.newRunner();
  const started = runner.call("start", program.bytes);
  started.catch(() => {}); // the first request reports it
  const ask = async (/** @type {import("../../live/machine.js").Request} */ request) => {
    await started;
    const { reply, fault } = await runner.call("ask", request).catch((error) => {
      if (!(error instanceof Silence)) throw error;
      return { reply: emptyReply(), fault: { cause: "waiting", offsets: [] } };
    });
    if (!fault) return reply;
    await runner.call("start", program.bytes); // its state may be half changed
    const message = await book.explain(program, fault, "the code");
    return { ...reply, fault: page.inWords(placeOf(message) + message.text) };
  };
  const failed = (/** @type {Error} */ error) => ({
    ...emptyReply(),
    fault: `The code could not be run. ${error.message}`,
  });
  return {
    ask: (request, then) => void ask(request).catch(failed).then(then),
    stop: () => void runner.last.then(() => runner.stop()),
  };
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

  const start = program && (() => startMachine(book, program, page));
  return { start, inputs: book.inputs, points: book.points, wanted, results };
}
