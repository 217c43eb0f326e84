// Merges the machine's marks with the teacher's. A cell of grades.csv that differs from what we wrote is the teacher's.
import { cellOf, readCells, writeCells } from "./cells.js";
import { markText, mostFor } from "./columns.js";
import { Name, numberIn, readSheet, writeSheet } from "./sheet.js";

/**
 * @typedef {import("./cells.js").Row} Row
 * @typedef {import("./cells.js").Cell} Cell
 * @typedef {import("./columns.js").Column} Column
 * @typedef {import("./roster.js").Student} Student
 *
 * @typedef {object} Standing one student's marks
 * @property {string} total
 * @property {boolean} isWhole whether no mark is missing, so that the total can be exported
 * @property {{column: string, text: string}[]} queries for the teacher
 */

export const TOTAL = "total";

/** @type {(a?: string, b?: string) => boolean} */
const isSameMark = (a = "", b = "") => a === b || numberIn(a) === numberIn(b);
const isConfirmed = (/** @type {string} */ edit) => edit.trimEnd().endsWith("!");
const plain = (/** @type {string} */ edit) => (Number.isNaN(numberIn(edit)) ? edit : markText(numberIn(edit)));

/** The mark that counts, as it is written. */
export const markIn = (/** @type {Cell} */ { edit, machine = "" }) => plain(edit) || machine;

/** Why a teacher's mark cannot be counted as it stands, or "". */
export function doubtAbout(/** @type {string} */ edit, /** @type {number} */ most) {
  const mark = numberIn(edit);
  if (edit && Number.isNaN(mark)) return `is "${edit}", which is not a number.`;
  if ((mark < 0 || mark > most) && !isConfirmed(edit))
    return `is ${edit}, which is ${mark < 0 ? "below 0" : `above the ${most} that it is worth`}. If you mean that, type ${edit}! instead.`;
  return "";
}

export class Markbook {
  /** @type {string[]} the headings of the sheet as the teacher left it */
  headings = [];
  /** @type {Row[]} in that sheet */
  sheetRows = [];
  /** @type {Map<Cell, string>} the query for each cell that may be from an old copy of the sheet */
  asked = new Map();

  /**
   * @param {import("./results.js").Results} results
   * @param {Column[]} all that can be marked
   */
  constructor(results, all) {
    this.results = results;
    this.marked = new Set([...all.map(({ name }) => name), TOTAL]);
    this.rows = readCells(results);
    const sheet = results.get("grades.csv");
    if (sheet) this.takeEdits(readSheet("grades.csv", sheet));
  }

  /** The teacher's own columns, which are kept and not counted. */
  get ownHeadings() {
    return this.headings.filter((heading) => heading && !this.marked.has(heading));
  }

  /** @param {string[][]} sheet */
  takeEdits([[first, ...headings] = ["student"], ...lines]) {
    if (first !== "student")
      throw new Error("grades.csv:1: its first column must be headed student; mend that, or move the file away");
    this.headings = headings;
    const byLabel = new Map([...this.rows.values()].map((row) => [row.label, row]));
    for (const [label, ...texts] of lines.filter(([name]) => name)) {
      const row = byLabel.get(label) ?? { label, id: "", cells: new Map() };
      if (!byLabel.has(label)) this.rows.set(label, row);
      this.sheetRows.push(row);
      const marks = texts.filter((_, i) => this.marked.has(headings[i]) && headings[i] !== TOTAL);
      const sum = marks.reduce((all, text) => all + (numberIn(text) || 0), 0);
      for (const [i, heading] of headings.entries()) {
        const isOnlyTheSum = heading === TOTAL && isSameMark(texts[i], markText(sum));
        if (heading && i < texts.length) this.takeEdit(cellOf(row, heading), heading, texts[i], isOnlyTheSum);
      }
    }
  }

  /** @type {(cell: Cell, heading: string, text: string, isOnlyTheSum: boolean) => void} */
  takeEdit(cell, heading, text, isOnlyTheSum) {
    if (!this.marked.has(heading)) return void (cell.edit = text);
    if (cell.written !== undefined && isSameMark(cell.written, text) && !isConfirmed(text)) return;
    if (isOnlyTheSum) return void (cell.edit = "");
    const isFromBefore = !isConfirmed(text) && cell.earlier.some((mark) => isSameMark(mark, text));
    if (!isFromBefore) return void Object.assign(cell, { edit: text.trim(), query: "" });
    this.asked.set(
      cell,
      `grades.csv has ${text} for ${heading}, as it had before a regrade. Was an old copy saved? It is not taken. If you mean ${text}, type ${text}! instead.`,
    );
  }

  /** @param {Student} student */
  rowOf({ key, label, id }) {
    const row = this.rows.get(key) ?? this.adopt(label) ?? { label, id, cells: new Map() };
    this.rows.set(key, Object.assign(row, { id }));
    return row;
  }

  /**
   * Takes over a row that was known by its name alone.
   * @param {string} label
   */
  adopt(label) {
    const row = this.rows.get(label);
    this.rows.delete(label);
    return row;
  }

  /** @type {(student: Student, column: string) => Cell} */
  cellAt = (student, column) => cellOf(this.rowOf(student), column);

  /** @type {(student: Student, column: string, text: string) => void} */
  edit(student, column, text) {
    const cell = this.cellAt(student, column);
    cell.edit = isSameMark(text, cell.machine) ? "" : text.trim();
    cell.query = "";
    this.asked.delete(cell);
  }

  /**
   * @param {Cell} cell
   * @param {string} column
   * @param {string} machine the machine's new mark
   * @param {number} most
   */
  takeMachinesMark(cell, column, machine, most) {
    const hasChanged = cell.machine !== machine;
    if (hasChanged && cell.machine && column !== TOTAL) cell.earlier = [...new Set([...cell.earlier, cell.machine])];
    cell.earlier = cell.earlier.filter((mark) => mark !== machine);
    if (isSameMark(cell.edit, machine) && column !== TOTAL) cell.edit = "";
    const mark = plain(cell.edit);
    const choice = `To keep yours, type ${mark}! instead. To take the machine's, empty the cell.`;
    if (Number.isNaN(numberIn(mark))) cell.query = "";
    else if (cell.most && cell.most !== `${most}`)
      cell.query = `for ${column} your mark of ${mark} is kept, though it was out of ${cell.most} and is now out of ${most}. ${choice}`;
    else if (hasChanged && machine && !isSameMark(mark, machine))
      cell.query = `for ${column} your mark of ${mark} is kept, though the machine's is now ${machine}. ${choice}`;
    Object.assign(cell, { machine, most: `${most}` });
  }

  /**
   * @param {import("./judging.js").Marked} marked
   * @param {Column[]} chosen
   * @returns {Standing}
   */
  settle({ student, findings }, chosen) {
    /** @type {Standing["queries"]} */
    const queries = [];
    /** @type {(column: string, machine: string, most: number) => number} NaN while it needs the teacher */
    const count = (column, machine, most) => {
      const cell = this.cellAt(student, column);
      this.takeMachinesMark(cell, column, machine, most);
      const [doubt, question] = [doubtAbout(cell.edit, most), this.asked.get(cell) ?? cell.query];
      if (doubt) queries.push({ column, text: `the mark for ${column} ${doubt}` });
      else if (question) queries.push({ column, text: question });
      return doubt ? NaN : numberIn(markIn(cell));
    };
    const marks = chosen.map(({ name, points }) => count(name, findings.get(name)?.mark ?? "", points));
    const sum = markText(marks.reduce((all, mark) => all + (mark || 0), 0));
    const total = count(TOTAL, sum, mostFor(chosen));
    const whole = this.cellAt(student, TOTAL);
    return { total: markIn(whole), isWhole: !(whole.edit ? [total] : marks).some(Number.isNaN), queries };
  }

  /**
   * The rows of the sheet whose work is not in this download. They stay as they are.
   * @param {Student[]} students
   */
  absentFrom(students) {
    const present = new Set(students.map((student) => this.rowOf(student)));
    return [...new Set(this.sheetRows)].filter((row) => !present.has(row));
  }

  /**
   * Gives grades.csv, and remembers what it holds.
   * @param {Student[]} students each of whom has been through `settle`
   * @param {Column[]} chosen
   */
  sheet(students, chosen) {
    const counted = [...chosen.map(({ name }) => name), TOTAL];
    const present = students.map((student) => Object.assign(this.rowOf(student), { label: student.label }));
    this.sheetRows = [...present, ...this.absentFrom(students)];
    const lines = this.sheetRows.map((row) => [
      new Name(row.label),
      ...counted.map((column) => (cellOf(row, column).written = markIn(cellOf(row, column)))),
      ...this.ownHeadings.map((heading) => cellOf(row, heading).edit),
    ]);
    return writeSheet([["student", ...counted, ...this.ownHeadings], ...lines], true);
  }

  save = () => writeCells(this.results, this.rows.values());
}
