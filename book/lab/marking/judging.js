// The machine's mark for each student and each chosen exercise.
import { decode, encode } from "../engine/files.js";
import { MEBIBYTE } from "./archives.js";
import { markText } from "./columns.js";
import { formVerdict } from "./form-verdict.js";
import { isUploaded, Work } from "./work.js";

/**
 * @typedef {import("./archives.js").Bytes} Bytes
 * @typedef {import("./columns.js").Column} Column
 *
 * @typedef {object} Verdict
 * @property {"passed" | "failed" | "unattempted" | "untested" | "by hand"} outcome
 * @property {string} label such as "wrong (reversed)"
 * @property {string} explanation
 * @property {string} details
 * @property {string} [mistake] if the checker recognised one
 * @property {string} [scene] the rows of its picture
 * @property {string} [svg] that picture, drawn
 * @property {boolean} [failsFreshTrials]
 *
 * @typedef {object} Host what a terminal and a page each do in their own way
 * @property {number} lanes how many students to mark at once
 * @property {(bytes: Bytes) => Promise<string>} digest
 * @property {(name: string) => Promise<string>} stampOf changes whenever that exercise's verdicts could change
 * @property {(name: string, file: string, bytes: Bytes) => Promise<Verdict>} judgeCode
 * @property {(name: string, form: Bytes) => Promise<import("../engine/asker.js").Reply>} checkForm
 * @property {(scene: string) => Promise<string | undefined>} draw
 * @property {import("./work.js").Unpack} unpackOther
 * @property {Map<string, string>} solutions the digest of each solution's bare code
 *
 * @typedef {object} Finding
 * @property {Verdict} verdict
 * @property {string} mark "" if the teacher must give it
 * @property {{shownAs: string, text: string, digest: string}} [file] that was marked
 * @property {string[]} passedOver
 *
 * @typedef {{student: import("./roster.js").Student, work: Work, findings: Map<string, Finding>}} Marked
 */

const VERDICTS = ".grading/verdicts.json";

/** @type {Verdict} */
const TOO_LARGE = {
  outcome: "untested",
  label: "too large",
  explanation: "it is over the limit of 1 MiB.",
  details: "",
};

/** @param {Column} column @returns {Verdict} */
function missing({ name, check }) {
  if (check === "hand")
    return { outcome: "by hand", label: "for the teacher", explanation: "no machine marks this.", details: "" };
  const names = check === "code" ? `${name}.nw or ${name}.c` : `${name}.txt`;
  return { outcome: "unattempted", label: "missing", explanation: `there is no file named ${names}.`, details: "" };
}

/** @type {(column: Column, verdict: Verdict, work: Work) => string} */
function markFor({ points, share }, { outcome, mistake }, { strays, answers }) {
  if (outcome === "passed") return markText(points);
  if (outcome === "failed") return markText(mistake ? points * share : 0);
  const mayBeElsewhere = strays.some(({ mayBeAnAnswer }) => mayBeAnAnswer || !answers.size);
  return outcome === "unattempted" && !mayBeElsewhere ? "0" : "";
}

export class Judging {
  /** @type {Map<string, Promise<Verdict>>} of this class, by exercise, checker and file */
  verdicts = new Map();
  /** @type {Map<string, Verdict>} */
  known;
  /** How many answers had no cached verdict. */
  judgedCount = 0;

  /**
   * @param {Host} host
   * @param {import("./results.js").Results} results
   */
  constructor(host, results) {
    this.host = host;
    this.results = results;
    try {
      this.known = new Map(Object.entries(JSON.parse(decode(results.get(VERDICTS)))));
    } catch {
      this.known = new Map(); // it is only a cache
    }
  }

  /** @type {(column: Column, file: string, bytes: Bytes) => Promise<Verdict>} */
  async judgeAfresh(column, file, bytes) {
    const { host } = this;
    this.judgedCount++;
    const verdict = await (column.check === "code"
      ? host.judgeCode(column.name, file, bytes)
      : formVerdict(column, bytes, () => host.checkForm(column.name, bytes)));
    return {
      ...verdict,
      svg: verdict.scene && verdict.outcome === "failed" ? await host.draw(verdict.scene) : undefined,
    };
  }

  /**
   * @param {Column} column
   * @param {import("./work.js").Answer} answer
   * @returns {Promise<Pick<Finding, "verdict" | "file">>}
   */
  async judge(column, { entry, shownAs }) {
    if (entry.size > MEBIBYTE) return { verdict: TOO_LARGE, file: { shownAs, text: "", digest: "" } };
    const bytes = await entry.read();
    const file = `answers/${column.name}.${/\.nw[^/]*$/i.test(shownAs) ? "nw" : "c"}`;
    const digest = await this.host.digest(bytes);
    const key = `${file} ${await this.host.stampOf(column.name)} ${digest}`;
    const verdict =
      this.verdicts.get(key) ?? Promise.resolve(this.known.get(key) ?? this.judgeAfresh(column, file, bytes));
    this.verdicts.set(key, verdict);
    if ((await verdict).outcome !== "untested") this.known.set(key, await verdict);
    return { verdict: await verdict, file: { shownAs, text: decode(bytes), digest } };
  }

  /**
   * Marks the latest file that holds work.
   * @param {Column} column
   * @param {Work} work
   * @returns {Promise<Finding>}
   */
  async find(column, work) {
    const answers = [...(work.answers.get(column.name) ?? [])];
    /** @type {Pick<Finding, "verdict" | "file">} */
    let found = { verdict: missing(column) };
    for (let next; found.verdict.outcome === "unattempted" && (next = answers.shift());) {
      const judged = await this.judge(column, next);
      if (!found.file || judged.verdict.outcome !== "unattempted") found = judged;
    }
    const passedOver = answers.filter(isUploaded).map(({ shownAs }) => shownAs);
    return { ...found, mark: markFor(column, found.verdict, work), passedOver };
  }

  /**
   * @param {import("./roster.js").Student[]} students
   * @param {{all: Column[], chosen: Column[]}} columns
   * @param {(marked: Marked, index: number) => void} onMarked
   * @returns {Promise<Marked[]>}
   */
  async markAll(students, { all, chosen }, onMarked) {
    const exercises = new Set(all.filter(({ check }) => check !== "hand").map(({ name }) => name));
    /** @type {Marked[]} */
    const marked = [];
    const queue = students.entries();
    const lane = async () => {
      for (const [index, student] of queue) {
        const work = await new Work(exercises, this.host.unpackOther).gather(student.uploads);
        const findings = new Map();
        for (const column of chosen) findings.set(column.name, await this.find(column, work));
        onMarked((marked[index] = { student, work, findings }), index);
      }
    };
    this.verdicts.clear();
    await Promise.all(Array.from({ length: this.host.lanes }, lane));
    return marked;
  }

  /** Keeps the verdicts that the last marking used, for the next. */
  save() {
    const used = [...this.known].filter(([key]) => this.verdicts.has(key));
    this.results.set(VERDICTS, encode(JSON.stringify(Object.fromEntries(used.sort()))));
  }
}
