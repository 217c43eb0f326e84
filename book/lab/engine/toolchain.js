// The compiler, the project's own tools and the book's files.
import { decode } from "./files.js";
import { MESSAGES_TABLE, recordedIn } from "./messages.js";
import { Helper, Silence } from "./worker.js";

/**
 * @typedef {import("./files.js").Files} Files
 * @typedef {import("./runner.worker.js").Ended} Ended
 */

const PATIENCE = 15; // seconds, for code that blocks and so never checks its own time limit

export class Toolchain {
  /**
   * @param {Files} files as the book was built
   * @param {string} runnerScript
   * @param {import("./compiler.js").Compiler} compiler
   */
  constructor(files, runnerScript, compiler) {
    this.files = files;
    this.runner = new Helper(runnerScript, PATIENCE);
    this.spare = new Helper(runnerScript, PATIENCE);
    /** For our own programs, which take as long as the computer needs. */
    this.toolRunner = new Helper(runnerScript);
    this.compiler = compiler;
  }

  /** A worker for code that keeps running. A spare is started now, since that takes as long as a compilation. */
  takeRunner() {
    const taken = this.spare;
    this.spare = new Helper(taken.source, PATIENCE);
    setTimeout(() => this.spare.start(), 200);
    return taken;
  }

  /** Abandons the current job. */
  interrupt() {
    for (const worker of [this.compiler, this.runner, this.toolRunner]) worker.interrupt();
  }

  /** Gives back the workers' memory. Each starts again when it is needed. */
  unload() {
    this.interrupt();
    this.compiler.unload();
    for (const worker of [this.runner, this.toolRunner, this.spare]) worker.stop();
  }

  /** @param {string} path of a file of flags */
  flags = (path) => decode(this.files.get(path)).trim().split(/\s+/);

  /** @param {string} name */
  built = (name) => this.files.get(`build/lab/${name}`);

  /**
   * @param {Uint8Array<ArrayBuffer> | undefined} program
   * @param {string[]} command
   * @param {Files} [files]
   * @param {number} [seconds] for each of its tests, or else for all of it
   * @returns {Promise<Ended>}
   */
  run(program, command, files, seconds = 5) {
    return this.runner.call("run", { program, command, files, seconds }).catch((error) => {
      if (!(error instanceof Silence)) throw error;
      const fault = { cause: "waiting", offsets: [] };
      return { fault, out: "", errors: "", printed: "", files: new Map(), test: { name: "the program", place: "" } };
    });
  }

  /**
   * @param {string[]} command of one of our own programs
   * @param {Files} files
   * @param {string[]} [variables]
   */
  async tool(command, files, variables = []) {
    const program = this.built(`${command[0]}.wasm`);
    const environment = [...variables, `WORKBOOK_MESSAGES=${MESSAGES_TABLE}`];
    /** @type {Ended} */
    const ended = await this.toolRunner.call("run", {
      program,
      isTool: true,
      command,
      files,
      environment,
      seconds: Infinity,
    });
    const messages = recordedIn(ended.files);
    ended.files.delete(MESSAGES_TABLE);
    if (ended.status === undefined && ended.fault)
      throw new Error(`The book’s own ${command[0]} ${whatHappened(ended.fault)}.`);
    return { ...ended, messages };
  }
}

const causes = {
  slow: "was stopped; does a loop never end?",
  waiting: `was stopped after ${PATIENCE} s; is it waiting for something?`,
  memory: "took over 256 MiB of memory and was stopped; does a loop never end?",
  divided: "crashed: an integer was divided by zero",
  aborted: "crashed: it aborted, or an assert failed",
  crashed: "crashed: a bad pointer or index, or endless recursion",
  ended: "ended the program before its last line",
};

/**
 * What follows the name of an example or a law, as in ../../runtime/watchdog.c.
 * @param {import("./process.js").Fault} [fault]
 */
export const whatHappened = (fault) => fault?.refusal ?? causes[fault?.cause ?? "ended"];
