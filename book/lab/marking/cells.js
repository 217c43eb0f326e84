// .grading/cells.tsv: what the machine last wrote in each cell of grades.csv, and the teacher's edits and comments.
import { rowsOf } from "../../live/tables.js";
import { decode, encode } from "../engine/files.js";
import { keyOf } from "./roster.js";
import { readSheet } from "./sheet.js";

/**
 * @typedef {object} Cell
 * @property {string} [machine] the machine's mark at the last marking
 * @property {string} [written] what was written in grades.csv at the last marking
 * @property {string} edit the teacher's mark, or ""
 * @property {string[]} earlier the machine's marks at earlier markings
 * @property {string} comment the teacher's
 * @property {string} [most] what it was worth at the last marking
 * @property {string} [query] about the teacher's mark, until they change or confirm it
 *
 * @typedef {{label: string, id: string, cells: Map<string, Cell>}} Row
 */

const CELLS = ".grading/cells.tsv";
const HEADER = ["student", "column", "machine", "written", "edit", "id", "earlier", "comment", "most", "query"];

/** @type {(row: Row, column: string) => Cell} */
export function cellOf({ cells }, column) {
  const cell = cells.get(column) ?? { edit: "", earlier: [], comment: "" };
  cells.set(column, cell);
  return cell;
}

/**
 * A cells.tsv with only the first five columns has no student IDs, so they are read from the export beside it.
 * @param {import("./results.js").Results} results
 * @returns {Map<string, string>} by label
 */
function idsInTheExport(results) {
  const rowsIn = (/** @type {string} */ name) =>
    readSheet(name, results.get(`.grading/${name}`) ?? new Uint8Array()).slice(1);
  return new Map([
    ...rowsIn("moodle.csv").map(
      ([participant, label]) => /** @type {const} */ ([label, /\d*$/.exec(participant)?.[0] ?? ""]),
    ),
    ...rowsIn("canvas.csv").map(([label, id]) => /** @type {const} */ ([label, id])),
  ]);
}

/**
 * @param {import("./results.js").Results} results
 * @returns {Map<string, Row>} by the student's key
 */
export function readCells(results) {
  const [rows, exported] = [new Map(), idsInTheExport(results)];
  for (const line of rowsOf(decode(results.get(CELLS)))) {
    const [label, column, machine, written, edit, ownId, earlier = "", comment = "", most, query] = line;
    const id = ownId ?? exported.get(label) ?? "";
    if (!rows.has(keyOf(id, label))) rows.set(keyOf(id, label), { label, id, cells: new Map() });
    rows
      .get(keyOf(id, label))
      .cells.set(column, { machine, written, edit, earlier: earlier.split(" ").filter(Boolean), comment, most, query });
  }
  return rows;
}

/** @type {Record<string, string>} */
const escapes = { "\\": "\\\\", "\t": "\\t", "\n": "\\n", "\r": "" };

/**
 * @param {import("./results.js").Results} results
 * @param {Iterable<Row>} rows
 */
export function writeCells(results, rows) {
  const lines = [...rows].flatMap(({ label, id, cells }) =>
    [...cells].flatMap(([column, { machine = "", written, edit, earlier, comment, most = "", query = "" }]) =>
      written === undefined && !edit && !comment
        ? []
        : [[label, column, machine, written ?? edit, edit, id, earlier.join(" "), comment, most, query]],
    ),
  );
  const spelt = (/** @type {string[]} */ line) =>
    line.map((text) => text.replace(/[\\\t\n\r]/g, (sign) => escapes[sign])).join("\t");
  results.set(CELLS, encode(`${[HEADER, ...lines].map(spelt).join("\n")}\n`));
}
