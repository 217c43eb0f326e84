// The verdict on an answer. These are the steps of ../../classroom/compile.sh and verdict.sh.
import { librarySources, textWithIncludes } from "./compiler.js";
import { decode, encode, only } from "./files.js";
import { strokesOf } from "./scene.js";
import { causes } from "./toolchain.js";
import { Silence } from "./worker.js";

/**
 * @typedef {import("./toolchain.js").Toolchain} Toolchain
 *
 * @typedef {object} Verdict
 * @property {string} text as `make exercise` prints it
 * @property {boolean} [passed]
 * @property {string} [log] every message that names a line
 * @property {string} [printed] by the answer, in all the trials
 * @property {string} [printedByMain]
 * @property {import("../../live/machine.js").Stroke[]} [picture]
 */

const [NOT_ATTEMPTED, UNREADABLE, NOT_RIGHT] = [3, 4, 2];
const EXPORTS = ["--export=workbook_request", "--export=workbook_serve"];
const LIBRARY = "library";
export const MOST_BYTES = 1 << 20;

/** @param {string} log */
const excerpt = (log) =>
  log
    .split("\n")
    .slice(0, -1)
    .slice(0, 12)
    .map((line) => `${line.slice(0, 300)}\n`)
    .join("");

/** @param {string} name @param {string} text */
export const fileOf = (name, text) => `answers/${name}.${/^<<.*>>=\s*$/m.test(text) ? "nw" : "c"}`;

export class Checker {
  /** @type {ReturnType<Checker["buildKit"]> | undefined} */
  kit;

  /**
   * @param {Toolchain} tools
   * @param {string} name the exercise's
   */
  constructor(tools, name) {
    this.tools = tools;
    this.name = name;
  }

  /** @param {string[]} how */
  async prepareStarter(...how) {
    const { tools, name } = this;
    const path = `chapters/exercises/${name}.nw`;
    return (await tools.tool(["prepare", path, name, ...how], only(tools.files, /^chapters\/exercises\//))).out;
  }

  /** Without its task, which the page has just above. */
  starter = async () => (await this.prepareStarter("-")).replace(/^\/\*\n[^]*?^ \*\/\n/m, "");

  load() {
    this.kit ??= this.buildKit();
    this.kit.catch(() => (this.kit = undefined));
    return this.kit;
  }

  /**
   * @param {string} user a source
   * @param {import("./files.js").Files} files
   */
  library(user, files, header = "") {
    const { tools } = this;
    const compile = async (/** @type {string} */ source) =>
      (await tools.compiler.compile(source, tools.files, tools.flags("build/lab/flags.txt"), LIBRARY)).out;
    return Promise.all(librarySources(header + textWithIncludes(user, files, LIBRARY), files, LIBRARY).map(compile));
  }

  /** The checker, and all that an answer is built with. */
  async buildKit() {
    const { tools, name } = this;
    const source = `tests/exercises/${name}.c`;
    const object = await tools.compiler.compile(source, tools.files, tools.flags("build/lab/flags.txt"), LIBRARY);
    const { out: checker, log } = object.out
      ? await tools.compiler.link(
          "command",
          [
            object.out,
            ...(await this.library(source, tools.files, decode(tools.files.get("chapters/for-checkers.h")))),
            tools.built("checker.a"),
          ],
          ["--strip-all"],
        )
      : object;
    if (!checker)
      throw new Error(`This exercise’s checker cannot be built in the page. Use make exercise.\n${excerpt(log)}`);
    const sources = new Map([
      ...only(tools.files, /^chapters\/for-checkers\.h$/),
      ...only(tools.files, RegExp(`^${source}$`)),
    ]);
    const says = async (/** @type {string} */ what) =>
      (await tools.run(checker, ["checker", what, ...sources.keys()], sources)).out;
    const files = new Map([
      [`kit/${name}.h`, encode(await says("header"))],
      [`kit/${name}.call`, encode(await says("call"))],
      [`kit/${name}.starter`, encode(await this.prepareStarter())],
    ]);
    return { checker, files, hints: (await says("hints")).split("\n").slice(0, -1) };
  }

  /**
   * Strictly, and if that fails, with the library and the function declared.
   * @param {import("./files.js").Files} prepared
   */
  async compile(prepared) {
    const { tools } = this;
    const files = new Map([...only(tools.files, /^library\//), ...prepared]);
    const flags = [
      ...tools.flags("book/classroom/answer-flags.txt"),
      "-ftrivial-auto-var-init=pattern",
      "-Wno-invalid-utf8",
    ];
    const attempt = async (/** @type {string[]} */ ...more) => {
      const object = await tools.compiler.compile("answer.c", files, [...flags, ...more], LIBRARY);
      if (!object.out) return object;
      const library = await this.library("answer.c", files, decode(files.get(`kit/${this.name}.h`)));
      const linked = await tools.compiler.link("command", [object.out, tools.built("serve.a"), ...library], EXPORTS);
      return { out: linked.out, log: object.log + linked.log };
    };
    const strict = await attempt();
    if (strict.out) return strict;
    const lenient = await attempt("-D_XOPEN_SOURCE=700", "-include", `kit/${this.name}.h`);
    return lenient.out || lenient.log.split("\n").length < strict.log.split("\n").length ? lenient : strict;
  }

  /**
   * @param {string} text
   * @returns {Promise<Verdict>}
   */
  async check(text) {
    const { tools, name } = this;
    const [path, bytes] = [fileOf(name, text), encode(text)];
    if (!text) return { text: "empty: there is nothing in the file.\n" };
    if (bytes.length > MOST_BYTES) return { text: "too large: the limit for a file is 1 MiB.\n" };
    const { checker, files } = await this.load();
    const prepared = await tools.tool(["prepare", path, name, "kit"], new Map([...files, [path, bytes]]));
    if (prepared.status === NOT_ATTEMPTED) return { text: "not attempted: the code is still the starter's.\n" };
    if (prepared.status === UNREADABLE) return { text: "unreadable: this is not plain text.\n" };
    const slips = decode(prepared.files.get("slips.txt"));
    const { out: program, log } =
      prepared.status === 0 ? await this.compile(prepared.files) : { out: undefined, log: prepared.printed };
    if (!program)
      return { text: `does not compile: begin with the first error.\n${slips}${excerpt(log)}`, log: slips + log };

    /** @type {import("./runner.worker.js").Judged | undefined} */
    const judged = await tools.runner.call("judge", { checker, program }).catch((error) => {
      if (!(error instanceof Silence)) throw error;
    });
    if (!judged) return { text: `too slow: stopped after ${tools.runner.patience} s. Is it waiting for something?\n` };
    const { status, verdict, scene, fault, printed } = judged;
    const printedByMain = prepared.files.has("has-main") ? await this.runMain(program) : undefined;
    if (status === 0) return { text: verdict, passed: true, printed, printedByMain };
    if (status !== NOT_RIGHT) return { text: `${verdict}not tested: the checker failed.\n` };
    const [place] = fault && !/ended|loud/.test(fault.cause) ? await tools.compiler.locate(program, fault.offsets) : [];
    return {
      text: [verdict, place && `  stopped at ${place}\n`, slips, log && `  The compiler warned:\n${excerpt(log)}`].join(
        "",
      ),
      log: `${place ? `${place}: error: ${verdict.split("\n")[0]}\n` : ""}${slips}${log}`,
      picture: scene && strokesOf(decode(scene).split("\n")),
      printed,
      printedByMain,
    };
  }

  /** @param {Uint8Array<ArrayBuffer>} program */
  async runMain(program) {
    const { printed, status, fault } = await this.tools.run(program, ["answer"]);
    return status === undefined && fault ? `Your main ${causes[fault.cause]}\n${printed}` : printed;
  }
}
