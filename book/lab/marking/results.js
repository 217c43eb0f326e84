// Writes into a folder of results, and loses nothing that the teacher wrote there.
// What the machine last wrote is kept in .grading/, so that an edit can be told from it.
import { diff3Merge } from "node-diff3";
import { decode, encode } from "../engine/files.js";

/**
 * @typedef {import("./archives.js").Bytes} Bytes
 * @typedef {{get(path: string): Bytes | undefined, set(path: string, bytes: Bytes): unknown, delete(path: string): unknown}} Results
 */

/** @type {(a?: Bytes, b?: Bytes) => boolean} */
const areEqual = (a, b) => a?.length === b?.length && (a ?? []).every((byte, i) => byte === b?.[i]);
const linesOf = (/** @type {Bytes} */ bytes) =>
  decode(bytes)
    .replace(/\r?\n$/, "")
    .split(/\r?\n/);

/**
 * First keeps a backup, if the teacher has changed the file.
 * @param {Results} results
 * @param {string} name
 * @param {Bytes} bytes
 * @returns {string | undefined} the backup's name
 */
export function publishOver(results, name, bytes) {
  const now = results.get(name);
  let backup;
  if (now && !areEqual(now, results.get(`.grading/${name}`)) && !areEqual(now, bytes)) {
    let n = 1;
    while (results.get(`${name}.${n}.bak`)) n++;
    results.set((backup = `${name}.${n}.bak`), now);
  }
  results.set(name, bytes);
  results.set(`.grading/${name}`, bytes);
  return backup;
}

/** @type {(teachers: Bytes, last: Bytes, machines: Bytes) => Bytes | undefined} undefined on a conflict */
function merged(teachers, last, machines) {
  const regions = diff3Merge(linesOf(teachers), linesOf(last), linesOf(machines));
  if (regions.some(({ conflict }) => conflict?.o.length)) return undefined;
  return encode(
    `${regions.flatMap(({ ok, conflict }) => ok ?? [...(conflict?.a ?? []), ...(conflict?.b ?? [])]).join("\n")}\n`,
  );
}

/**
 * Merges the teacher's changes with the machine's.
 * @param {Results} results
 * @param {string} label the student's
 * @param {Bytes} bytes
 * @returns {string[]} what needs the teacher
 */
export function publishFeedback(results, label, bytes) {
  const [name, fresh] = [`${label}.feedback.txt`, `${label}.feedback.new.txt`];
  const [now, last] = [results.get(name), results.get(`.grading/${name}`)];
  if (!now || !last || areEqual(now, last)) {
    publishOver(results, name, bytes);
  } else if (!areEqual(last, bytes)) {
    const both = decode(now).includes("\uFFFD") ? undefined : merged(now, last, bytes);
    results.set(both ? name : fresh, both ?? bytes);
    results.set(`.grading/${name}`, bytes);
  }
  const clash = `${name}: you changed lines that have changed again. Yours stand; take what you want from ${fresh}, and delete that.`;
  return results.get(fresh) ? [clash] : [];
}

/**
 * Renames a student's files when their label changes, as it does when a student of the same name appears. All the files
 * are read before any is written, since one student's new label may be another's old one.
 * @param {Results} results
 * @param {{from: string, to: string}[]} changes
 * @param {string[]} exercises
 */
export function relabel(results, changes, exercises) {
  const endings = ["feedback.txt", "feedback.new.txt", ...exercises.map((name) => `${name}.wrong.svg`)];
  const moves = changes.flatMap(({ from, to }) =>
    [...endings.map((ending) => ["", ending]), [".grading/", "feedback.txt"]].map(([folder, ending]) => ({
      from: `${folder}${from}.${ending}`,
      to: `${folder}${to}.${ending}`,
      bytes: results.get(`${folder}${from}.${ending}`),
    })),
  );
  for (const { to, bytes } of moves) if (bytes) results.set(to, bytes);
  for (const { from, bytes } of moves)
    if (bytes && !moves.some((move) => move.bytes && move.to === from)) results.delete(from);
}
