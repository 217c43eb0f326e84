// What the compiler and our own programs have to say, as data.
import { tableAt } from "./files.js";

/**
 * @typedef {object} Message
 * @property {"error" | "warning" | "slip" | "guess" | "change" | "summary"} kind
 * @property {string} text
 * @property {string} [file]
 * @property {number} [line]
 */

export const MESSAGES_TABLE = "messages.tsv";

/**
 * @param {import("./files.js").Files} files as one of our programs left them
 * @returns {Message[]}
 */
export const recordedIn = (files) =>
  tableAt(files, MESSAGES_TABLE).map(([kind, file, line, text]) => ({
    kind: /** @type {Message["kind"]} */ (kind),
    file,
    line: Number(line),
    text,
  }));

const DIAGNOSTIC =
  /^(?:(?<file>[^\s:][^:\n]*):(?<line>\d+)(?::\d+)?: |[\w-]+: )?(?:fatal )?(?<kind>error|warning): (?:\d+\.o: )?(?<text>.*?)(?: \[-[Wf].*\])?$/gm;

/**
 * The one reader of what clang and its linker print. It leaves out their notes, and any warning
 * that is not about the reader's files.
 * @param {string} log
 * @returns {Message[]}
 */
export function diagnosticsIn(log) {
  return [...log.matchAll(DIAGNOSTIC)].flatMap(({ groups: { file = "", line, kind, text } = {} }) =>
    kind === "error" || /^(chapters|answers)\//.test(file)
      ? [{ kind: /** @type {Message["kind"]} */ (kind), file, line: Number(line ?? 0), text }]
      : [],
  );
}

/** @param {Message} message */
export const placeOf = ({ file, line }) => (file ? `${file}${line ? `:${line}` : ""}: ` : "");

/**
 * As a terminal would print it.
 * @param {Message} message
 */
export function spelt(message) {
  const { kind, text } = message;
  return `${placeOf(message)}${kind === "error" || kind === "warning" ? `${kind}: ` : ""}${text}`;
}

/**
 * A header that is compiled twice is complained of twice.
 * @param {Message[]} messages
 */
export const distinct = (messages) => [...new Map(messages.map((it) => [spelt(it), it])).values()];

const MOST_IN_AN_EDITOR = 20;

/**
 * Those that belong beside a line of code, each cut down to its first line.
 * @param {Message[]} messages
 */
export const forEditor = (messages) =>
  distinct(messages)
    .flatMap(({ kind, file = "", line, text }) =>
      line && kind !== "change" && /^(chapters|answers)\//.test(file)
        ? [{ kind, file, line, text: text.split("\n")[0] }]
        : [],
    )
    .slice(0, MOST_IN_AN_EDITOR);
