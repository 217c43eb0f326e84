// Finds the figures that depend on a listing: those of each example that contains the listing's lines, or calls code
// that contains them.
import { recordsOf, testsIn } from "./book.js";
import { decode, only, tableAt } from "./files.js";

/**
 * A top-level function, type or variable.
 * @typedef {{names: string[], uses: Set<string>, places: Set<string>}} Definition
 */

const wordsOf = (/** @type {string} */ code) => [...(code.match(/\b[a-z_]\w*/gi) ?? [])];

/** @param {string} code of one definition */
function namesDefinedBy(code) {
  if (code.startsWith("#")) return code.startsWith("#define") ? wordsOf(code).slice(1, 2) : [];
  if (/^(typedef )?enum\b/.test(code)) return wordsOf(code).filter((word) => !/^(typedef|enum)$/.test(word));
  if (code.startsWith("typedef")) return wordsOf(code).slice(-1);
  const head = wordsOf(code.split(/[([{=;]/)[0]);
  return head.length > 1 ? head.slice(-1) : []; // EXAMPLE(name) has no type before it, and nothing calls it
}

/**
 * @param {string} source as tangled, with its #line directives
 * @returns {Definition[]}
 */
function definitionsIn(source) {
  const definitions = [];
  let [file, line, depth, code] = ["", 0, 0, ""];
  let places = new Set();
  for (const text of source.split("\n")) {
    const directive = /^\s*#line (\d+) "(.*)"/.exec(text);
    if (directive) {
      [line, file] = [Number(directive[1]), directive[2]];
      continue;
    }
    const bare = text.replace(/extern "C" \{|"(\\.|[^"])*"|'(\\.|[^'])'|\/\/.*/g, "").trim();
    places.add(`${file}:${line++}`);
    code = `${code} ${bare}`.trim();
    depth = Math.max(0, depth + bare.split("{").length - bare.split("}").length);
    if (depth || !/^#.*[^\\]$|[;}]$/.test(code)) continue;
    definitions.push({ names: namesDefinedBy(code), uses: new Set(wordsOf(code)), places });
    [code, places] = ["", new Set()];
  }
  return definitions;
}

/**
 * @param {Definition[]} definitions
 * @param {string[]} places
 */
function reachedFrom(definitions, places) {
  const reached = new Set(definitions.filter((it) => places.some((place) => it.places.has(place))));
  for (const { names } of reached) {
    for (const user of definitions) if (names.some((name) => user.uses.has(name))) reached.add(user);
  }
  return [...reached];
}

/**
 * @param {import("./listings.js").Listing} listing
 * @param {import("./files.js").Files} files as the book was built
 * @returns {string[]} the names of the scenes, and each sketch as `sketches/NAME.c`
 */
export function scenesFedBy({ file, line, length }, files) {
  const places = Array.from({ length }, (_, i) => `${file}:${line + 1 + i}`);
  const shared = [...only(files, /^build\/c\/(lib\/.*|tests\/.*\.h)$/).values()].map(decode).flatMap(definitionsIn);
  const sketches = [...only(files, /^build\/c\/sketches\/.*\.c$/)].flatMap(([path, bytes]) => {
    const own = definitionsIn(decode(bytes));
    return reachedFrom([...shared, ...own], places).some((it) => own.includes(it))
      ? [path.slice("build/c/".length)]
      : [];
  });
  const fed = testsIn(files).flatMap((test) => {
    const scenes = tableAt(files, recordsOf(test)).filter(([kind]) => kind === "scene");
    const own = scenes.length ? definitionsIn(decode(files.get(`build/c/tests/${test}.c`))) : [];
    const reached = reachedFrom([...shared, ...own], places);
    const isReached = (/** @type {string} */ place) => reached.some((it) => it.places.has(place));
    return scenes.flatMap(([, , home, at, name]) => (isReached(`${home}:${at}`) ? [name] : []));
  });
  return [...sketches, ...fed];
}
