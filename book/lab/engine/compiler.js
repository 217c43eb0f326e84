// The page's end of the compiler. It is loaded when it is first needed.
import { only, readOnce } from "./files.js";
import { diagnosticsIn } from "./messages.js";
import { loadPart } from "../../live/parts.js";
import { Helper } from "./worker.js";

/**
 * @typedef {import("./files.js").Files} Files
 *
 * @typedef {object} Made
 * @property {Uint8Array<ArrayBuffer>} [out] there is none if it failed
 * @property {string} log
 * @property {import("./messages.js").Message[]} messages those of the log
 */

// Without these, a null pointer would not crash in WebAssembly. The coverage hook is ../wasm/tick.c.
const GUARDS = ["-fsanitize=null", "-fsanitize-trap=null", "-fsanitize-coverage=trace-pc,bb,no-prune"];
const HASTE = ["-fno-verify-intermediate-code", "-fdiscard-value-names"];
const LIBRARIES = ["-L/usr/lib/wasm32-wasip1", "-lc", "/usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a"];
/** `locate` needs this. It changes no instruction, and takes a fifth of the compiler's time. */
export const WITH_LINES = "-gline-tables-only";
export const INCLUDES = [
  "book/runtime",
  "figures",
  "book/live",
  "book/sketch",
  "book/classroom",
  "book/lab/wasm",
  "chapters",
];

/**
 * A browser counts offsets from the start of the file, and DWARF from that of its code section.
 * @param {Uint8Array} program
 */
function startOfCode(program) {
  const CODE = 10;
  for (let at = 8; at < program.length;) {
    const section = program[at++];
    let size = 0;
    for (let shift = 0; shift === 0 || program[at - 1] & 0x80; shift += 7) size |= (program[at++] & 0x7f) << shift;
    if (section === CODE) return at;
    at += size;
  }
  return 0;
}

export class Compiler {
  /** @type {Promise<Helper> | undefined} */
  loading;
  /** @type {Helper | undefined} */
  helper;
  /** @type {((error: Error) => void) | undefined} ends the loading */
  failToLoad;
  failedLoads = 0;
  /** @type {Promise<unknown>} */
  last = Promise.resolve();
  /** @type {Map<string, {inputs: string, made: Made}>} the latest build of each source and program */
  kept = new Map();

  /** @param {(fraction?: number) => void} onProgress reports the loading. The last call has no fraction */
  constructor(onProgress) {
    this.onProgress = onProgress;
  }

  load() {
    this.loading ??= this.startWorker()
      .catch((error) => {
        this.failedLoads++;
        this.unload();
        throw error;
      })
      .finally(() => this.onProgress());
    return this.loading;
  }

  async startWorker() {
    /** @type {(work: Promise<any>) => Promise<any>} Promise.race would keep each part in memory */
    const unlessInterrupted = (work) =>
      new Promise((resolve, reject) => work.then(resolve, (this.failToLoad = reject)));
    // A browser would queue the same address behind a request that has stalled.
    const again = this.failedLoads ? `again${this.failedLoads}` : "";
    this.onProgress(0);
    const { worker, parts, version } = await unlessInterrupted(loadPart("compiler", again));
    const helper = (this.helper = new Helper(worker));
    const loads = Array.from({ length: parts }, (_, n) => loadPart(`compiler-${n}`, version + again));
    Promise.allSettled(loads); // only the first failure is reported
    for (let n = 0, part; (part = loads.shift()); n++) {
      await helper.call("takePart", await unlessInterrupted(part));
      this.onProgress((n + 1) / (parts + 1));
    }
    await helper.call("run", { command: ["clang", "--version"], files: new Map() });
    return helper;
  }

  /** Gives up what it is doing, if anything. */
  interrupt() {
    this.failToLoad?.(new Error("It was stopped."));
    this.helper?.interrupt();
  }

  /** Gives its memory back. The next job loads it again. */
  unload() {
    this.helper?.stop();
    this.loading = undefined;
  }

  /**
   * @param {string[]} command
   * @param {Files} files
   * @returns {Promise<Made>}
   */
  run(command, files) {
    // Each job checks that the compiler is loaded when its turn comes, since the previous job may have ended it.
    const job = this.last.then(async () => {
      const helper = await this.load();
      const made = await helper.call("run", { command, files }).catch((error) => {
        this.unload();
        throw error;
      });
      return { ...made, messages: diagnosticsIn(made.log) };
    });
    this.last = job.catch(() => {});
    return job;
  }

  /**
   * @param {string} source
   * @param {Files} files
   * @param {string[]} flags
   * @param {string} library the folder of the chapters' headers
   * @returns {Promise<Made>}
   */
  async compile(source, files, flags, library) {
    const inputs = `${flags}${textWithIncludes(source, files, library)}`;
    const kept = this.kept.get(source);
    if (kept?.inputs === inputs) return kept.made;
    const folders = [library, ...INCLUDES].map((folder) => `-I${folder}`);
    const command = ["clang", "-c", source, "-o", "out", ...GUARDS, ...HASTE, ...folders, ...flags];
    const made = await this.run(command, only(files, /\.[ch]$/));
    if (made.out) this.kept.set(source, { inputs, made });
    return made;
  }

  /**
   * @param {"command" | "reactor"} kind whether it has a main
   * @param {(Uint8Array<ArrayBuffer> | undefined)[]} objects and archives
   * @param {string[]} [flags]
   */
  link(kind, objects, flags = []) {
    const files = new Map(objects.map((bytes, n) => [`${n}.o`, bytes ?? new Uint8Array()]));
    const start = [
      `/usr/lib/wasm32-wasip1/crt1-${kind}.o`,
      kind === "reactor" ? "--entry=_initialize" : "--entry=_start",
    ];
    const limits = ["--stack-first", "-z", `stack-size=${8 << 20}`, `--max-memory=${256 << 20}`];
    return this.run(
      [
        "wasm-ld",
        "-o",
        "out",
        ...start,
        "--whole-archive",
        ...files.keys(),
        "--no-whole-archive",
        ...LIBRARIES,
        ...limits,
        ...flags,
      ],
      files,
    );
  }

  /**
   * @param {Uint8Array<ArrayBuffer>} program
   * @param {string[]} offsets
   * @returns {Promise<string[]>} each "file:line" of the reader's, innermost first
   */
  async locate(program, offsets) {
    if (!offsets.length) return [];
    const addresses = offsets.map((offset) => `0x${(Number(offset) - startOfCode(program)).toString(16)}`);
    const { log } = await this.run(["addr2line", "-i", "-e", "program", ...addresses], new Map([["program", program]]));
    return [...new Set(log.match(/(chapters|answers|sketches)\/[^/\n]*:[1-9]\d*/g))];
  }
}

const readSource = readOnce((text) => ({
  text,
  includes: [...text.matchAll(/#\s*include\s*["<]([^">]*)/g)].map(([, name]) => name),
}));

/**
 * All of the chapters' own code that a source is compiled from.
 * @param {string} source
 * @param {Files} files
 * @param {string} library
 */
export function textWithIncludes(source, files, library) {
  const paths = new Set([source]);
  let whole = "";
  for (const path of paths) {
    const { text, includes } = readSource(files.get(path));
    whole += text;
    for (const name of includes) {
      const beside = path.replace(/[^/]*$/, name).replace(/[^/]*\/\.\.\//, "");
      const found = [beside, `${library}/${name}`, `book/runtime/${name}`].find((near) => files.has(near));
      if (found) paths.add(found);
    }
  }
  return whole;
}

/**
 * The library's C files that some code may call: those whose header it includes, and any that have no header.
 * @param {string} code with its includes
 * @param {Files} files
 * @param {string} library
 */
export function librarySources(code, files, library) {
  const sources = [...files.keys()].filter((path) => path.startsWith(`${library}/`) && path.endsWith(".c"));
  const reaches = (/** @type {string} */ header) => !files.has(library + header) || code.includes(header.slice(1));
  return sources.filter((source) => reaches(source.slice(library.length).replace(/c$/, "h")));
}
