// Finds the students in a class's download.
import { ARCHIVE, byCode, printable, RESULT } from "./names.js";

/**
 * @typedef {import("./archives.js").Entry} Entry
 *
 * @typedef {object} Upload a file or a folder at the top of the download
 * @property {string} name its name in the download
 * @property {string} shownAs the student's own name for it, or "" for a folder that is only theirs
 * @property {number} number Canvas's ID for the file, which is higher for a later upload; or 0
 * @property {Entry[]} entries with their paths from the top of the download
 *
 * @typedef {object} Student
 * @property {string} key identifies the student from one marking to the next: their ID, if they have one
 * @property {string} name
 * @property {string} label their name, with the ID if they have a namesake
 * @property {string} id
 * @property {Upload[]} uploads
 *
 * @typedef {{students: Student[], system: "moodle" | "canvas" | "", needs: string[]}} Roster
 */

const MOODLE = /^(?<name>.*)_(?<id>\d+)_assignsubmission_[a-z]+(?:_(?<shownAs>.*))?$/s;
const ANONYMOUS = /^(?:LATE_)?(?<name>anon_[A-Za-z0-9]+)_(?<number>\d+)_(?<shownAs>.*)$/s;
const CANVAS =
  /^(?<name>[^_]*(?:_[^_\d][^_]*)*?)(?:_LATE)?_(?<id>\d+)_(?:(?<number>\d+)_(?<shownAs>.*)|(?<page>(?:text|link)\.html))$/s;

/** @type {(id: string, label: string) => string} */
export const keyOf = (id, label) => (id ? `/${id}` : label);

/**
 * @param {Entry[]} entries
 * @returns {Map<string, Entry[]>} by the first part of their paths, without hidden files or our results
 */
function atTheTop(entries) {
  /** @type {Map<string, Entry[]>} */
  const groups = new Map();
  for (const entry of entries) {
    const [top] = entry.path.split("/");
    if (!top || top.startsWith(".") || top === "__MACOSX" || RESULT.test(top)) continue;
    if (!groups.has(top)) groups.set(top, []);
    groups.get(top)?.push(entry);
  }
  return new Map([...groups].sort(([a], [b]) => byCode(a, b)));
}

/** @type {(top: string, entries: Entry[]) => Entry["kind"]} */
const kindOf = (top, entries) => entries.find(({ path }) => path === top)?.kind ?? "folder";

/**
 * A download may hold one folder, and the students inside that.
 * @param {Entry[]} entries
 * @param {boolean} wasZipped if so, that folder is more likely to be the class's than one student's
 */
export function withoutWrapping(entries, wasZipped) {
  const [[top, inside] = [], second] = atTheTop(entries);
  if (!top || !inside || second || MOODLE.test(top) || kindOf(top, inside) !== "folder") return entries;
  const inner = inside.map((entry) => ({ ...entry, path: entry.path.slice(top.length + 1) }));
  const groups = atTheTop(inner);
  const holdsStudents = [...groups].some(
    ([name, own]) =>
      MOODLE.test(name) ||
      CANVAS.test(name) ||
      own.some(({ path }) => path.split("/")[1] === ".git") ||
      (wasZipped && kindOf(name, own) === "folder"),
  );
  return holdsStudents && !groups.has("answers") ? inner : entries;
}

/**
 * @param {string} top
 * @param {Entry["kind"]} kind
 * @returns {{system: Roster["system"], said: Record<string, string | undefined>} | undefined}
 */
function ownerOf(top, kind) {
  const moodle = MOODLE.exec(top)?.groups;
  const canvas = kind === "file" ? (ANONYMOUS.exec(top) ?? CANVAS.exec(top))?.groups : undefined;
  if (moodle) return { system: "moodle", said: moodle };
  if (canvas) return { system: "canvas", said: canvas };
  if (kind === "folder") return { system: "", said: { name: top } };
  return ARCHIVE.test(top) ? { system: "", said: { name: top.replace(ARCHIVE, ""), shownAs: top } } : undefined;
}

/** @param {Student[]} students */
function tellNamesakesApart(students) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const { name } of students) counts.set(name, (counts.get(name) ?? 0) + 1);
  return students.map((student) => {
    const hasNamesake = counts.get(student.name) !== 1 && student.id;
    return { ...student, label: hasNamesake ? `${student.name} (${student.id})` : student.name };
  });
}

/**
 * @param {Entry[]} entries
 * @returns {Roster}
 */
export function rosterOf(entries) {
  /** @type {Map<string, Student>} */
  const students = new Map();
  /** @type {Roster} */
  const roster = { students: [], system: "", needs: [] };
  for (const [top, own] of atTheTop(entries)) {
    const kind = kindOf(top, own);
    const owner = kind === "other" ? undefined : ownerOf(top, kind);
    if (!owner) {
      const why =
        kind === "other" ? "is a link, which is not followed." : "belongs to no student. Move it into one's folder.";
      roster.needs.push(`${printable(top)} ${why}`);
      continue;
    }
    const { id = "", number = 0, shownAs, page } = owner.said;
    const name = printable(owner.said.name || id);
    const key = keyOf(id, name);
    if (!students.has(key)) students.set(key, { key, name, label: name, id, uploads: [] });
    students
      .get(key)
      ?.uploads.push({ name: top, shownAs: shownAs ?? page ?? "", number: Number(number), entries: own });
    roster.system = owner.system || roster.system;
  }
  return { ...roster, students: tellNamesakesApart([...students.values()]) };
}

/**
 * Adds a later download to a class. What a student has in it takes the place of what they had.
 * @param {Entry[]} earlier
 * @param {Entry[]} later
 */
export function withLateDownload(earlier, later) {
  const renewed = new Set(rosterOf(later).students.map(({ key }) => key));
  const replaced = rosterOf(earlier).students.filter(({ key }) => renewed.has(key));
  const tops = new Set([
    ...replaced.flatMap(({ uploads }) => uploads.map(({ name }) => name)),
    ...atTheTop(later).keys(),
  ]);
  return [...earlier.filter(({ path }) => !tops.has(path.split("/")[0])), ...later];
}
