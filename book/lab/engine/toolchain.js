// The compiler, the project's own tools and the book's files.
import { Compiler } from "./compiler.js";
import { decode } from "./files.js";
import { MESSAGES_TABLE, recordedIn } from "./messages.js";
import { Helper, Silence } from "./worker.js";

/**
 * @typedef {import("./files.js").Files} Files
 * @typedef {import("./runner.worker.js").Ended} Ended
 */

const PATIENCE = 15; // seconds, for code that waits and so never meets its own limit

export class Toolchain {
  /**
   * @param {Files} files as the book was built
   * @param {string} runnerScript
   * @param {Compiler["onProgress"]} onProgress
   */
  constructor(files, runnerScript, onProgress) {
    this.files = files;
    this.newRunner = () => new Helper(runnerScript, PATIENCE);
    this.runner = this.newRunner();
    this.compiler = new Compiler(onProgress);
  }

  /** @param {string} path of a file of flags */
  flags = (path) => decode(this.files.get(path)).trim().split(/\s+/);

  /** @param {string} name */
  built = (name) => this.files.get(`build/lab/${name}`);

  /**
   * @param {Uint8Array<ArrayBuffer> | undefined} program
   * @param {string[]} command
   * @param {Files} [files]
   * @param {string[]} [environment]
   * @param {number} [seconds] for each of its tests, or else for all of it
   * @returns {Promise<Ended>}
   */
  run(program, command, files, environment, seconds = 5) {
    return this.runner.call("run", { program, command, files, environment, seconds }).catch((error) => {
      if (!(error instanceof Silence)) throw error;
      const fault = { cause: "waiting", offsets: [] };
      return { fault, out: "", errors: "", printed: "", files: new Map(), test: { name: "the program", place: "" } };
    });
  }

  /**
   * @param {string[]} command of one of our own programs
   * @param {Files} files
   * @param {string[]} [environment]
   */
  async tool(command, files, environment = []) {
    const program = this.built(`${command[0]}.wasm`);
    const ended = await this.run(program, command, files, [...environment, `WORKBOOK_MESSAGES=${MESSAGES_TABLE}`]);
    const messages = recordedIn(ended.files);
    ended.files.delete(MESSAGES_TABLE);
    if (ended.status === undefined && ended.fault)
      messages.push({ kind: "error", text: `the book’s own ${command[0]} ${causes[ended.fault.cause]}` });
    return { ...ended, messages };
  }
}

/** What follows the name of an example or a law, as in ../../runtime/watchdog.c. */
export const causes = {
  slow: "was stopped; does a loop never end?",
  waiting: `was stopped after ${PATIENCE} s; is it waiting for something?`,
  loud: "printed over 1 MiB and was stopped; does a loop never end?",
  memory: "took over 256 MiB of memory and was stopped; does a loop never end?",
  divided: "crashed: an integer was divided by zero",
  aborted: "crashed: it aborted, or an assert failed",
  crashed: "crashed: a bad pointer or index, or endless recursion",
  ended: "ended the program before its last line",
};
