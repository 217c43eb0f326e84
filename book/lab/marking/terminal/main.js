// make grade. Its variables come as the environment.
import * as fs from "node:fs";
import { homedir } from "node:os";
import { encode } from "../../engine/files.js";
import { columnsOf, markText, mostFor, TABLES } from "../columns.js";
import { tallyOf } from "../concerns.js";
import { howToUpload, settingsFrom } from "../exports.js";
import { Marking } from "../marking.js";
import { openClass } from "./download.js";
import { NativeHost } from "./native-host.js";

/** @typedef {import("../columns.js").Column} Column */

const { env } = process;
const scratch = `${process.cwd()}/build/scratch-grade.${process.pid}`;
const host = new NativeHost(scratch);
const asPath = (/** @type {string} */ typed = "") => typed.replace(/^~\//, `${homedir()}/`).replace(/(.)\/+$/, "$1");

/**
 * The classroom's script chooses the exercises, as it does for a student. It does not know the columns that are marked
 * by hand, which only the course defines, so those are chosen here.
 * @param {Column[]} all
 */
async function chosenNames(all) {
  const words = (env.CHOSEN_NAME ?? "").split(/[ ,]+/).filter(Boolean);
  const takesAll = !words.length && /\ball\b/.test(env.CHOSEN_KINDS ?? "") && !env.CHOSEN_CHAPTER;
  const byHand = all
    .filter(({ name, check }) => check === "hand" && (takesAll || words.includes(name)))
    .map(({ name }) => name);
  const others = words.filter((word) => !byHand.includes(word));
  if (words.length && !others.length) return byHand;
  const { isDone, out, errors } = await host.run([
    "env",
    `CHOSEN_NAME=${others.join(" ")}`,
    "bash",
    "book/classroom/chosen.sh",
  ]);
  if (!isDone) throw new Error(errors.replace(/^make grade: /, "").trimEnd());
  return [...out.split("\n").filter(Boolean), ...byHand];
}

/**
 * Tests our own checkers first, since a fault in them would score everyone 0. A handout has no solutions to test with.
 * @param {string[]} names of code exercises
 */
async function proveTheCheckers(names) {
  if (!names.length) return;
  if (env.CHOSEN_SANDBOX === "off") console.error("warning: the students' code runs without a sandbox");
  const { isDone, errors } = await host.run(["bash", "book/classroom/ready-to-judge.sh", `${scratch}/trial`, ...names]);
  if (!isDone) throw new Error(errors.replace(/^make grade: /m, "").trimEnd());
}

/** @type {(heading: string, lines: string[]) => void} */
const list = (heading, lines) =>
  void (lines.length && console.log(`\n${heading}\n${lines.map((line) => `  ${line}`).join("\n")}`));

/**
 * @param {Marking} marking
 * @param {import("../exports.js").Settings} settings
 * @param {string} folder
 * @param {{needs: string[], backups: string[]}} written
 */
function report(marking, settings, folder, { needs, backups }) {
  const { mistakes, idle } = tallyOf(marking.everyone);
  const tally = mistakes.map(([text, count]) => `${`${count}`.padStart(5)} ${text}`);
  list("The class's mistakes, commonest first:", tally.length ? tally : ["  none"]);
  if (idle) console.log(`Missing or not attempted: ${idle} of the answers.`);
  list("Worth a look. No mark was changed for these:", marking.remarks);
  list("These need you. Type a mark into grades.csv, or rename the file, and grade again:", needs);
  console.log(`\n${marking.judging.judgedCount} answers were judged; any others had been before.`);
  for (const backup of backups) console.log(`What was in ${backup.replace(/\.\d+\.bak$/, "")} is kept in ${backup}`);
  console.log(`${folder}/grades.csv\nEach student has a file NAME.feedback.txt beside it.`);
  const { system } = marking.roster;
  if (!system) return;
  const steps = howToUpload(system, mostFor(marking.chosen), settings).map((step, i) => `${i + 1}. ${step}`);
  list(`For ${system === "moodle" ? "Moodle" : "Canvas"}, from that folder:`, steps);
  if (!settings.outOf) console.log("For another maximum, grade again with OUT_OF=100 or the like.");
}

async function grade() {
  const settings = settingsFrom({
    outOf: env.CHOSEN_OUT_OF,
    assignment: env.ASSIGNMENT,
    moodleWords: env.MOODLE_WORDS,
  });
  const tables = new Map(TABLES.map((path) => [path, encode(fs.readFileSync(path, "utf8"))]));
  const checkers = fs.existsSync("tests/exercises") ? fs.readdirSync("tests/exercises").sort() : [];
  const all = columnsOf(
    tables,
    checkers.flatMap((file) => /^(.*)\.c$/.exec(file)?.[1] ?? []),
  );
  const names = await chosenNames(all);
  if (!env.CHOSEN_CLASS)
    throw new Error("say where the class's work is, as in make grade CLASS=../monday.zip CHAPTER=2");
  const { roster, results, needs } = openClass(asPath(env.CHOSEN_CLASS), asPath(env.CHOSEN_RESULTS), scratch);
  const marking = new Marking(host, all, results);
  const chosen = all.filter(({ name }) => names.includes(name));
  const proving = proveTheCheckers(chosen.filter(({ check }) => check === "code").map(({ name }) => name));

  const total = `${roster.students.length}`;
  const judging = marking.mark(roster, names, ({ student, findings }, index) => {
    const marks = [...findings.values()].map(({ mark }) => mark);
    const points = markText(marks.reduce((sum, mark) => sum + Number(mark), 0)).padStart(2);
    const remark = marks.includes("") ? "  (waits for you)" : "";
    console.log(
      `[${`${index + 1}`.padStart(total.length)}/${total}] ${points} of ${mostFor(chosen)}  ${student.label}${remark}`,
    );
  });
  await Promise.all([proving, judging]);
  host.close();
  report(marking, settings, results.path, marking.write(settings, needs));
}

fs.mkdirSync(scratch, { recursive: true });
process.on("exit", () => fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => (host.stop(), process.exit(130)));
await grade().catch((error) => {
  console.error(`make grade: ${error.message}`);
  host.stop();
  process.exit(1);
});
