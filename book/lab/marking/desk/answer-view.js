// One cell, opened: the student's answer and its verdict, and the teacher's mark and comment.
import { element } from "../../../live/dom.js";
import { decode } from "../../engine/files.js";
import { save } from "../../page/archive.js";
import { Paper } from "../../page/paper.js";
import { button } from "../../page/widgets.js";
import { MEBIBYTE } from "../archives.js";
import { mostFor } from "../columns.js";
import { inWords } from "../concerns.js";
import { quoted } from "../feedback.js";
import { doubtAbout, TOTAL } from "../markbook.js";
import { SketchView } from "./sketch-view.js";

/** @typedef {import("./table.js").Spot} Spot */

const MOODS = {
  passed: "good",
  failed: "bad",
  unattempted: "unfinished",
  untested: "unfinished",
  "by hand": "unfinished",
};
const KEYS = "Enter goes to the next student, and Shift+Enter back; in the comment, hold Ctrl too. Esc closes.";

/** @param {import("../judging.js").Finding} finding */
function shown({ verdict: { outcome, label, explanation, details, scene }, file, passedOver }) {
  const report = element(
    "div",
    { class: `report ${MOODS[outcome]}` },
    element("p", { class: "headline" }, `${label}: ${explanation}`),
    details && element("pre", { class: "verdict", tabindex: 0 }, details.trimEnd()),
    scene ? new Paper(scene, "The failing input, with the expected result and the student’s").root : "",
  );
  const others = passedOver.length ? `, the latest. Not marked: ${passedOver.join(", ")}` : "";
  const answer = file
    ? [
        element("p", { class: "small" }, file.shownAs + others),
        element("pre", { tabindex: 0 }, quoted(file.text, 5000)),
      ]
    : [];
  return element("div", { class: "finding" }, element("div", { class: "answer" }, ...answer), report);
}

/** A file that was not marked. Text is shown here, and anything else can be saved and opened. */
function offered(/** @type {import("../work.js").Stray} */ { text, entry }) {
  const remark = element("div", { class: "remark" }, `Not marked: ${text}. `);
  if (!entry) return remark;
  const open = async () => {
    const bytes = await entry.read();
    const isText = bytes.length <= MEBIBYTE && !bytes.includes(0) && !/\.(pdf|rtf)$/i.test(entry.path);
    if (isText) opener.replaceWith(element("pre", { tabindex: 0 }, quoted(decode(bytes), 5000)));
    else save(entry.path, bytes);
  };
  const opener = remark.appendChild(button(`Open ${entry.path}`, open));
  return remark;
}

export class AnswerView {
  /** @type {Spot} */
  spot = { row: 0, column: 0 };
  heading = element("h2");
  markLabel = element("span");
  mark = element("input", { type: "text", autocomplete: "off", size: 6 });
  comment = element("textarea", { rows: 2 });
  queries = element("p", { class: "problem", role: "status" });
  body = element("div");
  waitingButton = button("Next that waits", () => this.show(this.table.nextWaiting(this.spot) ?? this.spot));

  /**
   * @param {import("./table.js").Table} table
   * @param {import("../../engine/toolchain.js").Toolchain} tools
   * @param {() => void} onEdit
   */
  constructor(table, tools, onEdit) {
    this.table = table;
    this.marking = table.marking;
    this.sketches = new SketchView(tools);
    /** @type {HTMLDialogElement} */
    this.root = element(
      "dialog",
      { class: "lab window answer-view", "aria-label": "An answer" },
      element(
        "div",
        { class: "title" },
        this.heading,
        button("Close", () => this.root.close()),
      ),
      element(
        "div",
        { class: "entry" },
        element("label", {}, this.markLabel, this.mark),
        element("label", {}, "Comment", this.comment),
      ),
      this.queries,
      element(
        "p",
        { class: "actions" },
        button("Previous", () => this.move(-1)),
        button("Next", () => this.move(1)),
        this.waitingButton,
        element("span", { class: "small" }, KEYS),
      ),
      this.body,
      this.sketches.root,
    );
    this.root.onclose = () => (this.sketches.offer([]), table.focus(this.spot));
    const edited = () => (table.refresh(this.spot.row), this.showQueries(), onEdit());
    this.mark.oninput = () => (this.marking.book.edit(this.marked.student, this.column, this.mark.value), edited());
    this.comment.oninput = () => ((this.cell.comment = this.comment.value), edited());
    this.mark.onkeydown = this.comment.onkeydown = (event) => {
      const isMeant = event.target === this.mark || event.ctrlKey || event.metaKey;
      if (event.key !== "Enter" || event.isComposing || !isMeant) return;
      event.preventDefault();
      if (doubtAbout(this.cell.edit, Number(this.cell.most))) return this.mark.select();
      this.move(event.shiftKey ? -1 : 1);
    };
  }

  get marked() {
    return this.marking.everyone[this.spot.row];
  }

  get column() {
    return this.table.columns[this.spot.column];
  }

  get cell() {
    return this.marking.book.cellAt(this.marked.student, this.column);
  }

  /** Moves down a column, and from its last cell to the top of the next column. */
  move(/** @type {number} */ step) {
    const count = this.marking.everyone.length;
    const place = this.spot.column * count + this.spot.row + step;
    if (place < 0 || place >= count * this.table.columns.length) return this.root.close();
    this.show({ row: place % count, column: Math.floor(place / count) });
  }

  showQueries() {
    const { queries } = this.marking.standingOf(this.marked);
    const text = queries.find(({ column }) => column === this.column)?.text ?? "";
    this.queries.textContent = text.charAt(0).toUpperCase() + text.slice(1);
    this.waitingButton.hidden = !this.table.nextWaiting(this.spot);
  }

  /** @param {Spot} spot */
  show(spot) {
    this.spot = spot;
    const { marking, marked, column, cell } = this;
    const { number = "-", check, points = mostFor(marking.chosen) } = marking.chosen[spot.column] ?? {};
    const title = column === TOTAL ? "the whole" : number === "-" ? column : `Exercise ${number}, ${column}`;
    this.heading.textContent = `${marked.student.label}: ${title}`;
    this.markLabel.textContent = `Mark, of ${points}`;
    Object.assign(this.mark, { value: cell.edit, placeholder: cell.machine ?? "" });
    this.comment.value = cell.comment;

    const finding = marked.findings.get(column);
    const concerns = marking.concerns.filter((concern) => concern.column === column && concern.marked.includes(marked));
    const notes = concerns.map((concern) => element("p", { class: "remark" }, `⚑ ${inWords(concern)}`));
    const strays = marked.work.strays.slice(0, 20).map(offered);
    this.body.replaceChildren(...notes, ...strays, finding && check !== "hand" ? shown(finding) : "");
    this.sketches.offer(column === TOTAL || check === "hand" ? marked.work.sketches : []);
    this.showQueries();
    if (!this.root.open) this.root.showModal();
    this.root.scrollTop = 0;
    this.mark.focus();
    this.mark.select();
  }
}
