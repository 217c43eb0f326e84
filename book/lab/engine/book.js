// The book with a reader's edits: tangled, and then compiled and run as far as it is asked.
// As in `make try`, a program whose C has not changed keeps the records that it has.
import { inputsOf } from "../../live/tables.js";
import { firstThingToMend } from "./blame.js";
import { librarySources, textWithIncludes, WITH_LINES } from "./compiler.js";
import { decode, encode, only, tableAt } from "./files.js";
import { Layout } from "./listings.js";
import { whatHappened } from "./toolchain.js";

/**
 * @typedef {import("./files.js").Files} Files
 * @typedef {import("./listings.js").Listing} Listing
 * @typedef {import("./messages.js").Message} Message
 *
 * @typedef {object} Program
 * @property {Uint8Array<ArrayBuffer>} bytes
 * @property {() => Promise<Uint8Array<ArrayBuffer>>} withLines builds it again, to find where it stopped
 */

/** The reader's code is at fault. */
export class Failure extends Error {
  /**
   * @param {Message[]} messages
   * @param {Message | undefined} lead what to mend first
   */
  constructor(messages, lead = messages[0]) {
    super(lead?.text);
    this.messages = messages;
    this.lead = lead;
  }
}

const LIBRARY = "build/c/lib";
const sourceOf = (/** @type {string} */ test) => `build/c/tests/${test}.c`;
export const recordsOf = (/** @type {string} */ test) => `build/run/${test}.records`;

/** @param {Files} files */
export const testsIn = (files) =>
  [...only(files, /^build\/c\/tests\/.*\.c$/).keys()].map((path) => path.slice("build/c/tests/".length, -".c".length));

const fileAndLine = (place = "") => ({ file: place.replace(/:\d+$/, ""), line: Number(place.split(":").pop()) });

export class Book {
  /** @type {Files} */
  files = new Map();
  /** @type {import("../../live/tables.js").Input[]} */
  inputs = [];
  /** @type {Message[]} the compiler's, with the beginners' slips */
  warnings = [];
  /** @type {Message[]} the tangler's, to be shown if the compiler fails */
  guesses = [];
  printed = "";
  /** @type {Set<string>} the sources that ran too slowly as they were first compiled */
  optimized = new Set();
  /** @type {Map<string, Promise<Uint8Array<ArrayBuffer>>>} by source */
  objects = new Map();

  /**
   * @param {import("./toolchain.js").Toolchain} tools
   * @param {Listing[]} listings
   * @param {import("./listings.js").Texts} texts
   * @param {Map<string, import("../../live/machine.js").Point>} points
   */
  constructor(tools, listings, texts, points) {
    this.tools = tools;
    this.listings = listings;
    this.points = points;
    this.layout = new Layout(tools.files, listings, texts);
  }

  /** Only a first tangle can say on which lines the dragged points belong. */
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
  sourcesOf = (test) => [
    sourceOf(test),
    ...librarySources(textWithIncludes(sourceOf(test), this.files, LIBRARY), this.files, LIBRARY),
  ];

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

  /** @param {string} source */
  compile(source) {
    const object = this.objects.get(source) ?? this.compileAfresh(source);
    this.objects.set(source, object);
    return object;
  }

  /** @param {string} source */
  flagsFor(source) {
    const flags = [...this.tools.flags("build/lab/flags.txt"), "-fno-caret-diagnostics", "-ferror-limit=5"];
    if (source.startsWith("build/c/tests/")) flags.push("-include", "host.h");
    if (this.optimized.has(source)) flags.push("-O1", "-fno-finite-loops"); // or an idle loop is dropped
    return flags;
  }

  /** @param {string} source */
  async compileAfresh(source) {
    const [{ out, messages }, slips] = await Promise.all([
      this.tools.compiler.compile(source, this.files, this.flagsFor(source), LIBRARY),
      this.slipsIn(source),
    ]);
    const sentences = slips.filter(({ stopsCompiler }) => !out || !stopsCompiler);
    if (!out) throw await this.failureToBuild([...sentences, ...messages]);
    this.warnings.push(...sentences, ...messages);
    return out;
  }

  /** @param {Message[]} messages of the tangler, the compiler or the linker */
  async failureToBuild(messages) {
    const pieces = [...this.layout.texts].map(([listing, text]) => ({
      file: listing.file,
      line: (this.layout.places.get(listing)?.line ?? 0) + 1,
      text,
      was: listing.text,
    }));
    /** @type {Message[]} */
    const causes = [];
    for (const { file, line, text, was } of pieces) {
      const [unpaired] = await this.unpairedIn(text);
      // A listing may leave a bracket for the next to close.
      if (!unpaired || (await this.unpairedIn(was)).length) continue;
      causes.push({ kind: "cause", file, line: line + Number(unpaired[0]) - 1, text: unpaired[1] });
    }
    return new Failure(messages, firstThingToMend([...causes, ...this.guesses, ...messages], pieces));
  }

  /** @param {string} code */
  async unpairedIn(code) {
    const { files } = await this.tools.tool(["prepare", "pairs", "code.c", "-"], new Map([["code.c", encode(code)]]));
    return tableAt(files, "slips.tsv");
  }

  /**
   * The beginners' sentences, for the lines that the reader has written.
   * @param {string} source
   */
  async slipsIn(source) {
    const text = textWithIncludes(source, this.files, LIBRARY);
    const given = new Map([["code.c", encode(text)], ...only(this.files, /^build\/tables\/book\.tsv$/)]);
    const { files } = await this.tools.tool(["prepare", "slips", "code.c", "build/tables"], given);
    /** @type {(Message & {stopsCompiler: boolean})[]} */
    const slips = [];
    for (const [listing, edited] of this.layout.texts) {
      const header = this.layout.places.get(listing)?.line ?? 0;
      const [now, before] = [edited.split("\n"), listing.text.split("\n")];
      for (const [line, sentence, stops] of tableAt(files, "slips.tsv")) {
        const written = now[Number(line) - header - 1];
        const code = written?.replace(/;.*|\/\/.*/, "").trim();
        if (!code || before.includes(written) || !text.includes(code)) continue;
        slips.push({
          kind: "slip",
          file: listing.file,
          line: Number(line),
          text: sentence,
          stopsCompiler: stops === "1",
        });
      }
    }
    return slips;
  }

  /**
   * @param {"command" | "reactor"} kind
   * @param {string[]} tests
   * @param {string} runtime
   * @param {string[]} [flags]
   * @returns {Promise<Program>}
   */
  async link(kind, tests, runtime, flags) {
    const { compiler, built } = this.tools;
    const sources = [...new Set(tests.flatMap(this.sourcesOf))];
    const objects = [];
    for (const source of sources) objects.push(await this.compile(source));
    const { out: bytes, messages } = await compiler.link(kind, [...objects, built(runtime)], flags);
    if (!bytes) throw await this.failureToBuild(messages);

    const flagsWithLines = sources.map((source) => [...this.flagsFor(source), WITH_LINES]);
    const withLines = async () => {
      const again = sources.map((source, i) => compiler.compile(source, this.files, flagsWithLines[i], LIBRARY));
      const lined = (await Promise.all(again)).map(({ out }) => out);
      return (await compiler.link(kind, [...lined, built(runtime)], flags)).out ?? bytes;
    };
    return { bytes, withLines };
  }

  /** @param {string[]} tests those that hold the examples which the page runs */
  linkLive = (tests) => this.link("reactor", tests, "live.a", this.tools.flags("book/live/link-flags.txt"));

  /**
   * Optimizing takes longer than most tests run, so only a slow one gets it, and the full time.
   * @param {string} test
   * @param {{name: string, explain: () => Promise<Message>}} [slow] what was, before optimizing blurred its lines
   * @returns {Promise<void>}
   */
  async run(test, slow) {
    const isOptimized = this.optimized.has(sourceOf(test));
    const program = await this.link("command", [test], "runner.a");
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
   * Says where a program stopped: in the reader's own lines, if it was inside any.
   * @param {Program} program
   * @param {import("./process.js").Fault | undefined} fault
   * @param {string} what was running
   * @param {string} [otherwise] a place
   * @returns {Promise<Message>}
   */
  async explain(program, fault, what, otherwise) {
    const places = await this.tools.compiler.locate(await program.withLines(), fault?.offsets ?? []);
    const isEdited = (/** @type {string} */ place) => {
      const { file, line } = fileAndLine(place);
      const found = this.layout.find(file, line);
      return found && this.layout.texts.has(found.listing);
    };
    const place = places.find(isEdited) ?? places.at(-1) ?? otherwise;
    return { kind: "error", ...fileAndLine(place), text: `${what} ${whatHappened(fault)}` };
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
   * @param {string} chapter its file. One that has no records stands for the whole book.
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
