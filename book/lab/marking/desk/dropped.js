// Reads what the teacher drops on the page: downloads, folders, and a saved marking.
import { entryOf, MEBIBYTE, MOST_FILES, readZip, TOO_MANY, Unopened } from "../archives.js";
import { ARCHIVE, RESULT } from "../names.js";
import { withoutWrapping } from "../roster.js";

/**
 * @typedef {import("../archives.js").Entry} Entry
 * @typedef {{path: string, file: File}} Dropped a path with a / is inside a folder
 * @typedef {{work: Entry[], results: Map<string, import("../archives.js").Bytes>}} Source
 */

export const MOST_MEBIBYTES = 256;

/** @type {(path: string, file: File) => Entry} */
const entryFor = (path, file) => ({
  path,
  kind: "file",
  size: file.size,
  time: file.lastModified,
  read: async () => new Uint8Array(await file.arrayBuffer()),
});

/**
 * @param {FileSystemEntry} item
 * @param {Dropped[]} found
 */
async function walk(item, found) {
  if (found.length > MOST_FILES) return;
  if (item.isFile) {
    const file = await new Promise((resolve, reject) =>
      /** @type {FileSystemFileEntry} */ (item).file(resolve, reject),
    );
    return void found.push({ path: item.fullPath.slice(1), file });
  }
  if (item.name === ".git") return void found.push({ path: item.fullPath.slice(1), file: new File([], "") });
  const reader = /** @type {FileSystemDirectoryEntry} */ (item).createReader();
  /** @type {() => Promise<FileSystemEntry[]>} */
  const more = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let items; (items = await more()).length;) for (const inner of items) await walk(inner, found);
}

/** @param {DataTransfer} transfer */
export async function droppedIn({ items, files }) {
  const tops = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  /** @type {Dropped[]} */
  const found = [];
  for (const top of tops) await walk(top, found);
  return tops.length ? found : chosenIn(files);
}

/** @param {FileList | null} files */
export const chosenIn = (files) =>
  [...(files ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file }));

/**
 * @param {Entry[]} entries
 * @param {boolean} wasZipped
 * @returns {Promise<Source>}
 */
async function sourceOf(entries, wasZipped) {
  const isResult = (/** @type {Entry} */ { path }) => RESULT.test(path) || path === ".grading";
  const results = new Map();
  if (entries.some(({ path }) => path === "grades.csv"))
    for (const { path, kind, read } of entries.filter(isResult)) if (kind === "file") results.set(path, await read());
  return {
    results,
    work: withoutWrapping(
      entries.filter((entry) => !isResult(entry)),
      wasZipped,
    ),
  };
}

/** @param {File} file */
async function sourceInZip(file) {
  if (!/\.zip$/i.test(file.name)) throw new Unopened("is not a zip. Unpack it and drop its folder, or use make grade");
  const bytes = await entryFor("", file).read();
  const entries = readZip(bytes, MOST_MEBIBYTES);
  const isOneStudents = entries.some(({ path }) => path === "work.json");
  return isOneStudents ? sourceOf([entryOf(file.name, bytes)], false) : sourceOf(entries, true);
}

/**
 * Each zip and each folder is a source, and so are the loose files together.
 * @param {Dropped[]} dropped
 * @returns {Promise<Source[]>}
 */
export async function sourcesIn(dropped) {
  if (dropped.length > MOST_FILES) throw new Error(`That ${TOO_MANY}.`);
  if (dropped.reduce((sum, { file }) => sum + file.size, 0) > MOST_MEBIBYTES * MEBIBYTE)
    throw new Error(`That is over this page’s limit of ${MOST_MEBIBYTES} MiB. make grade takes up to 2 GiB.`);
  /** @type {Map<string, Entry[]>} by folder */
  const groups = new Map();
  const sources = [];
  for (const { path, file } of dropped) {
    const folder = path.slice(0, path.indexOf("/") + 1);
    if (!folder && RESULT.test(path))
      throw new Error(`${path} alone is not a marking. Drop the zip that “Save the marking” gave, or a graded folder.`);
    if (!folder && ARCHIVE.test(path)) {
      const explain = (/** @type {Error} */ error) => Promise.reject(new Error(`${path} ${error.message}.`));
      sources.push(await sourceInZip(file).catch(explain));
    } else {
      if (!groups.has(folder)) groups.set(folder, []);
      groups.get(folder)?.push(entryFor(path.slice(folder.length), file));
    }
  }
  for (const entries of groups.values()) sources.push(await sourceOf(entries, false));
  return sources;
}
