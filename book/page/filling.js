// Lets a part of the page fill the window. That is a step in the history, so that Back leaves it.
// It is a plain script, so that a book with no live figures has it too.
"use strict";

class Filling {
  isStopped = false;
  /** How far the page was scrolled. The page closes the gap that the root leaves, which may change the scroll. */
  scrolled = 0;

  /**
   * @param {HTMLElement} root
   * @param {string} name which tells it from the others on the page
   * @param {HTMLElement} button whose last child holds its label
   */
  constructor(root, name, button) {
    this.root = root;
    this.name = name;
    this.button = button;
    button.classList.add("fill");
    button.onclick = () => this.set(!this.isOn);
    this.label();

    /** These stand in front of the root, and have their own use for the focus and for Escape. */
    const isInFront = (/** @type {EventTarget | null} */ target) =>
      target instanceof Element && !root.contains(target) && target.closest("dialog, aside, .notice") !== null;
    const escape = (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Escape" || !this.isOn || isInFront(event.target)) return;
      event.stopPropagation();
      this.set(false);
    };
    addEventListener("keydown", escape, { capture: true });
    addEventListener("focusin", ({ target }) => {
      if (!this.isOn || !(target instanceof Element) || root.contains(target)) return;
      if (!isInFront(target) && !target.closest(".filling + .report")) this.set(false);
    });
    addEventListener("popstate", () => this.show(history.state?.filling === name && !this.isStopped));
    // A link may lead to a place on this page, which must be laid out before the browser scrolls to it.
    addEventListener("click", ({ target, ctrlKey, metaKey, shiftKey }) => {
      if (target instanceof Element && target.closest("a") && !ctrlKey && !metaKey && !shiftKey) this.show(false);
    });
  }

  get isOn() {
    return this.root.classList.contains("filling");
  }

  /** @param {boolean} isOn */
  set(isOn) {
    if (isOn === this.isOn) return;
    const isInHistory = history.state?.filling === this.name;
    if (isOn && !isInHistory) history.pushState({ ...history.state, filling: this.name }, "");
    if (!isOn && isInHistory) history.back();
    this.show(isOn);
  }

  /** @param {boolean} isOn */
  show(isOn) {
    if (isOn === this.isOn) return;
    if (isOn) this.scrolled = scrollY;
    this.root.classList.toggle("filling", isOn);
    this.label();
    if (!isOn) scrollTo(scrollX, this.scrolled);
    // Safari does not focus a button that is clicked, and the keys must scroll the root.
    else if (!this.root.matches(":focus-within")) this.button.focus({ preventScroll: true });
  }

  label() {
    /** @type {Node} */ (this.button.lastChild).textContent = this.isOn ? "Back to the page" : "Fill the window";
  }

  stop() {
    this.isStopped = true;
    this.set(false);
  }
}

// A page that is reloaded or returned to may have an entry that says otherwise.
addEventListener("pageshow", () => {
  if (history.state?.filling && !document.querySelector(".filling"))
    history.replaceState({ ...history.state, filling: undefined }, "");
});

Object.assign(window, { Filling }); // a page that is given away has this file in a bundle
