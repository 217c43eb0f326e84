// The page "Mark a class".
import { element } from "../../../live/dom.js";
import { only } from "../../engine/files.js";
import { button } from "../../page/widgets.js";
import { waitingSigns, patiently } from "../../page/waiting.js";
import { columnsOf } from "../columns.js";
import { tallyOf } from "../concerns.js";
import { Marking } from "../marking.js";
import { rosterOf, withLateDownload } from "../roster.js";
import { AnswerView } from "./answer-view.js";
import { Chooser } from "./chooser.js";
// @ts-expect-error: esbuild makes it text
import styles from "./desk.css";
import { mayJoin, SYSTEMS } from "./late-work.js";
import { PageHost } from "./page-host.js";
import { Saving } from "./saving.js";
import { chosenIn, droppedIn, MOST_MEBIBYTES, sourcesIn } from "./dropped.js";
import { LEGEND, Table } from "./table.js";

/** @type {(heading: string, lines: string[]) => HTMLElement[]} */
const listed = (heading, lines) =>
  lines.length ? [element("h3", {}, heading), element("ul", {}, ...lines.map((line) => element("li", {}, line)))] : [];

export class Desk {
  /** @type {import("../archives.js").Entry[]} */
  work = [];
  /** @type {import("./saving.js").Results} */
  results = new Map();
  isBusy = false;
  opened = element("p", { role: "status" });
  problem = element("p", { class: "problem", role: "alert" });
  progress = element("progress", { hidden: "", "aria-label": "Students marked" });
  status = element("span", { role: "status" });
  marks = element("div");
  summary = element("div", { class: "summary" });
  saving = new Saving();

  /** @param {import("../../engine/toolchain.js").Toolchain} tools */
  constructor(tools) {
    this.tools = tools;
    this.host = new PageHost(tools);
    const checkers = [...only(tools.files, /^tests\/exercises\/.*\.c$/).keys()].map((path) =>
      path.slice("tests/exercises/".length, -2),
    );
    this.all = columnsOf(tools.files, checkers);
    this.marking = new Marking(this.host, this.all, this.results);
    this.chooser = new Chooser(this.all.filter(({ isTaught }) => isTaught));
    this.choice = element("details", { open: "" }, element("summary", {}, "The exercises"), this.chooser.root);
  }

  /** @param {HTMLElement} place */
  showIn(place) {
    /** @type {(label: string, attributes: Record<string, string>) => HTMLElement[]} */
    const picker = (label, attributes) => {
      const input = element("input", { type: "file", hidden: "", ...attributes });
      input.onchange = () => this.attempt(() => this.open(chosenIn(input.files))).finally(() => (input.value = ""));
      return [button(label, () => input.click()), input];
    };
    const advice = `Drop a Moodle or Canvas download here, a folder with a folder for each student, or a saved marking, of up to ${MOST_MEBIBYTES} MiB. Drop a later download to add it. Nothing leaves this computer.`;
    document.head.append(element("style", {}, styles));
    place.classList.add("lab");
    place.replaceChildren(
      element("h2", {}, "1. The class"),
      element(
        "div",
        { class: "drop" },
        element("p", {}, advice),
        element(
          "p",
          { class: "actions" },
          ...picker("Choose a zip", { accept: ".zip", multiple: "" }),
          ...picker("Choose a folder", { webkitdirectory: "" }),
        ),
        this.opened,
      ),
      element("h2", {}, "2. What to mark"),
      element(
        "p",
        { class: "actions" },
        button("Mark", () => this.attempt(() => this.mark()), { class: "primary" }),
        this.progress,
        this.status,
        waitingSigns()[0],
      ),
      this.choice,
      this.marks,
      this.saving.root,
    );
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      const { dataTransfer } = event;
      if (!dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      const dropped = droppedIn(dataTransfer);
      this.attempt(async () => this.open(await dropped));
    });
  }

  /**
   * Runs one action at a time. The marks cannot be changed while it runs.
   * @param {() => Promise<void>} action
   */
  async attempt(action) {
    this.problem.remove();
    try {
      if (this.isBusy) throw new Error("Wait until this marking has finished, and then try again.");
      this.isBusy = this.marks.inert = this.saving.root.inert = true;
      await action().finally(() => (this.isBusy = this.marks.inert = this.saving.root.inert = false));
    } catch (error) {
      this.problem.textContent = /** @type {Error} */ (error).message;
      this.status.parentElement?.after(this.problem);
      this.problem.scrollIntoView({ block: "nearest" });
    }
  }

  /** @param {import("./dropped.js").Dropped[]} dropped */
  async open(dropped) {
    const sources = await sourcesIn(dropped);
    const saved = sources.filter(({ results }) => results.size);
    if (saved.length > 1 || (saved.length && (this.results.size || this.saving.hasUnsavedEdits)))
      throw new Error("A marking is open already. Save it, and reload the page to open another.");
    if (!saved.length && !sources.some(({ work }) => rosterOf(work).students.length))
      throw new Error("That holds no student’s folder, and no file named as Moodle or Canvas names them.");
    if (saved.length) this.resume(saved[0].results);
    for (const { work } of [...saved, ...sources.filter((source) => !saved.includes(source))]) {
      const later = rosterOf(work);
      if (!later.students.length) continue;
      if (!(await mayJoin(rosterOf(this.work), later, this.host))) return;
      this.saving.hasUnsavedEdits ||= this.marking.everyone.length > 0;
      this.work = withLateDownload(this.work, work);
    }

    const { students, system } = rosterOf(this.work);
    this.opened.textContent = students.length
      ? `${students.length} student${students.length > 1 ? "s" : ""}, from ${SYSTEMS[system]}.`
      : "Your marks are here. Now drop the download that they belong to.";
    this.tools.compiler.load().catch(() => {}); // Mark reports a failure
    if (students.length && (saved.length || this.marking.everyone.length || this.results.size)) await this.mark();
  }

  /** @param {import("./saving.js").Results} results */
  resume(results) {
    this.marking = new Marking(this.host, this.all, results);
    this.results = results;
    this.saving.resume(results);
    this.chooser.names = this.marking.book.headings;
  }

  async mark() {
    const { marking, progress, status, chooser } = this;
    const roster = rosterOf(this.work);
    if (!roster.students.length) throw new Error("Drop the class’s download here first.");
    if (!chooser.names.length) throw new Error("Tick the exercises to mark, or press a chapter’s button.");
    Object.assign(progress, { hidden: false, max: roster.students.length, value: 0 });
    const count = () => (status.textContent = `${progress.value} of ${progress.max} students`);
    count();
    await patiently(marking.mark(roster, chooser.names, () => (progress.value++, count()))).finally(() => {
      progress.hidden = true;
      status.textContent = "";
    });
    status.textContent = `Marked ${roster.students.length} students.`;
    chooser.names = marking.chosen.map(({ name }) => name);
    this.choice.open = false;
    this.showMarks();
  }

  showMarks() {
    const table = new Table(this.marking, (spot) => view.show(spot));
    const view = new AnswerView(table, this.tools, () => (this.saving.hasUnsavedEdits = true));
    view.root.addEventListener("close", () => this.summarise());
    const advice = element(
      "p",
      { class: "small" },
      `Open a cell to see the work and to change its mark. A total has the student’s sketches. ${LEGEND}`,
    );
    this.marks.replaceChildren(element("h2", {}, "3. The marks"), advice, table.root, view.root, this.summary);
    this.summarise();
    this.saving.show(this.marking, this.results, this.work);
  }

  summarise() {
    const { marking } = this;
    const { mistakes, idle } = tallyOf(marking.everyone);
    const tally = [
      ...mistakes.map(([text, count]) => `${count} × ${text}`),
      ...(idle ? [`${idle} missing or not attempted`] : []),
    ];
    const needs = [...marking.needsOfTheClass, ...marking.everyone.flatMap((marked) => marking.needsOf(marked))];
    this.saving.warnOf(marking.everyone.map((marked) => marking.standingOf(marked)));
    this.summary.replaceChildren(
      ...listed("These need you", needs),
      ...listed("The class’s mistakes, commonest first", tally),
      ...listed("Worth a look. No mark was changed for these", marking.remarks),
    );
  }
}
