// The book with a reader's edits: tangled, and then compiled and run as far as it is asked.
// As in `make try`, a program whose C has not changed keeps the records that it has.
import { inputsOf } from "../../live/tables.js";
import { Build, Failure } from "./build.js";
import { textWithIncludes } from "./compiler.js";
import { decode, only, tableAt } from "./files.js";
import { Layout } from "./listings.js";

/**
 * @typedef {import("./files.js").Files} Files
 * @typedef {import("./listings.js").Listing} Listing
 * @typedef {import("./messages.js").Message} Message
 */

const LIBRARY = "build/c/lib";
const sourceOf = (/** @type {string} */ test) => `build/c/tests/${test}.c`;
export const sketchSourceOf = (/** @type {string} */ name) => `build/c/sketches/${name}.c`;
export const recordsOf = (/** @type {string} */ test) => `build/run/${test}.records`;

/** @param {Files} files */
export const testsIn = (files) =>
  [...only(files, /^build\/c\/tests\/.*\.c$/).keys()].map((path) => path.slice("build/c/tests/".length, -".c".length));

export class Book extends Build {
  /** @type {import("../../live/tables.js").Input[]} */
  inputs = [];
  printed = "";

  /**
   * @param {import("./toolchain.js").Toolchain} tools
   * @param {Listing[]} listings
   * @param {import("./listings.js").Texts} texts
   * @param {Map<string, import("../../live/machine.js").Point>} points
   */
  constructor(tools, listings, texts, points) {
    const layout = new Layout(tools.files, listings, texts);
    const pieces = [...texts].map(([listing, text]) => ({
      file: listing.file,
      line: (layout.places.get(listing)?.line ?? 0) + 1,
      text,
      was: listing.text,
    }));
    super(tools, LIBRARY, pieces);
    this.listings = listings;
    this.points = points;
    this.layout = layout;
  }

  /** The lines that dragged points belong on are known only after a first tangle. */
  async tangle() {
    const { tools, layout, points } = this;
    await this.tangleOnly(layout.chapters);
    if (points.size)
      await this.tangleOnly(new Layout(tools.files, this.listings, layout.withPoints(this.inputs, points)).chapters);
  }

  /** @param {Files} chapters */
  async tangleOnly(chapters) {
    const { status, messages, files } = await this.tools.tool(["tangler"], chapters);
    this.guesses = messages.filter(({ kind }) => kind === "guess");
    if (status !== 0) throw await this.failureToBuild(messages.filter(({ kind }) => kind === "error"));
    this.files = new Map([...only(this.tools.files, /^(?!build\/(c|tables|results)\/)/), ...files]);
    this.inputs = inputsOf(decode(files.get("build/tables/inputs.tsv")));
  }

  /** @param {string} source */
  hasChanged(source) {
    return textWithIncludes(source, this.files, LIBRARY) !== textWithIncludes(source, this.tools.files, LIBRARY);
  }

  /** @param {string} folder under build/c/ */
  sourcesIn = (folder) => [...only(this.files, new RegExp(`^build/c/${folder}/.*\\.c$`)).keys()];

  get tests() {
    return testsIn(this.files);
  }

  /** @param {string} test */
  sourcesOf = (test) => this.withLibrary(sourceOf(test));

  /** @param {string[]} names of sketches */
  changedAmong = (names) =>
    names.filter((name) => this.withLibrary(sketchSourceOf(name)).some((source) => this.hasChanged(source)));

  get changedTests() {
    return this.tests.filter((test) => this.sourcesOf(test).some((source) => this.hasChanged(source)));
  }

  /**
   * The tests that print something on a page.
   * @param {Set<string>} chapters whose values or listings it has
   * @param {Set<string>} figures
   */
  testsShowing(chapters, figures) {
    const isShown = (/** @type {string[]} */ [kind, , file, , subject]) =>
      kind === "scene" || kind === "sheet" ? figures.has(subject) : chapters.has(file);
    return this.tests.filter(
      (test) => !this.tools.files.has(recordsOf(test)) || tableAt(this.tools.files, recordsOf(test)).some(isShown),
    );
  }

  /** @param {string[]} tests those that hold the examples which the page runs */
  linkLive = (tests) =>
    this.link("reactor", tests.map(sourceOf), "live.a", this.tools.flags("book/live/link-flags.txt"));

  /**
   * Only a test that proves slow is optimized, and gets the full time.
   * @param {string} test
   * @param {{name: string, explain: () => Promise<Message>}} [slow] the example or law that timed out before
   *   optimizing, when its line numbers were still exact
   * @returns {Promise<void>}
   */
  async run(test, slow) {
    const isOptimized = this.optimized.has(sourceOf(test));
    const program = await this.link("command", [sourceOf(test)], "runner.a");
    const data = only(this.files, /^(tests|figures|chapters)\//);
    const {
      status,
      fault,
      printed,
      files,
      test: last,
    } = await this.tools.run(program.bytes, [test, "records"], data, isOptimized ? 5 : 1);
    const explain = () => this.explain(program, fault, last.name, last.place);
    if (fault?.cause === "slow" && !isOptimized) {
      for (const source of this.sourcesOf(test)) {
        this.optimized.add(source);
        this.objects.delete(source);
      }
      return this.run(test, { name: last.name, explain });
    }
    if (status === 0 && !fault) {
      this.printed += printed;
      return void this.files.set(recordsOf(test), files.get("records") ?? new Uint8Array());
    }
    this.printed += printed;
    throw new Failure([await (fault?.cause === "slow" && slow?.name === last.name ? slow.explain() : explain())]);
  }

  /**
   * @param {"try" | "partial-results"} goal
   * @param {string[]} tests
   */
  verdict(goal, tests, chapter = "") {
    const files = only(this.files, /^(build\/(tables|run)|tests)\//);
    return this.tools.tool(["verdict", goal, ...tests.map(recordsOf)], files, ["ALL=yes", `CHOSEN_FILES=${chapter}`]);
  }

  /**
   * What `make try` says of these tests.
   * @param {string[]} tests
   * @param {string} chapter the chapter's file. If it has no records, the report covers the whole book.
   */
  async tryReport(tests, chapter) {
    const hasRecords = tests.some((test) =>
      tableAt(this.files, recordsOf(test)).some(([, , file]) => file === chapter),
    );
    const { messages } = await this.verdict("try", tests, hasRecords ? chapter : "");
    const ofKind = (/** @type {Message["kind"]} */ wanted) => messages.filter(({ kind }) => kind === wanted);
    const [summary] = ofKind("summary");
    if (!summary) throw new Failure(ofKind("error"));
    return { summary: summary.text, changes: ofKind("change"), brokenLaws: ofKind("error") };
  }
}
