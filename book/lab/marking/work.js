// Finds the answers and the sketches among one student's uploads.
import { fileOf } from "../engine/answer-file.js";
import { decode, encode } from "../engine/files.js";
import { entryOf, MEBIBYTE, readZip, Unopened } from "./archives.js";
import { ARCHIVE, lastPartOf, printable, readName } from "./names.js";

/**
 * @typedef {import("./archives.js").Entry} Entry
 * @typedef {(archive: import("./archives.js").Bytes, mebibytes: number) => Promise<Entry[]>} Unpack
 *
 * @typedef {object} Origin how a file arrived, which helps to decide which file is the latest
 * @property {number} upload Canvas's number
 * @property {number} archiveVersion the numbers added to the names of the archives round it
 * @property {number} archives how many archives enclose it
 *
 * @typedef {Origin & {entry: Entry, shownAs: string, version: number, place: number, depth: number}} Answer
 * @typedef {{text: string, mayBeAnAnswer: boolean, entry?: Entry}} Stray a file that is not marked
 */

const MOST_ARCHIVES = 2;
const MOST_FOLDERS = 12;
const MEBIBYTES = { archive: 64, record: 16 };
/** Ranks where an answer was found. A chapter's starter ranks lowest, and the copy in work.json next. */
const PLACE = { chapters: 0, record: 1, loose: 2, answers: 3 };

const NO_WORK =
  /^(makefile|readme.*|license.*|compile_flags\.txt|thumbs\.db|desktop\.ini|a\.out|\..*|.*(~|\.bak|\.o|\.wrong\.svg|\.json))$/i;
const NOT_THEIRS = /(^|\/)(\.[^/]*|__MACOSX|tangled|chapters\/solutions|tests\/exercises)(\/|$)/;
const DOCUMENT = /\.(pdf|txt|md|rtf|docx?|odt|pages|png|jpe?g|gif|heic|svg|mp4|mov)$/i;
const GIVEN_PAGE = /<script>playSketch\((\[.*\])\)<\/script>\s*$/;

/** @type {((answer: Answer) => number)[]} sort keys, each of which breaks the ties of those before it */
const LATENESS = [
  ({ place }) => Math.min(place, PLACE.record),
  ({ upload }) => upload,
  ({ archiveVersion }) => archiveVersion,
  ({ version }) => version,
  ({ place }) => place,
  ({ depth }) => -depth,
  ({ entry }) => Math.floor(entry.time / 1000),
];

/** @type {(a: Answer, b: Answer) => number} */
const latestFirst = (a, b) => LATENESS.map((measure) => measure(b) - measure(a)).find(Boolean) ?? 0;

/** If a student hands in the whole workbook, this drops the workbook's own folders beside chapters/. */
function withoutTheWorkbook(/** @type {Entry[]} */ entries) {
  const homes = new Set(entries.flatMap(({ path }) => /^(.*\/|)chapters\//.exec(path)?.[1] ?? []));
  const folders = [...homes].flatMap((home) => ["book", "build", "figures", "tests"].map((name) => `${home}${name}/`));
  return entries.filter(({ path }) => !NOT_THEIRS.test(path) && !folders.some((folder) => path.startsWith(folder)));
}

export class Work {
  /** @type {Map<string, Answer[]>} by exercise, the latest first */
  answers = new Map();
  /** @type {Stray[]} */
  strays = [];
  /** @type {{name: string, read: () => Promise<{source: string} | {packed: string}>}[]} */
  sketches = [];

  /**
   * @param {Set<string>} exercises all of the book's, chosen or not
   * @param {Unpack} unpackOther for an archive that is not a zip
   */
  constructor(exercises, unpackOther) {
    this.exercises = exercises;
    this.unpackOther = unpackOther;
  }

  /** @param {import("./roster.js").Upload[]} uploads */
  async gather(uploads) {
    for (const { name, shownAs, number, entries } of uploads) {
      const inside = entries.map((entry) => ({ ...entry, path: entry.path.slice(name.length + 1) }));
      await this.addAll(inside, shownAs, { upload: number, archiveVersion: 0, archives: 0 });
    }
    for (const answers of this.answers.values()) answers.sort(latestFirst);
    return this;
  }

  /** @type {(shownAs: string, why: string) => void} */
  addStray = (shownAs, why) => void this.strays.push({ text: `${printable(shownAs)} ${why}`, mayBeAnAnswer: true });

  /**
   * @param {Entry[]} entries with their paths inside an upload or an archive
   * @param {string} within the name of that upload or archive
   * @param {Origin} origin
   */
  async addAll(entries, within, origin) {
    /** @type {Set<string>} */
    const tooDeep = new Set();
    for (const entry of withoutTheWorkbook(entries)) {
      const parts = entry.path.split("/").filter(Boolean);
      const shownAs = [within, ...parts.slice(0, MOST_FOLDERS)].filter(Boolean).join("/");
      if (parts.length > MOST_FOLDERS) tooDeep.add(shownAs);
      else if (entry.kind !== "folder") await this.add(entry, shownAs, parts.length, origin);
    }
    for (const folder of tooDeep) this.addStray(folder, `is nested past the limit of ${MOST_FOLDERS} folders`);
  }

  /**
   * @param {Entry} entry
   * @param {string} shownAs
   * @param {number} depth
   * @param {Origin} origin
   */
  async add(entry, shownAs, depth, origin) {
    const name = lastPartOf(shownAs);
    const { stem, version } = readName(name, this.exercises);
    const isIn = (/** @type {string} */ folder) => `/${shownAs.toLowerCase()}`.includes(`/${folder}/`);
    const place = isIn("chapters") ? PLACE.chapters : isIn("answers") ? PLACE.answers : PLACE.loose;
    const found = { ...origin, entry, shownAs: printable(shownAs), version, place, depth };
    const isWork = place !== PLACE.chapters && !NO_WORK.test(name);

    if (entry.kind !== "file") return void (isWork && this.addStray(shownAs, "is not an ordinary file"));
    if (isIn("sketches")) return void (/\.c$/i.test(name) && this.addSketch(name, entry));
    if (ARCHIVE.test(name)) return this.addArchive(found);
    if (/\.(nw|c|txt)$/i.test(name) && this.exercises.has(stem)) return this.addAnswer(stem, found);
    if (/\.json$/i.test(name) && stem === "work") return this.addRecord(found);
    if (/\.html?$/i.test(name) && (await this.addGivenPage(name, entry))) return;
    const text = `${printable(shownAs)} is not named as an answer`;
    if (isWork)
      this.strays.push({ text, mayBeAnAnswer: !DOCUMENT.test(name), entry: { ...entry, path: printable(name) } });
  }

  /** @type {(exercise: string, answer: Answer) => void} */
  addAnswer = (exercise, answer) => void this.answers.set(exercise, [...(this.answers.get(exercise) ?? []), answer]);

  /** @type {(name: string, entry: Entry) => void} */
  addSketch(name, entry) {
    if (entry.size > MEBIBYTE || this.sketches.some((sketch) => sketch.name === name)) return;
    this.sketches.push({ name, read: async () => ({ source: decode(await entry.read()) }) });
  }

  /**
   * Only its source is taken. The page itself is never opened, since a student may have changed its script.
   * @param {string} name
   * @param {Entry} entry
   */
  async addGivenPage(name, entry) {
    const isSmall = entry.size <= MEBIBYTES.record * MEBIBYTE;
    const [, parts] =
      (isSmall &&
        GIVEN_PAGE.exec(
          decode(await entry.read())
            .trimEnd()
            .split("\n")
            .pop() ?? "",
        )) ||
      [];
    if (parts) this.sketches.push({ name, read: async () => ({ packed: JSON.parse(parts)[1] }) });
    return Boolean(parts);
  }

  /** @param {Answer} archive */
  async addArchive({ entry, shownAs, upload, archiveVersion, archives, version }) {
    if (archives >= MOST_ARCHIVES)
      return this.addStray(shownAs, `is an archive nested past the limit of ${MOST_ARCHIVES}`);
    if (entry.size > MEBIBYTES.archive * MEBIBYTE)
      return this.addStray(shownAs, `is over the limit of ${MEBIBYTES.archive} MiB`);
    try {
      const bytes = await entry.read();
      const entries = await (decode(bytes.subarray(0, 2)) === "PK" ? readZip : this.unpackOther)(
        bytes,
        MEBIBYTES.archive,
      );
      await this.addAll(entries, shownAs, { upload, archiveVersion: archiveVersion + version, archives: archives + 1 });
    } catch (error) {
      if (!(error instanceof Unopened)) throw error;
      this.addStray(shownAs, error.message);
    }
  }

  /**
   * Reads work.json, the browser's record of the work. Only its texts are used, never its claims of a pass.
   * @param {Answer} record
   */
  async addRecord(record) {
    const { entry, shownAs } = record;
    /** @type {[string, {text?: unknown}][]} */
    let pieces;
    try {
      if (entry.size > MEBIBYTES.record * MEBIBYTE) throw new RangeError();
      pieces = Object.entries(JSON.parse(decode(await entry.read())).work);
    } catch {
      return this.addStray(shownAs, "is damaged, or too large to read");
    }
    for (const [key, piece] of pieces) {
      const [kind, name] = key.split("/");
      if (typeof piece?.text !== "string") continue;
      const file = entryOf(fileOf(name, piece.text), encode(piece.text));
      if (kind === "answer" && this.exercises.has(name))
        this.addAnswer(name, {
          ...record,
          entry: file,
          shownAs: `${shownAs}/${lastPartOf(file.path)}`,
          place: PLACE.record,
        });
    }
  }
}

/** Whether the student put it there, so that they should be told if it is passed over. */
export const isUploaded = (/** @type {Answer} */ { place }) => place >= PLACE.loose;
