// The names that a sketch can use, read from sketch.h and the library's headers.
import { decode, only } from "./files.js";

/**
 * @typedef {object} Declaration
 * @property {string} name
 * @property {string} header
 * @property {"function" | "type" | "constant"} type
 * @property {string} [signature]
 * @property {string} [comment]
 */

const FUNCTION =
  /^((?:\/\/.*\n)*)(?:static inline |LIKE_PRINTF )?([a-z][\w ]*[ *](\w+)\([^(){};]*\)) ?[;{](?: +\/\/ (.*))?/gm;
const TYPE = /^((?:\/\/.*\n)*)(typedef (?:struct|enum) \{[^}]*\} (\w+);)/gm;

/**
 * @param {string} header
 * @param {string} text
 * @returns {Declaration[]}
 */
function declarationsIn(header, text) {
  /** @type {(type: Declaration["type"], found: string[]) => Declaration} */
  const declaration = (type, [, above, signature, name, beside]) => ({
    name,
    header,
    type,
    signature: type === "function" ? signature.replace(/\s+/g, " ") : signature,
    comment:
      beside ??
      above
        .replace(/\/\/ ?/g, "")
        .replace(/\s+/g, " ")
        .trim(),
  });
  const lists = (text.match(/\benum \{[^}]*/g) ?? []).join("").replace(/\/\/.*/g, "");
  const constants = [...lists.matchAll(/\b([A-Z]+_\w+)/g), ...text.matchAll(/^#define ([A-Z]\w+) \d/gm)];
  return [
    ...[...text.matchAll(TYPE)].map((found) => declaration("type", found)),
    ...[...text.matchAll(FUNCTION)].map((found) => declaration("function", found)),
    ...constants.map(([, name]) => /** @type {Declaration} */ ({ name, header, type: "constant" })),
  ].filter(({ comment }) => !comment?.startsWith("Internal"));
}

/** @param {import("./files.js").Files} files */
export function declarationsOf(files) {
  const headers = [...only(files, /\/sketch\.h$/), ...only(files, /^library\/.*\.h$/)];
  const all = headers.flatMap(([path, bytes]) => declarationsIn(path.split("/").pop() ?? "", decode(bytes)));
  return [...new Map(all.map((it) => [it.name, it])).values()];
}
