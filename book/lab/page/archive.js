// The reader's work as files: a zip that `make grade` marks, and a tweaked chapter.
import { unzipSync, zipSync } from "fflate";
import { element } from "../../live/dom.js";
import { fileOf, MOST_BYTES } from "../engine/answer.js";
import { Book } from "../engine/book.js";
import { decode, encode } from "../engine/files.js";
import { Layout } from "../engine/listings.js";
import { COURSE, isWork } from "./store.js";
import { editsOf } from "./tweaks.js";
import { replaceWork, tell } from "./widgets.js";

const MOST_ZIP_BYTES = 16 << 20;
const ANSWER = /(?:^|\/)answers\/([a-z0-9-]+)\.(c|nw)$/;
const PIECE = /^(answer|listing|point)\//; // the other keys are this browser's own
const WORK = /(^|\/)work\.json$/;

/** @type {(name: string, bytes: Uint8Array) => void} */
function save(name, bytes) {
  element("a", {
    href: URL.createObjectURL(new Blob([new Uint8Array(bytes)], { type: "application/octet-stream" })),
    download: name,
  }).click();
}

/** @param {Uint8Array} zip */
function unpack(zip) {
  let total = 0;
  /** @type {import("fflate").UnzipFileFilter} */
  const filter = ({ name, originalSize }) => {
    if (!ANSWER.test(name) && !WORK.test(name)) return false;
    if (ANSWER.test(name) && originalSize > MOST_BYTES) throw new RangeError(`${name} is over the limit of 1 MiB`);
    if ((total += originalSize) > MOST_ZIP_BYTES) throw new RangeError("it unpacks past the limit of 16 MiB");
    return true;
  };
  try {
    return Object.entries(unzipSync(zip, { filter }));
  } catch (error) {
    throw error instanceof RangeError ? error : new Error("it is not a zip, or it is damaged");
  }
}

export class Archive {
  /**
   * @param {import("./store.js").Store} store
   * @param {import("../engine/toolchain.js").Toolchain} tools
   * @param {import("../engine/listings.js").Listing[]} listings
   */
  constructor(store, tools, listings) {
    this.store = store;
    this.tools = tools;
    this.listings = listings;
  }

  /** Each chapter with its edits, and with its dragged points unless it cannot be tangled. */
  async chapters() {
    const { tools, listings } = this;
    const book = new Book(tools, listings, editsOf(this.store, listings).texts, this.store.all("point"));
    if (book.points.size) await book.tangle().catch(() => {});
    return new Layout(tools.files, listings, book.layout.withPoints(book.inputs, book.points)).chapters;
  }

  /** @param {string} file */
  async downloadChapter(file) {
    const bytes = (await this.chapters()).get(file);
    if (!bytes) throw new Error(`This book no longer has ${file}. “Download my answers” has your edits of it.`);
    save(file.slice("chapters/".length), bytes);
  }

  async download() {
    const { store } = this;
    const work = [...store.entries].filter(([key]) => PIECE.test(key)).map(([key, json]) => [key, JSON.parse(json)]);
    const answers = [...store.all("answer")].flatMap(([name, { text }]) =>
      text === undefined ? [] : [[fileOf(name, text), encode(text)]],
    );
    const chapters = [...(await this.chapters())].filter(
      ([file, bytes]) => decode(bytes) !== decode(this.tools.files.get(file)),
    );
    const homeless = editsOf(store, this.listings).homeless.map(({ name, text }, n) => [
      `chapters/old-edit-${n + 1}.txt`,
      encode(`<<${name}>>=\n${text}\n@\n`),
    ]);
    if (!answers.length && !chapters.length && !homeless.length) return tell("There is nothing to download yet.");
    const record = encode(
      JSON.stringify({ format: 1, course: COURSE || undefined, work: Object.fromEntries(work) }, null, 1),
    );
    save("answers.zip", zipSync(Object.fromEntries([...answers, ...chapters, ...homeless, ["work.json", record]])));
  }

  /** @param {File} file */
  async open(file) {
    /** @type {Map<string, any>} */
    const work = new Map();
    try {
      if (file.size > MOST_ZIP_BYTES) throw new Error("it is over the limit of 16 MiB");
      const files = unpack(new Uint8Array(await file.arrayBuffer()));
      const record = files.find(([name]) => WORK.test(name));
      const { format = 1, course = "", work: saved = {} } = record ? JSON.parse(decode(record[1])) : {};
      if (format !== 1) throw new Error("a newer edition of the book made it");
      for (const [key, value] of Object.entries(saved)) {
        if (!isWork(key, value) || !PIECE.test(key)) throw new Error(`its work.json has a damaged entry, ${key}`);
        // Another course's checker gave that tick.
        work.set(key, course === COURSE ? value : { .../** @type {object} */ (value), passed: undefined });
      }
      // The answer's own file counts, since it may have been edited since.
      for (const [name, bytes] of files.filter(([path]) => ANSWER.test(path))) {
        const [key, text] = [`answer/${ANSWER.exec(name)?.[1]}`, decode(bytes).replace(/\r\n?/g, "\n")];
        if (work.get(key)?.text !== text) work.set(key, { text, hints: work.get(key)?.hints });
      }
      if (!work.size) throw new Error("it holds no answers and no tweaks");
    } catch (error) {
      const cause = error instanceof SyntaxError ? "its work.json is damaged" : /** @type {Error} */ (error).message;
      throw new Error(`${file.name} was not opened: ${cause}. Your work here is as it was.`);
    }
    // An exercise that was only looked at there must not wipe out an answer here.
    const changes = [...work].filter(
      ([key, { text }]) => !key.startsWith("answer/") || text !== undefined || !this.store.entries.has(key),
    );
    // Nor may a point that was dragged here override a listing from there.
    const chapters = new Set(changes.map(([, value]) => value.file));
    for (const [key, point] of this.store.all("point")) {
      if (chapters.has(point.file) && !work.has(`point/${key}`)) changes.push([`point/${key}`, null]);
    }
    const replaced = changes.filter(
      ([key, value]) => (JSON.parse(this.store.entries.get(key) ?? "{}").text ?? value?.text) !== value?.text,
    ).length;
    const warning = replaced ? ` It replaced ${replaced} ${replaced > 1 ? "pieces" : "piece"} of work here.` : "";
    replaceWork(this.store, `opening ${file.name}`, `Your work from ${file.name} is back.${warning}`, changes);
  }
}
