// An exercise's checker in the page, and the kit that its answers are built with.
import { fileOf } from "./answer-file.js";
import { librarySources, textWithIncludes } from "./compiler.js";
import { Examination } from "./examination.js";
import { decode, encode, only } from "./files.js";
import { spelt } from "./messages.js";

/** @typedef {import("./toolchain.js").Toolchain} Toolchain */

const LIBRARY = "library";
const UNREADABLE = 4; // as in ../../classroom/steps.h
export const MOST_BYTES = 1 << 20;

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

  /** @param {"code" | "checksum"} what */
  async prepareStarter(what) {
    const { tools, name } = this;
    const path = `chapters/exercises/${name}.nw`;
    return (await tools.tool(["prepare", what, path, name], only(tools.files, /^chapters\/exercises\//))).out;
  }

  /** The starter code without its task, which the page shows just above. */
  starter = () => this.prepareStarter("code");

  /**
   * @param {Uint8Array<ArrayBuffer>} bytes of a file of either form
   * @returns {Promise<"starter" | "unreadable" | "work">}
   */
  async classify(bytes) {
    const { status, out } = await this.tools.tool(
      ["prepare", "checksum", "file", this.name],
      new Map([["file", bytes]]),
    );
    if (status === UNREADABLE) return "unreadable";
    return !bytes.length || out === (await this.prepareStarter("checksum")) ? "starter" : "work";
  }

  load() {
    this.kit ??= this.buildKit();
    this.kit.catch(() => (this.kit = undefined));
    return this.kit;
  }

  /**
   * @param {string} user the source file whose calls of the library must be linked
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
    const { out: checker, messages } = object.out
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
      throw new Error(
        `This exercise’s checker cannot be built in the page. Use make exercise.\n${messages.map(spelt).join("\n")}`,
      );
    const sources = new Map([
      ...only(tools.files, /^chapters\/for-checkers\.h$/),
      ...only(tools.files, RegExp(`^${source}$`)),
    ]);
    const says = async (/** @type {string} */ what) =>
      (await tools.run(checker, ["checker", what, ...sources.keys()], sources)).out;
    const files = new Map([
      [`kit/${name}.h`, encode(await says("header"))],
      [`kit/${name}.call`, encode(await says("call"))],
      [`kit/${name}.function`, encode(await says("function"))],
      [`kit/${name}.starter`, encode(await this.prepareStarter("checksum"))],
      ["kit/book.tsv", encode(decode(tools.files.get("build/tables/book.tsv")))],
    ]);
    return { checker, files, hints: (await says("hints")).split("\n").slice(0, -1) };
  }

  /** @param {string} text */
  async check(text) {
    const examination = new Examination(this, fileOf(this.name, text), encode(text));
    return { ...(await examination.verdict()), printedByMain: await examination.runMain() };
  }
}
