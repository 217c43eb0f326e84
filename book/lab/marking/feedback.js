// What a student is told.
import { isForm, readably } from "../engine/form.js";
import { mostFor } from "./columns.js";
import { doubtAbout, markIn, TOTAL } from "./markbook.js";

/** @typedef {import("./judging.js").Finding} Finding */

const MOST_LINES = 300;
const MOST_COLUMNS = 300;

/** An answer as a person reads it, without control characters that a terminal would act on. */
const asRead = (/** @type {string} */ text) =>
  (isForm(text) ? readably(text.replaceAll("\r", "")) : text).replace(/\r\n?/g, "\n").replace(/[^\P{Cc}\n\t]/gu, "?");

/** With its lines' numbers, as the compiler's messages give them. */
export function quoted(/** @type {string} */ text, mostLines = MOST_LINES) {
  const lines = asRead(text).trimEnd().split("\n");
  const shown = lines
    .slice(0, mostLines)
    .map((line, i) => `${isForm(text) ? "" : `${i + 1}`.padStart(4)} | ${line.slice(0, MOST_COLUMNS)}`.trimEnd());
  return [...shown, ...(lines.length > mostLines ? [`     and ${lines.length - mostLines} more lines`] : [])].join(
    "\n",
  );
}

/** @type {(column: import("./columns.js").Column, finding: Finding) => string} */
function section({ name, number, check, points }, { verdict, mark, file, passedOver }) {
  const lines = [
    check === "hand" ? name : `Exercise ${number}, ${file?.shownAs ?? name}`,
    `${verdict.label}: ${verdict.explanation}\n${verdict.details}`.trimEnd(),
    verdict.outcome === "failed" && Number(mark) > 0 && `  That mistake still earns ${mark} of ${points}.`,
    verdict.svg && `  picture   ${name}.wrong.svg`,
    ...passedOver.map((other) => `  That is the latest file, so it was marked and this was not: ${other}`),
  ];
  return lines.filter(Boolean).join("\n");
}

/**
 * @param {import("./judging.js").Marked} marked
 * @param {import("./markbook.js").Standing} standing
 * @param {import("./columns.js").Column[]} chosen
 * @param {import("./markbook.js").Markbook} book
 */
export function feedbackFor({ student, work, findings }, { total, isWhole }, chosen, book) {
  const heading = [
    `${student.label}: ${total} of ${mostFor(chosen)}${isWhole ? "" : " so far; your teacher will look at the rest"}`,
  ];
  for (const column of [...chosen.map(({ name }) => name), TOTAL]) {
    const [cell, what] = [book.cellAt(student, column), column === TOTAL ? "the whole" : column];
    if (cell.edit && !doubtAbout(cell.edit, Number(cell.most)))
      heading.push(`Your teacher set the mark for ${what} to ${markIn(cell)}.`);
    if (cell.comment.trim()) heading.push(`Your teacher says of ${what}: ${cell.comment.trim()}`);
  }
  const found = chosen.map(
    (column) => /** @type {const} */ ([column, /** @type {Finding} */ (findings.get(column.name))]),
  );
  const quotes = found.flatMap(([, { file, verdict }]) =>
    file?.text && verdict.outcome !== "unattempted"
      ? [`This is ${file.shownAs}, as it was marked:\n${quoted(file.text)}`]
      : [],
  );
  const strays = work.strays.length ? [["Not graded:", ...work.strays.map(({ text }) => `  ${text}`)].join("\n")] : [];
  return `${[heading.join("\n"), ...found.map(([column, finding]) => section(column, finding)), ...strays, ...quotes].join("\n\n")}\n`;
}
