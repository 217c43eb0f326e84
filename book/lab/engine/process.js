// A WebAssembly program with files of its own, under a limit on time. Only in a worker.
import {
  ConsoleStdout,
  Directory,
  File,
  OpenFile,
  PreopenDirectory,
  WASI,
  WASIProcExit,
} from "@bjorn3/browser_wasi_shim";
import { Refusal } from "../../live/machine.js";
import { Deadline, Overdue } from "./deadline.js";
import { asTree } from "./files.js";

/**
 * @typedef {import("./files.js").Files} Files
 * @typedef {"slow" | "divided" | "aborted" | "crashed" | "ended" | "memory"} Cause
 * @typedef {object} Fault
 * @property {Cause} cause
 * @property {string[]} offsets of the calls on the stack, innermost first
 * @property {string} [refusal] the runtime's own words, if it stopped the program
 */

const MOST_OUTPUT = 1 << 20; // what comes after it is dropped
const FULL_MEMORY = 240 << 20;
Object.assign(Error, { stackTraceLimit: 40 });

// The library copies a whole file at each write that lengthens it, which for a file of 600 KB makes
// 200 MB of garbage. So each file is given room to grow in.
const { fd_write: writeInPlace } = OpenFile.prototype;
OpenFile.prototype.fd_write = function (/** @type {Uint8Array} */ bytes) {
  const [{ file }, size] = [this, Number(this.file_pos) + bytes.length];
  if (size > file.data.buffer.byteLength) {
    const roomier = new Uint8Array(2 * size);
    roomier.set(file.data);
    file.data = roomier.subarray(0, size);
  } else if (size > file.data.length) {
    file.data = new Uint8Array(file.data.buffer, 0, size);
  }
  return writeInPlace.call(this, bytes);
};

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
  if (error instanceof Refusal) return { cause: "ended", offsets, refusal: error.message };
  if (error instanceof Overdue) return { cause: "slow", offsets };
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
        this.deadline.tick(); // a loop that prints spends little time in code that calls tick
        if (this.printed.length > MOST_OUTPUT) return;
        const text = decoder.decode(bytes.subarray(0, MOST_OUTPUT), { stream: true });
        this.printed += text;
        this[isOut ? "out" : "errors"] += text;
      });
    };
    this.root = new PreopenDirectory(".", inodes(asTree(files)));
    this.wasi = new WASI(command, environment, [new OpenFile(new File([])), stream(true), stream(false), this.root], {
      debug: false,
    });
  }

  /**
   * @param {WebAssembly.Module} program
   * @param {Record<string, Function>} imports
   */
  async load(program, imports = {}) {
    const page_refuse = (/** @type {number} */ why) => {
      throw new Refusal(this.text(why));
    };
    const env = { page_tick: this.deadline.tick, page_refuse, page_call() {}, page_reply() {}, ...imports };
    const instance = await WebAssembly.instantiate(program, { env, wasi_snapshot_preview1: this.wasi.wasiImport });
    this.exports = /** @type {any} */ (instance.exports);
    this.wasi.inst = { exports: this.exports };
    return this;
  }

  /** @type {(at: number, size?: number) => Uint8Array} */
  bytes = (at, size) => new Uint8Array(this.exports.memory.buffer, at, size);

  /** @param {number} at */
  text = (at) => new TextDecoder().decode(this.bytes(at, this.bytes(at).indexOf(0)));

  /** Gives what has been printed since it was last asked. */
  takePrinted() {
    const { printed } = this;
    this.printed = this.out = this.errors = "";
    return printed;
  }

  /** Runs its main. A program that calls exit has both a status and a fault; the fault says where it exited. */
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
