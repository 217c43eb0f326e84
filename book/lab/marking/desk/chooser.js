// The boxes by which the teacher picks the exercises.
import { element } from "../../../live/dom.js";
import { button } from "../../page/widgets.js";

/** @typedef {import("../columns.js").Column} Column */

const KINDS = { code: "", question: "predict", goals: "tweak", written: "written", hand: "" };

export class Chooser {
  /** @type {Map<string, HTMLInputElement>} */
  boxes = new Map();

  /** @param {Column[]} columns */
  constructor(columns) {
    const chapterOf = (/** @type {Column} */ { number, check }) =>
      check === "hand" ? "By hand" : number === "-" ? "Others" : `Chapter ${number.split(".")[0]}`;
    const groups = [...new Set(columns.map(chapterOf))].map((chapter) =>
      this.groupFor(
        chapter,
        columns.filter((column) => chapterOf(column) === chapter),
      ),
    );
    this.root = element("div", { class: "chooser" }, ...groups);
  }

  /** @type {(title: string, columns: Column[]) => HTMLElement} */
  groupFor(title, columns) {
    const labels = columns.map(({ name, number, check }) => {
      const box = element("input", { type: "checkbox" });
      this.boxes.set(name, box);
      const kind = KINDS[check] && element("i", {}, ` ${KINDS[check]}`);
      return element("label", {}, box, ` ${number === "-" ? "" : `${number} `}${name}`, kind);
    });
    const inCode = columns.filter(({ check }) => check === "code").map(({ name }) => name);
    const toggle = () => {
      const others = this.names.filter((name) => !inCode.includes(name));
      this.names = inCode.every((name) => this.names.includes(name)) ? others : [...others, ...inCode];
    };
    const heading = inCode.length
      ? button(title, toggle, { title: "Tick its code exercises" })
      : element("strong", {}, title);
    return element("div", { role: "group", "aria-label": title }, heading, element("div", {}, ...labels));
  }

  get names() {
    return [...this.boxes].filter(([, box]) => box.checked).map(([name]) => name);
  }

  set names(names) {
    for (const [name, box] of this.boxes) box.checked = names.includes(name);
  }
}
