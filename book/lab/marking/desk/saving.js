// The last step: saving the exports, and the whole marking as a zip from which the teacher can resume.
import { element } from "../../../live/dom.js";
import { decode, encode } from "../../engine/files.js";
import { save } from "../../page/archive.js";
import { button } from "../../page/widgets.js";
import { writeZip } from "../archives.js";
import { mostFor } from "../columns.js";
import { howToUpload, MOODLE_WORDS, settingsFrom } from "../exports.js";

/** @typedef {Map<string, import("../archives.js").Bytes>} Results */

const SAVED = ".grading/saved.json";

export class Saving {
  root = element("div");
  steps = element("ol");
  warning = element("p", { class: "problem" });
  fields = {
    outOf: element("input", { type: "text", size: 6, inputmode: "decimal" }),
    assignment: element("input", { type: "text", placeholder: "Workbook" }),
    moodleWords: element("input", { type: "text", size: 50, placeholder: MOODLE_WORDS }),
  };
  /** Whether the teacher has typed anything since the marking was last saved. */
  hasUnsavedEdits = false;

  constructor() {
    addEventListener("beforeunload", (event) => this.hasUnsavedEdits && event.preventDefault());
  }

  get typed() {
    return Object.fromEntries(Object.entries(this.fields).map(([name, { value }]) => [name, value]));
  }

  /** @param {import("../markbook.js").Standing[]} standings */
  warnOf(standings) {
    const unmarked = standings.filter(({ isWhole }) => !isWhole).length;
    const queried = standings.filter(({ isWhole, queries }) => isWhole && queries.length).length;
    const sentences = [
      unmarked && `Students who still wait for a mark, and so get no grade in the export: ${unmarked}.`,
      queried && `Students for whom a mark of yours is queried, and is exported as it stands: ${queried}.`,
    ];
    this.warning.textContent = sentences.filter(Boolean).join(" ");
  }

  /** @param {Results} results of a saved marking */
  resume(results) {
    const { typed = {} } = JSON.parse(decode(results.get(SAVED)) || "{}");
    for (const [name, field] of Object.entries(this.fields)) field.value = `${typed[name] ?? ""}`;
  }

  /**
   * @param {import("../marking.js").Marking} marking
   * @param {Results} results
   * @param {import("../archives.js").Entry[]} work
   */
  show(marking, results, work) {
    const { fields } = this;
    const { system } = marking.roster;
    const most = mostFor(marking.chosen);
    const write = () => marking.write(settingsFrom(this.typed));
    const saver = (/** @type {string} */ name) =>
      button(`Save ${name}`, () => (write(), save(name, results.get(name) ?? new Uint8Array())));
    const saveAll = async () => {
      write();
      results.set(SAVED, encode(JSON.stringify({ typed: this.typed, at: Date.now() })));
      const files = work
        .filter(({ kind }) => kind !== "other")
        .map(
          async ({ path, kind, read }) =>
            /** @type {[string, Uint8Array]} */ (
              kind === "folder" ? [`${path}/`, new Uint8Array()] : [path, await read()]
            ),
        );
      save("marking.zip", writeZip([...(await Promise.all(files)).filter(([path]) => path !== "/"), ...results]));
      this.hasUnsavedEdits = false;
    };
    const showSteps = () => {
      const outOf = Number(fields.outOf.value.replace(",", ".")) || undefined;
      const steps = system ? howToUpload(system, most, { outOf }) : [];
      this.steps.replaceChildren(...steps.map((step) => element("li", {}, step)));
    };
    Object.assign(fields.outOf, { placeholder: `${most}`, oninput: showSteps });
    showSteps();
    /** @type {(label: string, field: HTMLElement) => HTMLElement} */
    const labelled = (label, field) => element("label", {}, `${label} `, field);
    const own =
      system === "moodle"
        ? labelled(
            "If your Moodle is not in English, its three headings and its word before each number:",
            fields.moodleWords,
          )
        : labelled("The assignment’s title in Canvas:", fields.assignment);
    const exported = [
      labelled("The assignment’s maximum, to which the marks are scaled:", fields.outOf),
      own,
      this.steps,
    ];
    this.root.replaceChildren(
      element("h2", {}, "4. Save"),
      this.warning,
      ...(system ? exported : []),
      element(
        "p",
        { class: "actions" },
        ...(system ? [`${system}.csv`, "feedback.zip"] : []).map(saver),
        saver("grades.csv"),
      ),
      element(
        "p",
        {},
        "This page remembers nothing once it is closed. The saved marking holds the students’ work, their feedback, and your marks and comments. Drop it here to go on, on any computer, or give it to make grade.",
      ),
      element("p", { class: "actions" }, button("Save the marking", saveAll, { class: "primary" })),
    );
  }
}
