// Compiles and links C that a reader has edited, and reports each error at the reader's own line.
import { firstThingToMend, holds } from "./blame.js";
import { librarySources, textWithIncludes, WITH_LINES } from "./compiler.js";
import { decode, encode, only, tableAt } from "./files.js";
import { whatHappened } from "./toolchain.js";

/**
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

const fileAndLine = (place = "") => ({ file: place.replace(/:\d+$/, ""), line: Number(place.split(":").pop()) });

export class Build {
  /** @type {import("./files.js").Files} */
  files = new Map();
  /** @type {Message[]} the compiler's, with the beginners' slips */
  warnings = [];
  /** @type {Message[]} the tangler's, to be shown if the compiler fails */
  guesses = [];
  /** @type {Set<string>} the sources to optimize. Optimizing takes longer than most code runs */
  optimized = new Set();
  /** @type {Map<string, Promise<Uint8Array<ArrayBuffer>>>} by source */
  objects = new Map();

  /**
   * @param {import("./toolchain.js").Toolchain} tools
   * @param {string} library the folder of the chapters' headers
   * @param {import("./blame.js").Piece[]} pieces what the reader has written
   */
  constructor(tools, library, pieces) {
    this.tools = tools;
    this.library = library;
    this.pieces = pieces;
  }

  /** @param {string} source a source file. It is returned with the library's sources that it may call */
  withLibrary = (source) => [
    source,
    ...librarySources(textWithIncludes(source, this.files, this.library), this.files, this.library),
  ];

  /** @param {string} source */
  flagsFor(source) {
    const isSketch = /(^|\/)sketches\//.test(source);
    const own = isSketch ? "sketch-flags.txt" : "flags.txt";
    const flags = [...this.tools.flags(`build/lab/${own}`), "-fno-caret-diagnostics", "-ferror-limit=5"];
    // No law would notice that a sketch has written past an array.
    if (isSketch) flags.push("-fsanitize=array-bounds", "-fsanitize-trap=array-bounds");
    if (source.startsWith("build/c/tests/")) flags.push("-include", "host.h");
    const asksForSpeed = isSketch && /^\s*#\s*define\s+SKETCH_OPTIMIZE\b/m.test(decode(this.files.get(source)));
    // Without -fno-finite-loops, an idle loop is dropped.
    if (asksForSpeed || this.optimized.has(source)) flags.push("-O1", "-fno-finite-loops");
    return flags;
  }

  /** @param {string} source */
  compile(source) {
    const object = this.objects.get(source) ?? this.compileAfresh(source);
    this.objects.set(source, object);
    return object;
  }

  /** @param {string} source */
  async compileAfresh(source) {
    const [{ out, messages }, slips] = await Promise.all([
      this.tools.compiler.compile(source, this.files, this.flagsFor(source), this.library),
      this.slipsIn(source),
    ]);
    const sentences = slips.filter(({ stopsCompiler }) => !out || !stopsCompiler);
    if (!out) throw await this.failureToBuild([...sentences, ...messages]);
    this.warnings.push(...sentences, ...messages);
    return out;
  }

  /** @param {Message[]} messages of the tangler, the compiler or the linker */
  async failureToBuild(messages) {
    /** @type {Message[]} */
    const causes = [];
    for (const { file, line, text, was } of this.pieces) {
      const [unpaired] = await this.unpairedIn(text);
      // A listing may leave a bracket for the next to close.
      if (!unpaired || (await this.unpairedIn(was)).length) continue;
      causes.push({ kind: "cause", file, line: line + Number(unpaired[0]) - 1, text: unpaired[1] });
    }
    return new Failure(messages, firstThingToMend([...causes, ...this.guesses, ...messages], this.pieces));
  }

  /** @param {string} code */
  async unpairedIn(code) {
    const { files } = await this.tools.tool(["prepare", "pairs", "code.c", "-"], new Map([["code.c", encode(code)]]));
    return tableAt(files, "slips.tsv");
  }

  /**
   * The explanations of common beginners' errors, for the lines that the reader has written.
   * @param {string} source
   */
  async slipsIn(source) {
    const whole = textWithIncludes(source, this.files, this.library);
    const given = new Map([["code.c", encode(whole)], ...only(this.files, /^build\/tables\/book\.tsv$/)]);
    const { files } = await this.tools.tool(["prepare", "slips", "code.c", "build/tables"], given);
    /** @type {(Message & {stopsCompiler: boolean})[]} */
    const slips = [];
    for (const { file, line: first, text, was } of this.pieces) {
      for (const [line, sentence, stops] of tableAt(files, "slips.tsv")) {
        const written = text.split("\n")[Number(line) - first];
        const code = written?.replace(/;.*|\/\/.*/, "").trim();
        if (!code || was.split("\n").includes(written) || !whole.includes(code)) continue;
        slips.push({ kind: "slip", file, line: Number(line), text: sentence, stopsCompiler: stops === "1" });
      }
    }
    return slips;
  }

  /**
   * @param {"command" | "reactor"} kind
   * @param {string[]} roots the sources, without the library's
   * @param {string} runtime
   * @param {string[]} [flags]
   * @returns {Promise<Program>}
   */
  async link(kind, roots, runtime, flags) {
    const { compiler, built } = this.tools;
    const sources = [...new Set(roots.flatMap(this.withLibrary))];
    const objects = [];
    for (const source of sources) objects.push(await this.compile(source));
    const { out: bytes, messages } = await compiler.link(kind, [...objects, built(runtime)], flags);
    if (!bytes) throw await this.failureToBuild(messages);

    const flagsWithLines = sources.map((source) => [...this.flagsFor(source), WITH_LINES]);
    const withLines = async () => {
      const again = sources.map((source, i) => compiler.compile(source, this.files, flagsWithLines[i], this.library));
      const lined = (await Promise.all(again)).map(({ out }) => out);
      return (await compiler.link(kind, [...lined, built(runtime)], flags)).out ?? bytes;
    };
    return { bytes, withLines };
  }

  /**
   * @param {string} source
   * @param {string[]} [flags]
   */
  linkSketch = (source, flags) => this.link("reactor", [source], "sketch.a", flags);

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
    const isEdited = (/** @type {string} */ place) => this.pieces.some((piece) => holds(piece, fileAndLine(place)));
    const place = places.find(isEdited) ?? places.at(-1) ?? otherwise;
    return { kind: "error", ...fileAndLine(place), text: `${what} ${whatHappened(fault)}` };
  }
}
