// What a teacher should know of a class. None of it changes a mark.
import { encode } from "../engine/files.js";

/**
 * @typedef {import("./judging.js").Marked} Marked
 * @typedef {{marked: Marked[], column: string, text: string}} Concern
 */

/** The C of an answer in either form, without its comments, its includes and its spacing. */
export function bareCode(/** @type {string} */ text) {
  const lines = text.replace(/\r\n?/g, "\n");
  const chunks = [...lines.matchAll(/^<<(?!solutions\/).*>>=[ \t]*\n([^]*?)(?=^@(?:\s|$)|(?![^]))/gm)].map(
    ([, code]) => code,
  );
  const code = chunks.length ? chunks.join("\n") : lines;
  return encode(code.replace(/\/\/.*|\/\*[^]*?(\*\/|$)|^[ \t]*#[ \t]*include.*/gm, "").replace(/@(?=<<|>>)|\s+/g, ""));
}

/**
 * @param {Marked[]} everyone
 * @param {import("./columns.js").Column} column
 * @param {import("./judging.js").Host} host
 * @returns {Promise<Concern[]>}
 */
export async function concernsAbout(everyone, { name: column }, host) {
  /** @type {Map<string, Marked[]>} */
  const sameBytes = new Map();
  /** @type {[Marked[], Marked[]]} */
  const [printed, unsound] = [[], []];
  for (const marked of everyone) {
    const { file, verdict } = marked.findings.get(column) ?? {};
    if (!file?.digest || verdict?.outcome === "unattempted") continue;
    sameBytes.set(file.digest, [...(sameBytes.get(file.digest) ?? []), marked]);
    if (verdict?.failsFreshTrials) unsound.push(marked);
    if (verdict?.outcome === "passed" && (await host.digest(bareCode(file.text))) === host.solutions.get(column))
      printed.push(marked);
  }
  const concerns = [
    { marked: unsound, text: "passes the known trials, but fails fresh ones" },
    { marked: printed, text: "is the printed solution, but for comments and spacing" },
    ...[...sameBytes.values()]
      .filter((group) => group.length > 1)
      .map((marked) => ({ marked, text: "is the same file, byte for byte" })),
  ];
  return concerns.filter(({ marked }) => marked.length).map((concern) => ({ ...concern, column }));
}

/** @param {Concern} concern */
export const inWords = ({ marked, column, text }) =>
  `${column} ${text}: ${marked.map(({ student }) => student.label).join("; ")}.`;

/**
 * @param {Marked[]} everyone
 * @returns {{mistakes: [text: string, count: number][], idle: number}} the commonest first
 */
export function tallyOf(everyone) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  let idle = 0;
  for (const [column, { verdict, mark }] of everyone.flatMap(({ findings }) => [...findings])) {
    const isNamedInWords = verdict.mistake && !verdict.label.includes(verdict.mistake);
    const text = `${column}: ${verdict.label}${isNamedInWords ? ` (${verdict.mistake})` : ""}`;
    if (verdict.outcome === "failed") counts.set(text, (counts.get(text) ?? 0) + 1);
    if (verdict.outcome === "unattempted" && mark) idle++;
  }
  return { mistakes: [...counts].sort().sort(([, a], [, b]) => b - a), idle };
}
