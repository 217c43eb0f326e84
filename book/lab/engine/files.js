// A project's files, in memory.
import { rowsOf } from "../../live/tables.js";

/** @typedef {Map<string, Uint8Array<ArrayBuffer>>} Files by path */

export const encode = (/** @type {string} */ text) => new TextEncoder().encode(text);

/** @param {Uint8Array} [bytes] */
export const decode = (bytes) => new TextDecoder().decode(bytes);

/**
 * @param {Files} files
 * @param {RegExp} paths
 * @returns {Files}
 */
export const only = (files, paths) => new Map([...files].filter(([path]) => paths.test(path)));

/**
 * Caches `read`, since the book's own files are consulted at every Run.
 * @template T
 * @param {(text: string) => T} read
 * @returns {(bytes?: Uint8Array) => T}
 */
export function readOnce(read) {
  const known = new WeakMap();
  return (bytes = new Uint8Array()) => {
    if (!known.has(bytes)) known.set(bytes, read(decode(bytes)));
    return known.get(bytes);
  };
}

const rowsIn = readOnce(rowsOf);

/**
 * @param {Files} files
 * @param {string} path
 */
export const tableAt = (files, path) => [...rowsIn(files.get(path))];

/** @typedef {{[name: string]: Tree | Uint8Array<ArrayBuffer>}} Tree */

/** @param {Files} files */
export function asTree(files) {
  /** @type {Tree} */
  const root = {};
  for (const [path, bytes] of files) {
    const folders = path.split("/");
    const name = folders.pop() ?? "";
    folders.reduce((tree, folder) => /** @type {Tree} */ (tree[folder] ??= {}), root)[name] = bytes;
  }
  return root;
}
