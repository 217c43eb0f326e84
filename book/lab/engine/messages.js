// What the compiler and our own programs have to say, as data.
import { plainly } from "./advice.js";
import { tableAt } from "./files.js";

/**
 * @typedef {object} Message
 * @property {"error" | "warning" | "slip" | "cause" | "guess" | "change" | "summary"} kind
 * @property {string} text
 * @property {string} [file]
 * @property {number} [line]
 */

export const MESSAGES_TABLE = "messages.tsv";
const READERS_FILE = /^(chapters|answers|sketches)\//;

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

// The lines that quote the code may come between.
const USEFUL_NOTE = /(?: \[-W.*\])?\n(?: .*\n)*(?:.*: note: (did you mean '\w+'\?)|(the task asks for [^:\n]*):.*)/g;
const DIAGNOSTIC =
  /^(?:(?<file>[^\s:][^:\n]*):(?<line>\d+)(?::\d+)?: |[\w-]+: )?(?:fatal )?(?<kind>error|warning): (?:\d+\.o\S*: )?(?<text>.*?)(?: \[-[Wf].*\])?$/gm;

/**
 * Parses what clang and its linker print; nothing else does. It leaves out any warning that is not about the reader's
 * files, and all notes but two: a suggested spelling, and the declaration that a task asks for.
 * @param {string} log
 * @returns {Message[]}
 */
export function diagnosticsIn(log) {
  return [...log.replace(USEFUL_NOTE, "; $1$2").matchAll(DIAGNOSTIC)].flatMap(
    ({ groups: { file = "", line, kind, text } = {} }) =>
      kind === "error" || READERS_FILE.test(file)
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
 * Drops duplicates, since an error in a header is reported for each file that includes it.
 * @param {Message[]} messages
 */
export const distinct = (messages) => [...new Map(messages.map((it) => [spelt(it), it])).values()];

const MOST_IN_AN_EDITOR = 20;

/**
 * The messages that belong beside a line of code, each as one plain line.
 * @param {Message[]} messages
 */
export const forEditor = (messages) =>
  distinct(messages)
    .flatMap(({ kind, file = "", line, text }) =>
      line && kind !== "change" && READERS_FILE.test(file) ? [{ kind, file, line, text: plainly(text) }] : [],
    )
    .slice(0, MOST_IN_AN_EDITOR);
