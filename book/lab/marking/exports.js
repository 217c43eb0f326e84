// The files that Moodle and Canvas import.
import { writeZip } from "./archives.js";
import { Name, numberIn, writeSheet } from "./sheet.js";

/**
 * @typedef {import("./archives.js").Bytes} Bytes
 * @typedef {import("./roster.js").Student} Student
 * @typedef {{outOf?: number, assignment?: string, moodleWords?: string}} Settings
 * @typedef {{student: Student, grade: string}} Graded the grade is "" while a mark is missing
 */

export const MOODLE_WORDS = "Identifier,Grade,Last modified (grade),Participant ";

/**
 * @param {Record<string, string | undefined>} typed
 * @returns {Settings}
 */
export function settingsFrom({ outOf, assignment, moodleWords }) {
  if (outOf && !(numberIn(outOf) > 0)) throw new Error(`the maximum must be a number above 0, not ${outOf}`);
  if (moodleWords && moodleWords.split(",").length !== 4)
    throw new Error(`Moodle's words must be four, with commas between them, as in ${MOODLE_WORDS}`);
  return { outOf: outOf ? numberIn(outOf) : undefined, assignment, moodleWords };
}

/** @type {(total: string, most: number, settings: Settings) => string} */
export const gradeFor = (total, most, { outOf }) =>
  `${outOf && most ? Number(((numberIn(total) * outOf) / most).toFixed(2)) : numberIn(total)}`;

/**
 * Moodle matches a row by its participant, and skips an empty grade. It wants the three headings and
 * the word before the number in the site's language.
 * @param {Graded[]} graded
 * @param {Settings} settings
 */
export function moodleSheet(graded, { moodleWords }) {
  const [identifier, grade, modified, participant] = (moodleWords || MOODLE_WORDS).split(",");
  const rows = graded.map(({ student, grade: given }) => [
    participant + student.id,
    new Name(student.label),
    given,
    "-",
  ]);
  return writeSheet([[identifier, "Full name", grade, modified], ...rows], true);
}

/**
 * Canvas matches a row by its ID, and the column by the assignment's title. An empty grade would
 * erase one given by hand, so such a student has no row.
 * @param {Graded[]} graded
 * @param {number} most
 * @param {Settings} settings
 */
export function canvasSheet(graded, most, { assignment, outOf }) {
  const rows = graded.flatMap(({ student, grade }) =>
    grade ? [[new Name(student.label), student.id, "", grade]] : [],
  );
  const title = Object.assign(new Name(""), { toString: () => assignment || "Workbook" });
  return writeSheet(
    [["Student", "ID", "Section", title], ["Points Possible", "", "", `${outOf ?? most}`], ...rows],
    false,
  );
}

/**
 * A student's part of feedback.zip.
 * @param {"moodle" | "canvas"} system
 * @param {Student} student
 * @param {[string, Bytes][]} files feedback.txt, and then the pictures
 * @returns {[string, Bytes][]}
 */
export function handedBack(system, { label, id, uploads }, files) {
  if (system === "moodle")
    return id
      ? files.map(([name, bytes]) => [`${label.replaceAll("_", " ")}_${id}_assignsubmission_file_${name}`, bytes])
      : [];
  // Canvas attaches a comment to one of the student's uploads, and shows it under that upload's name. So the feedback
  // takes the name of a text file if there is one. Otherwise it must be a zip, like the upload.
  const names = uploads.filter(({ number }) => number).map(({ name }) => name);
  const chosen =
    names.find((name) => /\.(nw|c|txt)$/.test(name)) ??
    names.filter((name) => /\.zip$/i.test(name)).at(-1) ??
    names.at(-1);
  return chosen ? [[chosen, /\.zip$/i.test(chosen) ? writeZip(files) : files[0][1]]] : [];
}

/**
 * @param {"moodle" | "canvas"} system
 * @param {number} most
 * @param {Settings} settings
 * @returns {string[]} the steps, in order
 */
export function howToUpload(system, most, { outOf }) {
  const maximum = `The marks are out of ${outOf ?? most}, so the assignment's maximum must be ${outOf ?? most}.`;
  return system === "moodle"
    ? [
        outOf ? maximum : `${maximum} Moodle's default is 100.`,
        "Upload moodle.csv first, as the grading worksheet. Once a student has feedback, Moodle skips their mark unless you allow newer records to be updated.",
        "Then upload feedback.zip, as multiple feedback files.",
      ]
    : [maximum, "Import canvas.csv into the gradebook.", "Then re-upload feedback.zip as the submissions."];
}
