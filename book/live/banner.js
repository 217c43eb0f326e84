// Stays in sight for as long as the page's values are not the book's.
import { element, setText } from "./dom.js";

export class Banner {
  /** @type {string[]} the dragged points that bear on this page */
  points = [];
  /** Why the results could not be updated for those points. */
  fault = "";
  lacksAValue = false;
  /** What the lab says of the edits, and whether the results lag behind them. */
  edits = { text: "", areStale: false };

  status = element("span", { role: "status" });
  dragged = element("span");
  actions = element("span", { class: "actions" });
  root = element("aside", { class: "banner", "aria-label": "Your changes", hidden: "" });

  /** @param {() => void} restore */
  constructor(restore) {
    const back = element("button", { type: "button" }, "Restore the book");
    back.onclick = restore;
    this.actions.append(back);
    this.root.append(element("p", {}, this.status, this.dragged), this.actions);
    document.body.append(this.root);
    const { style } = document.documentElement;
    new ResizeObserver(() => style.setProperty("--banner", `${this.root.offsetHeight}px`)).observe(this.root);
  }

  draw() {
    const { points, fault, edits } = this;
    const set = points.length ? ` You have set ${points.join(", ")}.` : "";
    const warning = fault || (edits.text ? "" : "Marked values follow; the words around them do not.");
    setText(this.status, edits.text);
    setText(
      this.dragged,
      (set && `${set} ${warning}`) + (this.lacksAValue ? " A “?” in the text has no value for these inputs." : ""),
    );
    this.root.toggleAttribute("hidden", !edits.text && !set);
    document.documentElement.classList.toggle("unrun", edits.areStale);
    document.documentElement.classList.toggle("stale", edits.areStale || fault !== "");
  }
}
