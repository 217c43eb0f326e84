// One answer on its way to a verdict. ../../classroom/examine.c decides each step; this carries
// them out, as step.sh does in a terminal.
import { WITH_LINES } from "./compiler.js";
import { decode, encode, only, tableAt } from "./files.js";
import { strokesOf } from "./scene.js";
import { whatHappened } from "./toolchain.js";
import { Silence } from "./worker.js";

/**
 * @typedef {import("./files.js").Files} Files
 * @typedef {import("./messages.js").Message} Message
 * @typedef {{status: number, log: string, messages?: Message[]}} Done
 *
 * @typedef {object} Verdict
 * @property {"passed" | "failed" | "unattempted" | "untested"} outcome
 * @property {string} [word] such as "wrong"
 * @property {string} [label] the word, with the name of the mistake
 * @property {string} [mistake]
 * @property {string} [explanation]
 * @property {string} [scene] the rows of the picture
 * @property {string} headline
 * @property {string} [details]
 * @property {Message[]} [messages]
 * @property {string} [printed] by the answer, in all the trials
 * @property {string} [printedByMain]
 * @property {import("../../live/machine.js").Stroke[]} [picture]
 */

const [DONE, MISTAKEN, STOPPED, SILENT] = [0, 1, 2, 124];
const PRELUDE = ["-include", "book/runtime/prelude.h"];
const EXPORTS = ["--export=workbook_request", "--export=workbook_serve"];
const LIKE_THE_TERMINAL = ["-ftrivial-auto-var-init=pattern", "-Wno-invalid-utf8", "-Werror=return-stack-address"];

export class Examination {
  /** @type {Uint8Array<ArrayBuffer> | undefined} */
  program;
  /** @type {import("./runner.worker.js").Judged | undefined} */
  judged;
  /** The checker's command. With judge=SEED, an answer that passes gets fresh trials too. */
  mode = "judge";

  /**
   * @param {import("./answer.js").Checker} checker
   * @param {string} path
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  constructor(checker, path, bytes) {
    this.checker = checker;
    this.tools = checker.tools;
    this.path = path;
    /** @type {Files} */
    this.folder = new Map([[path, bytes]]);
  }

  /** @type {Record<string, () => Promise<Done>>} */
  steps = {
    prepare: () => this.prepare(),
    strict: () => this.compile(),
    lenient: () => this.compile("-include", `kit/${this.checker.name}.h`),
    judge: () => this.judge(),
    locate: () => this.locate(),
  };

  /** @returns {Promise<Verdict>} */
  async verdict() {
    /** @type {Map<string, Done>} */
    const done = new Map();
    for (;;) {
      const statuses = [...done.values()].map(({ status }) => `${status}`);
      const ended = await this.tools.tool(["examine", ".", this.path, ...statuses], this.folder);
      if (ended.status !== DONE) throw new Error(`the verdict could not be written. ${ended.printed}`);
      const step = ended.out.trim();
      if (!step) return this.conclude(ended, done);
      const result = await this.steps[step]();
      done.set(step, result);
      this.folder.set(`${step}.log`, encode(result.log));
    }
  }

  /**
   * @param {{files: Files, messages: Message[]}} examined
   * @param {Map<string, Done>} done
   * @returns {Promise<Verdict>}
   */
  async conclude({ files, messages }, done) {
    const { log, ...said } = Object.fromEntries(tableAt(files, "verdict.tsv"));
    const scene = this.folder.get("scene");
    return {
      .../** @type {Verdict} */ (said),
      scene: scene && decode(scene),
      messages: [...messages, ...(done.get(log)?.messages ?? [])],
      picture: scene && strokesOf(decode(scene).split("\n")),
      printed: this.judged?.printed,
    };
  }

  /** @returns {Promise<Done>} */
  async prepare() {
    const { files: kit } = await this.checker.load();
    const command = ["prepare", "answer", this.path, this.checker.name, "kit"];
    const {
      status = STOPPED,
      printed,
      messages,
      files,
    } = await this.tools.tool(command, new Map([...kit, ...this.folder]));
    for (const [path, bytes] of files) this.folder.set(path, bytes);
    return { status, log: printed, messages };
  }

  /**
   * @param {string[]} more flags
   * @returns {Promise<Done>}
   */
  async compile(...more) {
    const { tools, checker } = this;
    const files = new Map([...only(tools.files, /^library\/|^book\/runtime\/prelude\.h$/), ...this.folder]);
    const flags = [
      ...tools.flags("book/classroom/answer-flags.txt"),
      ...LIKE_THE_TERMINAL,
      ...PRELUDE,
      WITH_LINES,
      ...more,
    ];
    const object = await tools.compiler.compile("answer.c", files, flags, "library");
    if (!object.out) return { ...object, status: MISTAKEN };
    const library = await checker.library("answer.c", files, decode(files.get(`kit/${checker.name}.h`)));
    const linked = await tools.compiler.link("command", [object.out, tools.built("serve.a"), ...library], EXPORTS);
    this.program = linked.out;
    return {
      status: linked.out ? DONE : MISTAKEN,
      log: object.log + linked.log,
      messages: [...object.messages, ...linked.messages],
    };
  }

  /** @returns {Promise<Done>} */
  async judge() {
    const { checker } = await this.checker.load();
    this.judged = await this.tools.runner
      .call("judge", { checker, program: this.program, mode: this.mode })
      .catch((error) => {
        if (!(error instanceof Silence)) throw error;
      });
    if (!this.judged) return { status: SILENT, log: "" };
    for (const [path, bytes] of this.judged.files) this.folder.set(path, bytes);
    return { status: this.judged.status ?? STOPPED, log: this.judged.log };
  }

  /** @returns {Promise<Done>} */
  async locate() {
    const { program, judged: { fault } = {} } = this;
    const hasPlace = program && fault && fault.cause !== "ended";
    const places = hasPlace ? await this.tools.compiler.locate(program, fault.offsets) : [];
    return { status: DONE, log: places.join("\n") };
  }

  get failsFreshTrials() {
    return Object.fromEntries(tableAt(this.folder, "fresh.tsv")).word === "wrong";
  }

  /** Gives what it printed, if the answer has one and was judged. */
  async runMain() {
    if (!this.judged || !this.folder.has("has-main")) return undefined;
    const { printed, status, fault } = await this.tools.run(this.program, ["answer"]);
    return status === undefined && fault ? `Your main ${whatHappened(fault)}\n${printed}` : printed;
  }
}
