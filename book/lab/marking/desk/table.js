// The table of students by exercises. The arrow keys move in it, and a cell opens its answer.
import { element, setText } from "../../../live/dom.js";
import { mostFor } from "../columns.js";
import { markIn, TOTAL } from "../markbook.js";

/** @typedef {{row: number, column: number}} Spot */

/** @type {Record<string, [number, number] | undefined>} */
const arrows = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export const LEGEND = "? waits for you · ✎ has your mark or comment · ⚑ is worth a look";

export class Table {
  root = element("div", { class: "marks" });

  /**
   * @param {import("../marking.js").Marking} marking
   * @param {(spot: Spot) => void} open
   */
  constructor(marking, open) {
    this.marking = marking;
    const { everyone, chosen } = marking;
    this.columns = [...chosen.map(({ name }) => name), TOTAL];
    const points = [...chosen.map((column) => column.points), mostFor(chosen)];
    const headings = this.columns.map((name, i) =>
      element("th", { scope: "col" }, name, element("small", {}, `of ${points[i]}`)),
    );
    this.cells = everyone.map((_, row) =>
      this.columns.map((__, column) => {
        const cell = element("button", { type: "button", tabindex: row || column ? -1 : 0 });
        cell.onclick = () => open({ row, column });
        cell.onkeydown = (event) => {
          const [down = 0, right = 0] = arrows[event.key] ?? [];
          if (down || right) (event.preventDefault(), this.focus({ row: row + down, column: column + right }));
        };
        return cell;
      }),
    );
    const rows = everyone.map(({ student }, row) =>
      element(
        "tr",
        {},
        element("th", { scope: "row" }, student.label),
        ...this.cells[row].map((cell) => element("td", {}, cell)),
      ),
    );
    const head = element("thead", {}, element("tr", {}, element("th", { scope: "col" }, "student"), ...headings));
    this.root.append(element("table", {}, head, element("tbody", {}, ...rows)));
    for (const row of everyone.keys()) this.refresh(row);
  }

  /** @param {Spot} spot */
  focus({ row, column }) {
    const cell = this.cells[row]?.[column];
    if (!cell) return;
    this.root.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
    cell.tabIndex = 0;
    cell.focus();
  }

  /**
   * The next cell that needs the teacher's mark, searching down each column and wrapping round.
   * @param {Spot} from
   */
  nextWaiting(from) {
    const spots = this.columns.flatMap((_, column) => this.cells.map((__, row) => ({ row, column })));
    const here = from.column * this.cells.length + from.row;
    return [...spots.slice(here + 1), ...spots.slice(0, here)].find(({ row, column }) =>
      this.cells[row][column].matches(".waits"),
    );
  }

  /** @param {number} row */
  refresh(row) {
    const { marking } = this;
    const marked = marking.everyone[row];
    const { queries, isWhole } = marking.standingOf(marked);
    for (const [i, column] of this.columns.entries()) {
      const [button, cell] = [this.cells[row][i], marking.book.cellAt(marked.student, column)];
      const [mark, verdict] = [markIn(cell), marked.findings.get(column)?.verdict];
      const waits = !mark || queries.some((query) => query.column === column);
      const isFlagged = marking.concerns.some(
        (concern) => concern.column === column && concern.marked.includes(marked),
      );
      const signs = [
        waits && "?",
        (cell.edit || cell.comment) && "✎",
        isFlagged && "⚑",
        column === TOTAL && !isWhole && "so far",
      ];
      setText(button, [mark, ...signs].filter(Boolean).join(" "));
      button.className = waits ? "waits" : cell.edit ? "" : (verdict?.outcome.replace(" ", "-") ?? "");
      button.title = verdict?.label ?? "";
      button.ariaLabel = `${marked.student.label}, ${column}: ${waits ? "waits for you" : mark}`;
    }
  }
}
