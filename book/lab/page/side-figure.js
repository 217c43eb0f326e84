// Keeps a figure in view while its listing is edited: beside the editor in a wide window, and over
// the page, at a tap, in a narrow one. It is the page's own figure, moved.
import { all, element } from "../../live/dom.js";
import { button } from "./widgets.js";

/** @typedef {{label: string, find: () => HTMLElement}} Choice */

const wide = matchMedia("(min-width: 56rem)");

export class SideFigure {
  /** @type {HTMLElement | undefined} the listing that it serves */
  listing;
  /** @type {Choice[]} */
  choices = [];
  /** @type {{figure: HTMLElement, gap: HTMLElement} | undefined} the gap keeps its room in the text */
  moved;
  isOpen = false;
  /** The reader has put it away, so that only its button brings it back. */
  isDismissed = false;
  isListingInView = true;

  chooser = element("select", { "aria-label": "The figure to show" });
  closer = button("", () => this.dismiss());
  root = element(
    "aside",
    { class: "side-figure", "aria-label": "The listing’s figure", hidden: "" },
    element("p", { class: "actions" }, this.chooser, this.closer),
  );
  watcher = new IntersectionObserver((seen) => {
    this.isListingInView = seen[seen.length - 1].isIntersecting;
    this.draw();
  });

  constructor() {
    all("main")[0].after(this.root);
    this.chooser.onchange = () => this.draw();
    this.root.onkeydown = ({ key }) => void (key === "Escape" && this.dismiss());
    all("header")[0].addEventListener("focusin", () => this.close()); // it stands over the contents
    addEventListener("beforeprint", () => this.close());
    wide.addEventListener("change", () => this.close());
    addEventListener("popstate", () => this.isOpen && !wide.matches && this.dismiss());
  }

  /**
   * The reader is at work in this listing.
   * @param {HTMLElement} listing
   * @param {Choice[]} choices the best first
   */
  serve(listing, choices) {
    if (listing !== this.listing || choices.length !== this.choices.length) {
      [this.listing, this.choices, this.isListingInView] = [listing, choices, true];
      this.chooser.replaceChildren(...choices.map(({ label }) => new Option(label)));
      this.watcher.disconnect();
      this.watcher.observe(listing);
    }
    this.isOpen = wide.matches && !this.isDismissed;
    this.draw();
  }

  open() {
    [this.isOpen, this.isDismissed] = [true, false];
    if (!wide.matches) history.pushState({ showsFigure: true }, ""); // it looks like a page, so Back must leave it
    this.draw();
    this.closer.focus();
  }

  dismiss() {
    if (history.state?.showsFigure) history.back();
    this.isDismissed = true;
    this.close();
    all(".show-figure", this.listing)[0]?.focus({ preventScroll: true });
  }

  close() {
    this.isOpen = false;
    this.draw();
  }

  draw() {
    const choice = this.isOpen ? this.choices[this.chooser.selectedIndex] : undefined;
    const figure = this.isListingInView || !wide.matches ? choice?.find() : undefined;
    const top = this.listing?.getBoundingClientRect().top ?? 0;
    if (figure !== this.moved?.figure) {
      this.moved?.gap.replaceWith(this.moved.figure);
      this.moved = figure && this.take(figure);
    }
    for (const listing of all(".is-editing"))
      listing.classList.toggle("is-served", listing === this.listing && !!choice);
    this.root.hidden = !figure;
    this.chooser.hidden = this.choices.length < 2;
    this.closer.textContent = wide.matches ? "Hide" : "Back to the code";
    const { classList } = document.documentElement;
    const hadRoom = classList.contains("has-side-figure");
    // The text keeps its place while the reader scrolls away and back.
    const hasRoom = classList.toggle("has-side-figure", choice !== undefined);
    if (hasRoom !== hadRoom && this.isListingInView)
      scrollBy(0, (this.listing?.getBoundingClientRect().top ?? 0) - top);
  }

  /** @param {HTMLElement} figure */
  take(figure) {
    const gap = element("div", { class: "figure-gap" }, "This figure is beside the listing that you are editing.");
    gap.style.height = `${figure.offsetHeight}px`;
    figure.replaceWith(gap);
    this.root.append(figure);
    return { figure, gap };
  }
}
