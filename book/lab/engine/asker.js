// Runs the program `ask` for one exercise. ../../questions/README.md describes its reply.
import { rowsOf } from "../../live/tables.js";
import { encode, only, tableAt } from "./files.js";

const LAST_SEED = 999999;
const TABLES = /^build\/(tables\/course-exercises\.tsv|questions\/goals\.records)$/;

/**
 * @typedef {{said: Record<string, string | undefined>, choices: string[]}} Part
 * @typedef {{said: Record<string, string | undefined>, parts: Part[]}} Reply
 */

/** Keeps a line from breaking between a vector's two components. */
const withVectorsWhole = (/** @type {string} */ text) => text.replace(/(\([−\d.-]+,) /g, "$1\u00A0");

/**
 * @param {string} table
 * @returns {Reply}
 */
export function replyIn(table) {
  /** @type {Part[]} */
  const all = [{ said: {}, choices: [] }];
  for (const [, number, key, value] of rowsOf(table)) {
    const { said, choices } = (all[Number(number)] ??= { said: {}, choices: [] });
    if (key === "choice") choices.push(value);
    else if (key === "addition") said.addition = (said.addition ?? "") + value;
    else said[key] = /^(text|because|details|truth)$/.test(key) ? withVectorsWhole(value) : value;
  }
  return { said: all[0].said, parts: all.slice(1) };
}

export class Asker {
  /**
   * @param {import("./toolchain.js").Toolchain} tools
   * @param {string} name the exercise's
   */
  constructor(tools, name) {
    this.tools = tools;
    this.name = name;
  }

  /**
   * @param {string} command
   * @param {Record<string, string | Uint8Array<ArrayBuffer>>} options bytes are handed over as a file
   */
  async ask(command, options) {
    const files = only(this.tools.files, TABLES);
    const words = Object.entries(options).map(([key, value]) => {
      if (typeof value === "string") return `${key}=${value}`;
      files.set(key, value);
      return `${key}=${key}`;
    });
    const { status, out, messages } = await this.tools.tool(["ask", command, this.name, ...words], files);
    if (status !== 0) throw new Error(`This answer cannot be read: ${messages[0]?.text}.`);
    return replyIn(out);
  }

  /** @param {string} after the previous form's seed. The new form's answers must differ from that form's */
  async blank(after = "") {
    const seed = `${1 + Math.floor(Math.random() * LAST_SEED)}`;
    return (await this.ask("blank", { seed, after })).said.form ?? "";
  }

  /** @param {string} form */
  view = (form) => this.ask("view", { form: encode(form) });

  /**
   * @param {string} form
   * @param {Parameters<Asker["ask"]>[1]} options
   */
  check = (form, options = {}) => this.ask("check", { ...options, form: encode(form) });

  /** The path of the records that have this exercise's goals. */
  get recordsPath() {
    const { files } = this.tools;
    const hasGoals = (/** @type {string} */ path) =>
      tableAt(files, path).some(([kind, , , , subject]) => kind === "goal" && subject === this.name);
    return [...only(files, /^build\/run\/.*\.records$/).keys()].find(hasGoals) ?? "";
  }
}
