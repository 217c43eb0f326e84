// What can be marked in this course, and for how many points.
import { tableAt } from "../engine/files.js";

/**
 * @typedef {object} Column
 * @property {string} name
 * @property {string} number such as 2.3, or "-"
 * @property {string} file its chapter's
 * @property {boolean} isTaught
 * @property {"code" | "question" | "goals" | "written" | "hand"} check
 * @property {number} points
 * @property {number} share the fraction of the points that a recognised mistake earns
 */

export const TABLES = ["build/tables/course-exercises.tsv", "build/tables/points.tsv"];

/**
 * @param {import("../engine/files.js").Files} files with the TABLES
 * @param {string[]} checkers the names in tests/exercises/. A checker may belong to no chapter
 * @returns {Column[]} in the book's order
 */
export function columnsOf(files, checkers) {
  const rules = tableAt(files, TABLES[1]);
  /** @type {(key: string, name: string) => string | undefined} */
  const ruleFor = (key, name) => rules.find((rule) => rule[0] === key && rule[1] === name)?.[2];
  /** @type {(name: string, check: string) => Column} */
  const columnOf = (name, check) => ({
    name,
    number: "-",
    file: "",
    isTaught: true,
    check: /** @type {Column["check"]} */ (check),
    points: Number(ruleFor("by-hand", name) ?? ruleFor("points", name) ?? ruleFor("points", "") ?? 1),
    share: Number(ruleFor("mistake-share", name) ?? ruleFor("mistake-share", "") ?? 0),
  });
  const printed = tableAt(files, TABLES[0]).map(([number, name, file, taught, , check]) => ({
    ...columnOf(name, check),
    number,
    file,
    isTaught: taught === "yes",
  }));
  const unprinted = checkers.filter((name) => !printed.some((column) => column.name === name));
  return [
    ...printed,
    ...unprinted.map((name) => columnOf(name, "code")),
    ...rules.filter(([key]) => key === "by-hand").map(([, name]) => columnOf(name, "hand")),
  ];
}

/** A mark as it is written: 0.1 + 0.2 is 0.3. */
export const markText = (/** @type {number} */ mark) => `${Number(mark.toFixed(4))}`;

/** @param {Column[]} columns */
export const mostFor = (columns) => Number(markText(columns.reduce((sum, { points }) => sum + points, 0)));
