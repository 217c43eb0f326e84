// A WebAssembly program with files of its own, under limits on time and output. Only in a worker.
import {
  ConsoleStdout,
  Directory,
  File,
  OpenFile,
  PreopenDirectory,
  WASI,
  WASIProcExit,
} from "@bjorn3/browser_wasi_shim";
import { asTree } from "./files.js";

/**
 * @typedef {import("./files.js").Files} Files
 * @typedef {"slow" | "loud" | "divided" | "aborted" | "crashed" | "ended" | "memory"} Cause
 * @typedef {{cause: Cause, offsets: string[]}} Fault with the calls that were in hand, innermost first
 */

const MOST_OUTPUT = 1 << 20;
const FULL_MEMORY = 240 << 20;
Object.assign(Error, { stackTraceLimit: 40 });

/** A limit on time, which ../wasm/tick.c looks at. */
export class Deadline {
  end = Infinity;

  /** @param {number} seconds */
  set(seconds) {
    this.end = performance.now() + seconds * 1000;
  }

  tick = () => {
    if (performance.now() > this.end) throw new Error("slow");
  };
}

/**
 * @param {any} error what a call into a program threw
 * @param {WebAssembly.Memory} [memory]
 * @returns {Fault}
 */
export function faultOf(error, memory) {
  const stack = String(error.stack).split(/workbook_serve/)[0];
  const offsets = [...stack.matchAll(/wasm-function\[\d+\]:(0x[\da-f]+)/g)].map(([, offset]) => offset);
  if (memory && memory.buffer.byteLength > FULL_MEMORY) return { cause: "memory", offsets };
  if (error instanceof WASIProcExit) return { cause: "ended", offsets };
  if (error.message === "slow" || error.message === "loud") return { cause: error.message, offsets };
  if (/by zero/.test(error.message)) return { cause: "divided", offsets };
  return { cause: /\babort\b/.test(stack) ? "aborted" : "crashed", offsets };
}

/**
 * @param {import("./files.js").Tree} tree
 * @returns {Map<string, File | Directory>}
 */
const inodes = (tree) =>
  new Map(
    Object.entries(tree).map(([name, it]) => [
      name,
      it instanceof Uint8Array ? new File(it) : new Directory(inodes(it)),
    ]),
  );

/**
 * @param {Directory} folder
 * @returns {[string, Uint8Array<ArrayBuffer>][]}
 */
const entries = (folder, prefix = "") =>
  [...folder.contents].flatMap(([name, it]) =>
    it instanceof Directory ? entries(it, `${prefix}${name}/`) : [[prefix + name, /** @type {any} */ (it).data]],
  );

export class Process {
  out = "";
  errors = "";
  /** Both streams, in order. */
  printed = "";
  deadline = new Deadline();
  /** @type {{memory: WebAssembly.Memory} & Record<string, () => number>} */
  exports = /** @type {any} */ ({});

  /**
   * @param {string[]} command
   * @param {Files} files
   * @param {string[]} environment
   */
  constructor(command, files = new Map(), environment = []) {
    const stream = (/** @type {boolean} */ isOut) => {
      const decoder = new TextDecoder();
      return new ConsoleStdout((bytes) => {
        const text = decoder.decode(bytes.subarray(0, MOST_OUTPUT + 1), { stream: true });
        this.printed += text;
        this[isOut ? "out" : "errors"] += text;
        if (this.printed.length > MOST_OUTPUT) throw new Error("loud");
      });
    };
    this.root = new PreopenDirectory(".", inodes(asTree(files)));
    this.wasi = new WASI(command, environment, [new OpenFile(new File([])), stream(true), stream(false), this.root], {
      debug: false,
    });
  }

  /**
   * @param {BufferSource} program
   * @param {Record<string, Function>} imports
   */
  async load(program, imports = {}) {
    const env = { page_tick: this.deadline.tick, page_call() {}, page_reply() {}, ...imports };
    const { instance } = await WebAssembly.instantiate(program, { env, wasi_snapshot_preview1: this.wasi.wasiImport });
    this.exports = /** @type {any} */ (instance.exports);
    this.wasi.inst = { exports: this.exports };
    return this;
  }

  /** @type {(at: number, size?: number) => Uint8Array} */
  bytes = (at, size) => new Uint8Array(this.exports.memory.buffer, at, size);

  /** @param {number} at */
  text = (at) => new TextDecoder().decode(this.bytes(at, this.bytes(at).indexOf(0)));

  /** Runs its main. A program that exits by itself has both a status and a fault, which says where. */
  run() {
    /** @type {{status?: number, fault?: Fault}} */
    let end = { status: 0 };
    try {
      this.exports._start();
    } catch (error) {
      end = {
        status: error instanceof WASIProcExit ? error.code : undefined,
        fault: faultOf(error, this.exports.memory),
      };
    }
    return {
      ...end,
      out: this.out,
      errors: this.errors,
      printed: this.printed,
      files: new Map(entries(this.root.dir)),
    };
  }
}
