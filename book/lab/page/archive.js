// The reader's work as files: a zip that `make grade` marks, and a tweaked chapter.
import { zipSync } from "fflate";
import { element } from "../../live/dom.js";
import { fileOf } from "../engine/answer-file.js";
import { Book } from "../engine/book.js";
import { decode, encode } from "../engine/files.js";
import { Layout } from "../engine/listings.js";
import { editsOf } from "./edits.js";
import { contentOf } from "./history.js";
import { openZip, readZip } from "./opening.js";
import { isFramed } from "./safety.js";
import { fileNameOf, freeName } from "./sketch-shelf.js";
import { COURSE } from "./store.js";
import { titleOf } from "./titles.js";
import { ask, button, fileChooser, openWindow, tell } from "./widgets.js";

/** @type {(name: string, bytes: Uint8Array) => void} */
export function save(name, bytes) {
  element("a", {
    href: URL.createObjectURL(new Blob([new Uint8Array(bytes)], { type: "application/octet-stream" })),
    download: name,
  }).click();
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

  /** @param {File} file */
  open = (file) => openZip(file, this.store, this.tools);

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
    this.downloadFile(file.slice("chapters/".length), bytes);
  }

  /**
   * @param {string} name
   * @param {Uint8Array} bytes
   */
  downloadFile(name, bytes) {
    save(name, bytes);
    if (isFramed) this.askIfItArrived(() => {});
  }

  sketchFiles() {
    /** @type {Map<string, Uint8Array>} */
    const files = new Map();
    for (const { name, text } of this.store.all("sketch").values()) {
      files.set(freeName(fileNameOf(name), [...files.keys()]), encode(text));
    }
    return [...files].map(([name, bytes]) => [`sketches/${name}.c`, bytes]);
  }

  /** Gives nothing if there is no work. */
  async zip() {
    const { store } = this;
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
    const [files, history] = [[...answers, ...chapters, ...homeless, ...this.sketchFiles()], store.versions()];
    if (!files.length && !history.length) return;
    const record = { format: 1, course: COURSE || undefined, work: Object.fromEntries(store.pieces()), history };
    return zipSync(Object.fromEntries([...files, ["work.json", encode(JSON.stringify(record, null, 1))]]));
  }

  async download() {
    const zip = await this.zip();
    if (!zip) return tell("There is nothing to download yet.");
    save("answers.zip", zip);
    const note = () => this.store.set([["download/last", { at: Date.now() }]]);
    if (isFramed) this.askIfItArrived(note);
    else note();
    if (!this.store.isRead) tell(new Error("Your saved work has not loaded, so the zip holds only today’s."));
  }

  /**
   * Inside an iframe, a download may be blocked without any script being told.
   * @param {() => void} arrived
   */
  askIfItArrived(arrived) {
    ask(
      "The page around this book may block downloads. Did the file arrive?",
      button("Yes", arrived),
      button("No, show my work as text", () => this.showAsText()),
    );
  }

  showAsText() {
    const pieces = this.store.pieces().filter(([, value]) => contentOf(value) !== undefined);
    const text = pieces.map(([key, value]) => `// ${titleOf(key, value)}\n${contentOf(value)}\n`).join("\n");
    const box = element("textarea", { readonly: "", rows: 14, "aria-label": "Your work" }, text);
    const advice = "Copy this into a file of your own. If the book opens in a tab by itself, downloads work there.";
    openWindow("Your work as text", element("p", {}, advice), box);
    box.focus();
    box.select();
  }

  /** No work is cleared until the page has been shown a file that holds all of it. */
  async finish() {
    const { store } = this;
    if (!store.isRead) throw new Error("Your saved work has not loaded, so it cannot be cleared. Reload the page.");
    if (!(await this.zip())) return tell("This browser holds no work of yours.");
    const problem = element("p", { class: "problem", role: "alert" });
    /** @param {File} file */
    const clearIfWhole = async (file) => {
      const { work, history } = await readZip(file, this.tools);
      const saved = [...work, ...history.map(({ key, value }) => /** @type {const} */ ([key, value]))];
      const here = [
        ...store.pieces(),
        ...store.versions().map(({ key, value }) => /** @type {const} */ ([key, value])),
      ];
      const lacking = here.find(
        ([key, value]) => !saved.some(([other, copy]) => other === key && contentOf(copy) === contentOf(value)),
      );
      if (lacking)
        throw new Error(
          `${file.name} lacks some of your work in ${titleOf(...lacking)}, so nothing was cleared. Download again, and choose the newest file.`,
        );
      await store.clear();
      window.history.replaceState({ hasFinished: true }, "");
      location.reload(); // or the editors' undo could bring the work back
    };
    const choose = fileChooser("Choose that file, and clear", ".zip", (file) =>
      clearIfWhole(file).catch((error) => (problem.textContent = error.message)),
    );
    const step = (/** @type {(Node | string)[]} */ ...parts) => element("li", {}, ...parts);
    openWindow(
      "Finish on this computer",
      element(
        "p",
        {},
        "This takes your answers, tweaks, sketches and history out of the browser, so that the next person starts afresh.",
      ),
      element(
        "ol",
        { class: "steps" },
        step(button("Download my answers", () => this.download())),
        step(...choose, element("p", {}, "The page clears nothing unless the file holds all of your work.")),
        step("Take the file with you, and delete it from this computer."),
      ),
      problem,
    );
  }
}
