// Judges with this computer's compiler, in the sandbox of ../../../classroom/.
import { spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import * as fs from "node:fs";
import { cpus } from "node:os";
import { rowsOf } from "../../../live/tables.js";
import { replyIn } from "../../engine/asker.js";
import { entriesIn, unpack } from "./disk.js";
import { digestOf, solutionDigests } from "./solutions.js";

/** @typedef {import("../archives.js").Bytes} Bytes */

const KIT = "build/classroom/kit";
const textIn = (/** @type {string} */ path) => (fs.existsSync(path) ? fs.readFileSync(path, "utf8") : undefined);

export class NativeHost {
  /** More than there are cores, since a judge often waits for its answer. */
  lanes = Number(process.env.JOBS) || 2 * cpus().length || 1;
  /** @type {import("node:child_process").ChildProcessWithoutNullStreams[]} */
  idleJudges = [];
  solutions = solutionDigests();
  /** @type {Set<number>} the process groups that are running */
  running = new Set();
  /** @type {Map<string, string>} */
  stamps = new Map();
  count = 0;

  /** @param {string} scratch */
  constructor(scratch) {
    this.scratch = scratch;
  }

  /**
   * @param {string[]} command
   * @param {string} input
   * @returns {Promise<{isDone: boolean, out: string, errors: string}>}
   */
  run([program, ...words], input = "") {
    const child = spawn(program, words, { detached: true });
    const said = { out: "", errors: "" };
    if (child.pid) this.running.add(child.pid);
    child.stdout.setEncoding("utf8").on("data", (text) => (said.out += text));
    child.stderr.setEncoding("utf8").on("data", (text) => (said.errors += text));
    child.stdin.on("error", () => {}).end(input);
    return new Promise((resolve) => {
      child.on("error", ({ message }) => resolve({ isDone: false, out: "", errors: message }));
      child.on("close", (status) => (this.running.delete(child.pid ?? 0), resolve({ isDone: status === 0, ...said })));
    });
  }

  startJudge() {
    const judge = spawn("bash", ["book/classroom/judge-each.sh"], { detached: true });
    if (judge.pid) this.running.add(judge.pid);
    judge.on("close", () => this.running.delete(judge.pid ?? 0));
    judge.stderr.resume();
    return judge;
  }

  /**
   * A judge is used again, since starting one takes a tenth of an answer's time.
   * @param {string[]} request
   */
  async askAJudge(request) {
    const judge = this.idleJudges.pop() ?? this.startJudge();
    await new Promise((resolve, reject) => {
      const hasEnded = () => reject(new Error("a judge was stopped, so nothing was written"));
      judge.once("close", hasEnded);
      judge.stdout.once("data", () => resolve(judge.off("close", hasEnded)));
      judge.stdin.write(`${request.join("\t")}\n`);
    });
    this.idleJudges.push(judge);
  }

  /** Lets the judges end. */
  close() {
    for (const judge of this.idleJudges.splice(0)) judge.stdin.end();
  }

  stop() {
    for (const group of this.running) spawn("kill", ["-TERM", "--", `-${group}`], { stdio: "ignore" });
  }

  /**
   * @template T
   * @param {string} name
   * @param {Bytes} bytes
   * @param {(path: string, folder: string) => Promise<T>} use
   */
  async withFile(name, bytes, use) {
    const folder = `${this.scratch}/${++this.count}`;
    fs.mkdirSync(folder);
    fs.writeFileSync(`${folder}/${name}`, bytes);
    return use(`${folder}/${name}`, folder).finally(() => fs.rmSync(folder, { recursive: true, force: true }));
  }

  digest = async (/** @type {Bytes} */ bytes) => digestOf(bytes);

  /** @param {string} name */
  stampOf = async (name) => {
    const isCode = fs.existsSync(`tests/exercises/${name}.c`);
    const kit = ["flags", "library.a", "serve.o", "prepare", "examine", `${name}.starter`].map(
      (file) => `${KIT}/${file}`,
    );
    const files = isCode ? [`build/classroom/checkers/${name}`, ...kit] : ["build/questions/ask"];
    const stamp =
      this.stamps.get(name) ?? digestOf(Buffer.concat(files.map((file) => fs.readFileSync(file)))).slice(0, 16);
    this.stamps.set(name, stamp);
    return `${stamp}${process.env.CHOSEN_SANDBOX ?? ""}`;
  };

  /** @type {import("../judging.js").Host["judgeCode"]} */
  judgeCode = (name, file, bytes) =>
    this.withFile(file.split("/")[1], bytes, async (path, folder) => {
      await this.askAJudge([name, path, `${folder}/job`, `${randomInt(2, 2 ** 31)}`]);
      const table = (/** @type {string} */ at) => Object.fromEntries(rowsOf(textIn(`${folder}/${at}`) ?? ""));
      const {
        outcome = "untested",
        label = "not tested",
        explanation = "the disk may be full.",
        details = "",
        mistake,
      } = table("job/verdict.tsv");
      const failsFreshTrials = table("job/fresh.tsv").word === "wrong";
      const scene = outcome === "failed" ? textIn(`${folder}/job/scene`) : undefined;
      return { outcome, label, explanation, details, mistake: mistake || undefined, scene, failsFreshTrials };
    });

  /** @type {import("../judging.js").Host["checkForm"]} */
  checkForm = (name, form) =>
    this.withFile("form", form, async (path) => {
      const { isDone, out, errors } = await this.run(["build/questions/ask", "check", name, `form=${path}`]);
      if (!isDone) throw new Error(errors.replace(/^.*?error: /, "").trim());
      return replyIn(out);
    });

  /** @param {string} scene */
  draw = async (scene) => {
    const script = `format = "svg"\n$data << END\n${scene}END\n${textIn("figures/style.gp")}${textIn("figures/scene.gp")}`;
    const { isDone, out } = await this.run(["gnuplot", "-d"], script);
    return isDone ? out : undefined;
  };

  /** @type {import("../work.js").Unpack} */
  unpackOther = (archive, mebibytes) =>
    this.withFile("archive", archive, async (path, folder) => {
      unpack(path, `${folder}.files`, mebibytes);
      return entriesIn(`${folder}.files`);
    });
}
