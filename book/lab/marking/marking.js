// One class's marking, from its files to its results. The page and the terminal both drive this.
import { encode } from "../engine/files.js";
import { writeZip } from "./archives.js";
import { mostFor } from "./columns.js";
import { concernsAbout, inWords } from "./concerns.js";
import { canvasSheet, gradeFor, handedBack, moodleSheet } from "./exports.js";
import { feedbackFor } from "./feedback.js";
import { Judging } from "./judging.js";
import { Markbook, markIn } from "./markbook.js";
import { publishFeedback, publishOver, relabel } from "./results.js";
import { numberIn } from "./sheet.js";

/**
 * @typedef {import("./archives.js").Bytes} Bytes
 * @typedef {import("./columns.js").Column} Column
 * @typedef {import("./judging.js").Marked} Marked
 */

const MOST_STRAYS_TOLD = 10;

export class Marking {
  /** @type {import("./roster.js").Roster} */
  roster = { students: [], system: "", needs: [] };
  /** @type {Column[]} */
  chosen = [];
  /** @type {Marked[]} */
  everyone = [];
  /** @type {import("./concerns.js").Concern[]} */
  concerns = [];

  /**
   * @param {import("./judging.js").Host} host
   * @param {Column[]} all that can be marked
   * @param {import("./results.js").Results} results
   */
  constructor(host, all, results) {
    this.host = host;
    this.all = all;
    this.results = results;
    this.book = new Markbook(results, all);
    this.judging = new Judging(host, results);
  }

  /**
   * A column that is marked by hand stays in the total once grades.csv has it.
   * @param {import("./roster.js").Roster} roster
   * @param {string[]} names of the exercises
   * @param {(marked: Marked, index: number) => void} onMarked
   */
  async mark(roster, names, onMarked) {
    const { all, book } = this;
    const chosen = all.filter(
      ({ name, check }) => names.includes(name) || (check === "hand" && book.headings.includes(name)),
    );
    const everyone = await this.judging.markAll(roster.students, { all, chosen }, onMarked);
    const concerns = (await Promise.all(chosen.map((column) => concernsAbout(everyone, column, this.host)))).flat();
    Object.assign(this, { roster, chosen, everyone, concerns });
  }

  standingOf = (/** @type {Marked} */ marked) => this.book.settle(marked, this.chosen);

  /**
   * What the teacher must do before this student has a grade. An empty mark that has been filled in is not listed.
   * @param {Marked} marked
   */
  needsOf(marked) {
    const { student, work, findings } = marked;
    const { queries, isWhole } = this.standingOf(marked);
    const open = isWhole ? [] : [...findings].filter(([name]) => !markIn(this.book.cellAt(student, name)));
    const [byHand, unread] = [true, false].map((wanted) =>
      open.filter(([, { verdict }]) => (verdict.outcome === "by hand") === wanted),
    );
    const strays = unread.length ? work.strays.map(({ text }) => `${text}.`) : [];
    const more = strays.length - MOST_STRAYS_TOLD;
    const needs = [
      ...queries.map(({ text }) => text),
      ...unread.flatMap(([, { file, verdict }]) =>
        verdict.outcome === "untested" ? [`${file?.shownAs} is ${verdict.label}: ${verdict.explanation}`] : [],
      ),
      ...strays.slice(0, MOST_STRAYS_TOLD),
      more > 0 && `the feedback lists ${more} more such files.`,
      unread.length && `so the machine gives no mark for ${unread.map(([name]) => name).join(" ")}.`,
      byHand.length && `your mark is wanted for ${byHand.map(([name]) => name).join(" ")}.`,
    ];
    return needs.filter(Boolean).map((need) => `${student.label}: ${need}`);
  }

  /** What needs the teacher, but not in any one student's row. */
  get needsOfTheClass() {
    const { students, system, needs } = this.roster;
    const absent = this.book.absentFrom(students);
    const hasAnonymous = system && students.some(({ id }) => !id);
    return [
      ...needs,
      ...absent.map(({ label }) => `${label}: this row of grades.csv matches nobody's work, and is kept as it is.`),
      ...(hasAnonymous
        ? ["Students with no ID in their files' names, as in anonymous marking, have their marks in grades.csv only."]
        : []),
    ];
  }

  /** Remarks for the teacher that do not hold back any grade. */
  get remarks() {
    const { book, everyone } = this;
    const holdsMarks = (/** @type {string} */ heading) =>
      everyone.some(({ student }) => !Number.isNaN(numberIn(book.cellAt(student, heading).edit)));
    const withStrays = everyone.filter(({ findings }) =>
      [...findings.values()].every(({ mark, verdict }) => mark || verdict.outcome === "by hand"),
    );
    return [
      ...this.concerns.map(inWords),
      ...withStrays.flatMap(({ student, work }) =>
        work.strays.slice(0, MOST_STRAYS_TOLD).map(({ text }) => `${student.label}: ${text}, and was not marked.`),
      ),
      ...book.ownHeadings
        .filter(holdsMarks)
        .map(
          (heading) =>
            `Your column ${heading} is not in the total. To count it, name it under by-hand in the course file.`,
        ),
    ];
  }

  /**
   * @param {Marked} marked
   * @returns {{files: [string, Bytes][], needs: string[]}} the files for the student
   */
  writeFeedback(marked) {
    const { results, chosen } = this;
    const { label } = marked.student;
    const needs = publishFeedback(
      results,
      label,
      encode(feedbackFor(marked, this.standingOf(marked), chosen, this.book)),
    );
    /** @type {[string, Bytes][]} */
    const files = [["feedback.txt", results.get(`${label}.feedback.txt`) ?? new Uint8Array()]];
    for (const [name, { verdict }] of marked.findings) {
      if (verdict.svg) results.set(`${label}.${name}.wrong.svg`, encode(verdict.svg));
      else results.delete(`${label}.${name}.wrong.svg`);
      if (verdict.svg) files.push([`${name}.wrong.svg`, encode(verdict.svg)]);
    }
    return { files, needs };
  }

  /** @param {import("./exports.js").Settings} settings */
  exportSheet(settings) {
    const most = mostFor(this.chosen);
    const graded = this.everyone.flatMap((marked) => {
      const { total, isWhole } = this.standingOf(marked);
      return marked.student.id
        ? [{ student: marked.student, grade: isWhole ? gradeFor(total, most, settings) : "" }]
        : [];
    });
    return this.roster.system === "moodle" ? moodleSheet(graded, settings) : canvasSheet(graded, most, settings);
  }

  /**
   * Writes all the results.
   * @param {import("./exports.js").Settings} settings
   * @param {string[]} [moreNeeds]
   * @returns {{needs: string[], backups: string[]}}
   */
  write(settings, moreNeeds = []) {
    const { results, book, everyone, chosen } = this;
    const { students, system } = this.roster;
    const needs = [...moreNeeds, ...this.needsOfTheClass, ...everyone.flatMap((marked) => this.needsOf(marked))];
    const labels = students.map((student) => ({ from: book.rowOf(student).label, to: student.label }));
    relabel(
      results,
      labels.filter(({ from, to }) => from !== to),
      this.all.map(({ name }) => name),
    );
    const backups = [publishOver(results, "grades.csv", book.sheet(students, chosen))];
    book.save();
    this.judging.save();

    /** @type {[string, Bytes][]} */
    const back = [];
    for (const marked of everyone) {
      const feedback = this.writeFeedback(marked);
      const own = system ? handedBack(system, marked.student, feedback.files) : [];
      needs.push(...feedback.needs);
      if (system === "canvas" && marked.student.id && !own.length)
        needs.push(
          `${marked.student.label}: Canvas takes feedback only on a file, and none was uploaded. Paste it in by hand.`,
        );
      back.push(...own);
    }
    if (system) backups.push(publishOver(results, `${system}.csv`, this.exportSheet(settings)));
    if (system) results.set("feedback.zip", writeZip(back));
    for (const [name, lines] of Object.entries({ "needs-teacher.txt": needs, "worth-a-look.txt": this.remarks })) {
      if (lines.length) results.set(name, encode(`${lines.join("\n")}\n`));
      else results.delete(name);
    }
    return { needs, backups: backups.flatMap((name) => name ?? []) };
  }
}
