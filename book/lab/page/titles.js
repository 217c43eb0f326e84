// What the reader calls a piece of work, from the contents that every page has.
import { all } from "../../live/dom.js";

/** Each exercise's number, by its name. */
export const exerciseNumbers = new Map(
  all("[data-exercises]").flatMap(({ dataset: { exercises = "", numbers = "" } }) =>
    exercises.split(" ").map((name, i) => [name, numbers.split(" ")[i]]),
  ),
);

/** @param {string} [file] */
function chapterOf(file = "") {
  const number = all("a[data-file]")
    .find(({ dataset }) => dataset.file === file)
    ?.querySelector(".number")?.textContent;
  return number ? `chapter ${number}` : file.split("/").pop();
}

/**
 * @param {string} key
 * @param {import("./history.js").Piece} value
 */
export function titleOf(key, { name, file }) {
  const [kind, last] = [key.split("/")[0], key.split("/").pop() ?? ""];
  if (kind === "listing") return `the listing “${name}” of ${chapterOf(file)}`;
  if (kind === "sketch") return `the sketch “${name}”`;
  if (kind === "point") return `the point ${last} of ${chapterOf(file)}`;
  return exerciseNumbers.has(last) ? `Exercise ${exerciseNumbers.get(last)}` : `the exercise ${last}`;
}

/** @param {number} at milliseconds since 1970 */
export const timeOf = (at) => new Date(at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
