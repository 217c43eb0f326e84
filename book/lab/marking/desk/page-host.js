// Judges with the page's compiler. A student's code runs only in its workers.
import { Checker } from "../../engine/answer.js";
import { Asker } from "../../engine/asker.js";
import { Examination } from "../../engine/examination.js";
import { decode, only } from "../../engine/files.js";
import { Paper } from "../../page/paper.js";
import { Unopened } from "../archives.js";

/** @typedef {import("../archives.js").Bytes} Bytes */

const STYLES = [
  "fill",
  "stroke",
  "stroke-width",
  "stroke-dasharray",
  "opacity",
  "font-size",
  "font-weight",
  "text-anchor",
  "dominant-baseline",
];

export class PageHost {
  /** One answer is run while the next is compiled. */
  lanes = 3;
  /** @type {Map<string, Checker>} */
  checkers = new Map();
  /** @type {Map<string, Promise<string>>} */
  stamps = new Map();

  /** @param {import("../../engine/toolchain.js").Toolchain} tools */
  constructor(tools) {
    this.tools = tools;
    /** @type {Map<string, string>} */
    this.solutions = new Map(JSON.parse(decode(tools.files.get("build/lab/solutions.json"))));
  }

  /** @param {Bytes} bytes */
  async digest(bytes) {
    if (!crypto.subtle) throw new Error("Marking needs this page to be opened from a folder, or by https.");
    const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
  }

  /** @param {string} name */
  stampOf(name) {
    const paths = RegExp(
      `^library/|^build/lab/.*\\.(wasm|a)$|^chapters/for-checkers|^(tests|chapters)/exercises/(${name}\\.|.*\\.h$)`,
    );
    const digest = async () => {
      const all = await new Blob([...only(this.tools.files, paths).values()]).arrayBuffer();
      return (await this.digest(new Uint8Array(all))).slice(0, 16);
    };
    const stamp = this.stamps.get(name) ?? digest();
    this.stamps.set(name, stamp);
    return stamp;
  }

  /** @type {import("../judging.js").Host["judgeCode"]} */
  async judgeCode(name, file, bytes) {
    const checker = this.checkers.get(name) ?? new Checker(this.tools, name);
    this.checkers.set(name, checker);
    await checker.load(); // if the checker cannot be built, that is our fault and not a student's
    const examination = new Examination(checker, file, bytes);
    examination.mode = `judge=${2 + Math.floor(Math.random() * 2 ** 30)}`;
    try {
      const { outcome, label = "", explanation = "", details = "", mistake, scene } = await examination.verdict();
      const { failsFreshTrials } = examination;
      return { outcome, label, explanation, details, mistake: mistake || undefined, scene, failsFreshTrials };
    } catch (error) {
      return {
        outcome: "untested",
        label: "not tested",
        explanation: /** @type {Error} */ (error).message,
        details: "",
      };
    }
  }

  /** @type {import("../judging.js").Host["checkForm"]} */
  checkForm = (name, form) => new Asker(this.tools, name).ask("check", { form });

  /**
   * Draws the picture as a standalone file, which cannot use the page's style sheet.
   * @param {string} scene
   */
  async draw(scene) {
    const { root } = new Paper(scene, "The failing input, with the expected result and the student’s");
    document.body.append(root);
    const looks = [...root.querySelectorAll("*")].map((shape) => {
      const style = getComputedStyle(shape);
      return /** @type {const} */ ([shape, STYLES.map((name) => `${name}:${style.getPropertyValue(name)}`).join(";")]);
    });
    root.remove();
    for (const [shape, look] of looks) shape.setAttribute("style", look);
    root.setAttribute("style", `font-family:sans-serif;background:${getComputedStyle(document.body).backgroundColor}`);
    return new XMLSerializer().serializeToString(root);
  }

  unpackOther = () => Promise.reject(new Unopened("is not a zip, so only make grade can unpack it"));
}
