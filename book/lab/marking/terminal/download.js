// Opens what CLASS= names, and decides where its results go.
import * as fs from "node:fs";
import { basename, dirname } from "node:path";
import { decode } from "../../engine/files.js";
import { Unopened } from "../archives.js";
import { ARCHIVE, RESULT } from "../names.js";
import { rosterOf, withoutWrapping } from "../roster.js";
import { entriesIn, ResultsFolder, unpack } from "./disk.js";

const MOST_MEBIBYTES = 2048;

/**
 * A marking that the page saved holds its results too. They are taken only into a folder that has none.
 * @param {string} unpacked
 * @param {ResultsFolder} results
 */
function takeSavedResults(unpacked, results) {
  if (!fs.existsSync(`${unpacked}/.grading/cells.tsv`)) return [];
  const saved = new ResultsFolder(unpacked);
  const stamp = ".grading/saved.json";
  if (results.get("grades.csv")) {
    const isTheOneTaken = decode(saved.get(stamp)) === decode(results.get(stamp));
    const advice = "To go on from the marks in the archive, name a new folder with RESULTS=.";
    return isTheOneTaken
      ? []
      : [`${results.path} has marks already, so those saved in the archive were not used. ${advice}`];
  }
  const kept = entriesIn(`${unpacked}/.grading`, ".grading/");
  for (const { path, kind } of [...entriesIn(unpacked), ...kept]) {
    const bytes = kind === "file" && RESULT.test(path) && saved.get(path);
    if (bytes && !/\/.*\//.test(path)) results.set(path, bytes);
  }
  return [];
}

/**
 * A browser calls a second download "week (1).zip". It may be the same assignment, or the next.
 * @param {ResultsFolder} results
 */
function marksBeside({ path }) {
  if (fs.existsSync(`${path}/grades.csv`)) return [];
  const stemOf = (/** @type {string} */ name) => name.replace(/ ?\(\d+\)$/, "");
  const siblings = fs.readdirSync(dirname(path)).filter((name) => stemOf(name) === stemOf(basename(path)));
  return siblings
    .map((name) => new ResultsFolder(`${dirname(path)}/${name}`))
    .filter((other) => other.get("grades.csv"))
    .map(
      ({ path: other }) =>
        `${other} holds an earlier marking, and none of your edits there are here. If this is a later download of the same assignment, grade it again with RESULTS='${other.replaceAll("'", "'\\''")}'.`,
    );
}

/**
 * @param {string} path of a folder or an archive
 * @param {string | undefined} resultsPath
 * @param {string} scratch
 */
export function openClass(path, resultsPath, scratch) {
  const about = fs.statSync(path, { throwIfNoEntry: false });
  const isArchive = Boolean(about?.isFile() && ARCHIVE.test(path));
  if (!isArchive && !about?.isDirectory()) throw new Error(`${path} is not a folder or an archive`);
  const folder = isArchive ? `${scratch}/download` : path;
  try {
    if (isArchive) unpack(fs.realpathSync(path), folder, MOST_MEBIBYTES);
  } catch (error) {
    throw error instanceof Unopened ? new Error(`${path} ${error.message}`) : error;
  }
  const roster = rosterOf(withoutWrapping(entriesIn(folder), isArchive));
  if (!roster.students.length)
    throw new Error(`${path} holds no student's folder, and no file named as Moodle or Canvas names them`);

  const results = new ResultsFolder(resultsPath || (isArchive ? path.replace(ARCHIVE, "") : path));
  fs.mkdirSync(results.path, { recursive: true });
  fs.accessSync(results.path, fs.constants.W_OK);
  const needs = isArchive ? takeSavedResults(folder, results) : [];
  return { roster, results, needs: [...needs, ...(resultsPath ? [] : marksBeside(results))] };
}
