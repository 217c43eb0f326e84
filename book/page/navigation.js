// The contents, and the keys of the bar that is always in reach.
"use strict";
{
  const header = /** @type {HTMLElement} */ (document.querySelector("header"));
  const contents = /** @type {HTMLDetailsElement} */ (document.getElementById("contents"));
  const opener = /** @type {HTMLElement} */ (document.querySelector('.bar [href="#contents"]'));
  const wide = matchMedia("(min-width: 66rem)");

  /** @param {boolean} isOpen on a narrow screen, where the header then covers the page */
  const show = (isOpen) => {
    header.classList.toggle("is-open", isOpen && !wide.matches);
    /** @type {HTMLElement} */ (document.querySelector("main")).inert = isOpen && !wide.matches;
    contents.open = isOpen || (wide.matches && !document.body.matches(".sketchbook"));
    opener.ariaExpanded = `${contents.open}`;
  };
  wide.onchange = () => show(false);
  show(false);

  opener.onclick = (event) => {
    event.preventDefault();
    show(!header.matches(".is-open"));
    const here = /** @type {HTMLElement} */ (contents.querySelector("[aria-current]") ?? contents.querySelector("a"));
    if (contents.open) here.focus();
  };
  contents.onclick = ({ target }) => target instanceof Element && target.closest("a") && show(false);

  addEventListener("keydown", (event) => {
    if (event.key === "Escape" && header.matches(".is-open")) return (show(false), opener.focus());
    // A button that is busy may be opening an editor, which the keys are meant for.
    const isTyping =
      event.target instanceof HTMLElement &&
      (event.target.isContentEditable ||
        event.target.matches("input:not([type=range]), textarea, dialog.lab *, button.busy"));
    // Many keyboards need AltGr for a bracket, which Windows reports as Ctrl and Alt.
    if (isTyping || event.defaultPrevented || event.metaKey || (event.ctrlKey && !event.altKey)) return;
    const control = document.querySelector(`.bar [aria-keyshortcuts="${CSS.escape(event.key)}"]`);
    if (control instanceof HTMLElement) (event.preventDefault(), control.click());
  });
}
