// Messages in a compiler's form, "file:line: error: text".

/** @typedef {{line: number, kind: "error" | "warning" | "slip", text: string}} Message */

/**
 * A compiler's log without its repeats, or its trail through our own headers.
 * @param {string} log
 */
export function tidied(log) {
  const lines = log.split("\n").filter((line) => /error: |^chapters\/.*:\d+(:\d+)?: (?!note)|^ {4}\S/.test(line));
  return [
    ...new Set(
      lines.map((line) => `${line.replace(/ \[-[Wf].*\]$/, "").replace(/^wasm-ld: (error: )\d+\.o: /, "$1")}\n`),
    ),
  ].join("");
}

/**
 * The messages in a compiler's log, and the beginners' sentences.
 * @param {string} log
 * @returns {(Message & {file: string})[]}
 */
export function messagesIn(log) {
  const found = log.matchAll(
    /^ *((?:chapters|answers)\/[^:\n]*):(\d+)(?::\d+)?: (?:(?:fatal )?(error|warning|note): )?(.*?)(?: \[-W.*\])?$/gm,
  );
  const messages = [...found].map(([, file, line, kind = "slip", text]) => ({ file, line: Number(line), kind, text }));
  const distinct = new Map(
    messages.filter(({ kind }) => kind !== "note").map((message) => [JSON.stringify(message), message]),
  );
  return /** @type {(Message & {file: string})[]} */ ([...distinct.values()].slice(0, 20));
}
