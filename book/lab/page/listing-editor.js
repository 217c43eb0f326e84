// A listing that has been opened: its editor, and the buttons under that.
import { all, element } from "../../live/dom.js";
import { Editor } from "./editor.js";
import { safetySigns } from "./safety.js";
import { waitingSigns } from "./waiting.js";
import { button, tell } from "./widgets.js";

/**
 * @typedef {object} Actions
 * @property {(text: string) => void} save
 * @property {() => Promise<void>} run
 * @property {() => void} restore
 * @property {() => void} showHistory
 * @property {() => void} attend called when the reader works in this editor
 * @property {() => void} showFigure
 */

export class ListingEditor {
  remark = element(
    "p",
    { class: "own-inputs" },
    "The book has changed this listing since you began. Restore gives the new one.",
  );

  /**
   * @param {import("../engine/listings.js").Listing} listing
   * @param {HTMLElement} place where it is printed
   * @param {Actions} actions
   */
  constructor(listing, place, { save, run, restore, showHistory, attend, showFigure }) {
    this.listing = listing;
    this.place = place;
    this.attend = attend;
    this.editor = new Editor(listing.text, {
      label: `Listing ${listing.number}`,
      onType: save,
      onRun: () => run().catch(tell),
    });
    // Not on focus, since the text would move under a mouse that is still down.
    for (const occasion of ["click", "keyup"]) this.editor.root.addEventListener(occasion, attend);
    this.restoreButton = button("Close", restore);
    this.figureButton = button("Show the figure", showFigure, { class: "show-figure" });
    const controls = element(
      "div",
      { class: "actions" },
      button("Run", () => (attend(), run()), { class: "primary", title: "Ctrl+Enter" }),
      this.figureButton,
      this.restoreButton,
      button("History", showHistory),
      ...waitingSigns(),
    );
    this.root = element("div", { class: "lab" }, this.editor.root, controls, this.remark, ...safetySigns());
    place.classList.add("is-editing");
    place.lastElementChild?.before(this.root);
  }

  /** @param {{text: string, valueOn: (line: number) => string | undefined, isOutdated: boolean, hasFigure: boolean}} state */
  show({ text, valueOn, isOutdated, hasFigure }) {
    const { editor, listing, place } = this;
    editor.text = text;
    editor.showValues(valueOn, place.closest(".covered") ? listing.text : undefined);
    place.dataset.edited = `${text}\n`; // for Copy
    this.restoreButton.textContent = text === listing.text ? "Close" : "Restore";
    this.remark.hidden = !isOutdated;
    this.figureButton.hidden = !hasFigure;
  }

  close() {
    const { place, root } = this;
    const hadFocus = root.matches(":focus-within");
    this.editor.view.destroy();
    root.remove();
    place.classList.remove("is-editing");
    delete place.dataset.edited;
    if (hadFocus) all(".edit", place)[0].focus();
  }
}
