// From all the messages about code that does not compile, picks the one error to mend, and places it in the reader's
// own lines. An error in one listing is often reported only in another.
import { plainly } from "./advice.js";

/**
 * @typedef {import("./messages.js").Message} Message
 *
 * A listing or an answer that the reader has changed.
 * @typedef {object} Piece
 * @property {string} file
 * @property {number} line the number of its first line in the file
 * @property {string} text
 * @property {string} was
 */

const wordsOf = (/** @type {string} */ text) => [...(text.replace(/\/\/.*/g, "").match(/\b[a-z_]\w*/gi) ?? [])];

/** @type {(piece: Piece, message: {file?: string, line?: number}) => boolean} */
export const holds = ({ file, line, text }, { file: other, line: at = 0 }) =>
  file === other && at >= line && at < line + text.split("\n").length;

/**
 * The lines that the reader wrote. If the reader only deleted lines, the line where they were.
 * @param {Piece} piece
 */
function changedLines({ file, line, text, was }) {
  const old = was.split("\n");
  const lines = text.split("\n").map((code, i) => ({ file, line: line + i, code }));
  const written = lines.filter(({ code }) => code.trim() && !old.includes(code));
  return written.length ? written : [lines.find(({ code }, i) => code !== old[i]) ?? lines[lines.length - 1]];
}

/**
 * @param {Message} error at a line that the reader did not write
 * @param {Piece[]} pieces
 */
function lostName({ text }, pieces) {
  const [, name] = /(?:undeclared \w+|member named|type name|undefined symbol:) '?(\w+)/.exec(text) ?? [];
  const lostALine = (/** @type {Piece} */ { text: now, was }) =>
    was.split("\n").some((line) => wordsOf(line).includes(name) && !now.split("\n").includes(line));
  const piece = pieces.find(lostALine);
  if (!piece) return;
  const lines = changedLines(piece);
  const old = wordsOf(piece.was);
  const fresh = lines.flatMap((at) => wordsOf(at.code).flatMap((word) => (old.includes(word) ? [] : [{ at, word }])));
  const misspelt = fresh.find(({ word }) => text.includes(`did you mean '${word}'`));
  const remedy = misspelt ? `Write ${name} in place of ${misspelt.word}.` : "Declare it again, under that name.";
  const { at = lines[0] } = misspelt ?? fresh[0] ?? {};
  return { ...at, text: `Other lines use the name ${name}, which is no longer declared here. ${remedy}` };
}

/**
 * @param {Message} error at a line that the reader did not write
 * @param {Piece[]} pieces
 */
function takenName({ text }, pieces) {
  const [, name] = /^redefinition of '(\w+)'/.exec(text) ?? [];
  const at = pieces.flatMap(changedLines).find(({ code }) => wordsOf(code).includes(name));
  return at && { ...at, text: `The name ${name} is declared again further on. Choose another name here.` };
}

/**
 * @param {Message} error outside all of the pieces
 * @param {Piece[]} pieces
 */
function likeliestLine(error, pieces) {
  const named = wordsOf(error.text);
  const likeness = (/** @type {string} */ code) => new Set(wordsOf(code).filter((word) => named.includes(word))).size;
  const [at] = pieces.flatMap(changedLines).sort((a, b) => likeness(b.code) - likeness(a.code));
  const isInABook = error.file?.startsWith("chapters/");
  const opening = isInABook ? `This change does not fit ${error.file}:${error.line}. There: ` : "";
  return { ...at, text: opening + plainly(error.text) };
}

/**
 * The line that declares the name inside braces, counted from 1, or 0 if there is none.
 * @type {(name: string, text: string) => number}
 */
export const lineDeclaring = (name, text) =>
  text.split("\n").findIndex((line) => RegExp(`^(\\s+|.*[{(] *)(?!return|else)\\w+ ${name}\\s*[=;[]`).test(line)) + 1;

/**
 * @param {Message} error
 * @param {Piece[]} pieces
 */
function outOfReach(error, pieces) {
  const [, name] = /^use of undeclared identifier '(\w+)'/.exec(error.text) ?? [];
  const piece = name ? pieces.find((it) => holds(it, error)) : undefined;
  const line = piece && lineDeclaring(name, piece.text);
  if (!line) return;
  const text = `${name} exists only from line ${line} to the end of the braces or the loop around that line. Move its declaration above, and outside those.`;
  return { ...error, text };
}

/**
 * When a row of values lacks its comma, the compiler reports the error only at the next row.
 * @param {Message} error
 * @param {Piece[]} pieces
 */
function lostComma(error, pieces) {
  const piece = pieces.find((it) => holds(it, error));
  if (!piece || !error.text.startsWith("expected '}'")) return;
  const lines = piece.text.split("\n").map((text) => text.replace(/\/\/.*/, "").trim());
  const above = lines.slice(0, (error.line ?? 0) - piece.line);
  while (above.at(-1) === "") above.pop();
  if (!/[\w.)}]$/.test(above.at(-1) ?? "")) return;
  return { file: piece.file, line: piece.line + above.length - 1, text: "A comma is missing at the end of this line." };
}

/**
 * @param {Message[]} messages
 * @param {Piece[]} pieces the likeliest first
 * @returns {{file?: string, line?: number, text: string} | undefined}
 */
function find(messages, pieces) {
  const ofKind = (/** @type {Message["kind"]} */ wanted) => messages.filter(({ kind }) => kind === wanted);
  const [[cause], [error]] = [ofKind("cause"), ofKind("error")];
  if (cause || !error || !pieces.length) return cause ?? error;

  const written = pieces.flatMap(changedLines);
  const isWritten = (/** @type {Message} */ { file, line }) =>
    written.some((it) => it.file === file && it.line === line);
  const plainCause = lostComma(error, pieces) ?? outOfReach(error, pieces);
  if (plainCause) return plainCause;
  const guess = /^expected /.test(error.text) && ofKind("guess").find(isWritten);
  if (guess) return { ...guess, text: plainly(guess.text) };
  const slip = ofKind("slip").find(({ file, line }) => file === error.file && line === error.line);
  if (slip && (slip.text.startsWith("C cannot") || /^invalid operands|character/.test(error.text))) return slip;

  const spreads = ofKind("error").some((other) => other.text === error.text && !isWritten(other));
  const traced = spreads ? (lostName(error, pieces) ?? takenName(error, pieces)) : undefined;
  if (traced) return traced;
  return pieces.some((piece) => holds(piece, error))
    ? { ...error, text: plainly(error.text) }
    : likeliestLine(error, pieces);
}

/**
 * @param {Message[]} messages
 * @param {Piece[]} pieces the likeliest first
 * @returns {Message | undefined}
 */
export function firstThingToMend(messages, pieces) {
  const found = find(messages, pieces);
  return found && { kind: "error", file: found.file, line: found.line, text: found.text };
}
