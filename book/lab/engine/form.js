// Reads and changes the entries of a form, in the format of ../../questions/form.c.

const INDENT = "    ";
const ENTRY = /^(?! {4}) *((?:seed|numbers|shown|answer|why|prediction|result|edit)(?: +\d+)?) *=(.*)$/i;

export const isForm = (/** @type {string} */ text) => text.startsWith("# Exercise ");

/**
 * @param {string[]} lines
 * @returns {{key: string, lines: number[], text: string}[]} each with the places of its lines
 */
function entriesOf(lines) {
  /** @type {ReturnType<typeof entriesOf>} */
  const entries = [];
  for (const [index, line] of lines.entries()) {
    const [, key, text] = ENTRY.exec(line) ?? [];
    const last = entries.at(-1);
    if (key) {
      entries.push({ key: key.toLowerCase().replace(/ +/, " "), lines: [index], text });
    } else if (last && !line.startsWith("#")) {
      if (line) last.lines.push(index);
      last.text += `\n${line.startsWith(INDENT) ? line.slice(INDENT.length) : line}`;
    }
  }
  return entries;
}

/**
 * The last entry of this key that is not empty.
 * @param {string} form
 * @param {string} key
 */
export const valueIn = (form, key) =>
  entriesOf(form.split("\n"))
    .filter((entry) => entry.key === key && entry.text.trim())
    .at(-1)
    ?.text.trim() ?? "";

/**
 * @param {string} form
 * @param {string} key
 * @param {string} value
 */
export function withValue(form, key, value) {
  const lines = form.trimEnd().split("\n");
  const old = entriesOf(lines).flatMap((entry) => (entry.key === key ? entry.lines : []));
  const entry = `${key} = ${value.trim().replaceAll("\n", `\n${INDENT}`)}`;
  const kept = lines.flatMap((line, index) => (index === old[0] ? [entry] : old.includes(index) ? [] : [line]));
  return `${[...kept, ...(old.length ? [] : [entry])].join("\n")}\n`;
}

/** @type {(form: string, lines?: string) => string} */
export const withAddition = (form, lines) => (lines ? `${form.trimEnd()}\n\n${lines}` : form);

/** The question and the reader's entries, without what is there for a program or a terminal. */
export const readably = (/** @type {string} */ form) =>
  form
    .replace(/^(# (Exercise |Write |Why\? |The (listing|exercise) )|seed =|numbers =|shown =).*\n/gm, "")
    .replace(/^# /gm, "")
    .replace(/\n{2,}/g, "\n")
    .trim();

/** Whether the reader has put anything in it. */
export const isFilledIn = (/** @type {string} */ form) =>
  entriesOf(form.split("\n")).some(({ key, text }) => key !== "seed" && key !== "numbers" && text.trim());
