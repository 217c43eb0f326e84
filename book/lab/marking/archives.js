// Reads and writes zips.
import { unzipSync, zipSync } from "fflate";
import { byCode } from "./names.js";

export const MEBIBYTE = 1 << 20;
export const MOST_FILES = 50000;
export const DAMAGED = "cannot be unpacked: it is damaged, locked, or names a place outside itself";
export const TOO_MANY = "is over the limit of 50,000 files";
export const tooLarge = (/** @type {number} */ mebibytes) => `unpacks past the limit of ${mebibytes} MiB`;

/**
 * @typedef {Uint8Array<ArrayBuffer>} Bytes
 *
 * @typedef {object} Entry
 * @property {string} path
 * @property {"file" | "folder" | "other"} kind a link is "other", so no upload can point at a solution
 * @property {number} size
 * @property {number} time when it was changed, or 0
 * @property {() => Promise<Bytes>} read
 */

/** An archive that is refused. The message continues a sentence that begins with the archive's name. */
export class Unopened extends Error {}

/**
 * @param {string} path
 * @param {Bytes} bytes
 * @returns {Entry}
 */
export const entryOf = (path, bytes) => ({ path, kind: "file", size: bytes.length, time: 0, read: async () => bytes });

/** macOS writes names in UTF-8 without saying so, and Windows may put a backslash between folders. */
function pathIn(/** @type {string} */ name) {
  const isBytes = [...name].every((letter) => letter <= "\xFF");
  const asUtf8 = new TextDecoder().decode(Uint8Array.from(name, (letter) => letter.charCodeAt(0)));
  return (isBytes && !asUtf8.includes("\uFFFD") ? asUtf8 : name).replaceAll("\\", "/").replace(/^(\.?\/)+/, "");
}

/**
 * No file is unpacked past the size that the zip states for it, so the limit holds for a zip that lies.
 * @param {Bytes} zip
 * @param {number} mebibytes
 * @returns {Entry[]}
 */
export function readZip(zip, mebibytes) {
  let [count, size] = [0, 0];
  /** @type {import("fflate").UnzipFileFilter} */
  const filter = (file) => {
    if (++count > MOST_FILES) throw new Unopened(TOO_MANY);
    if ((size += Math.max(file.originalSize, file.size)) > mebibytes * MEBIBYTE)
      throw new Unopened(tooLarge(mebibytes));
    if (pathIn(file.name).split("/").includes("..")) throw new Unopened(DAMAGED);
    return true;
  };
  try {
    return Object.entries(unzipSync(zip, { filter })).map(([name, bytes]) => {
      const entry = entryOf(pathIn(name).replace(/\/$/, ""), /** @type {Bytes} */ (bytes));
      return /[/\\]$/.test(name) ? { ...entry, kind: "folder" } : entry;
    });
  } catch (error) {
    throw error instanceof Unopened ? error : new Unopened(DAMAGED, { cause: error });
  }
}

/**
 * The same files give the same bytes.
 * @param {Iterable<[string, Uint8Array]>} files
 */
export const writeZip = (files) =>
  /** @type {Bytes} */ (
    zipSync(Object.fromEntries([...files].sort(([a], [b]) => byCode(a, b))), { mtime: new Date(2000, 0, 1) })
  );
