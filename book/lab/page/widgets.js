// Small parts of the lab's controls.
import { element } from "../../live/dom.js";

/**
 * @param {string} label
 * @param {() => unknown} action whose failure is told to the reader
 * @param {Record<string, string>} [attributes]
 */
export function button(label, action, attributes = {}) {
  const made = element("button", { type: "button", ...attributes }, label);
  made.onclick = () => void (async () => action())().catch(tell);
  return made;
}

const noticeBoard = () => /** @type {HTMLElement} */ (document.querySelector(".notice"));

/**
 * Shows a question over the page, until one of its buttons is pressed.
 * @param {string} question
 * @param {HTMLElement[]} controls
 */
export function ask(question, ...controls) {
  const notice = noticeBoard();
  const text = element("p", {}, question);
  notice.replaceChildren(text, ...controls);
  notice.onclick = ({ target }) =>
    target instanceof HTMLButtonElement && notice.contains(target) && notice.replaceChildren();
  return text;
}

/**
 * Shows a remark over the page, until the next or until it is closed.
 * @param {string | Error} remark
 * @param {HTMLElement[]} controls
 */
export function tell(remark, ...controls) {
  const notice = noticeBoard();
  const text = ask(
    remark instanceof Error ? remark.message : remark,
    ...controls,
    button("Close", () => {}),
  );
  if (!(remark instanceof Error))
    setTimeout(() => notice.contains(text) && !notice.matches(":focus-within") && notice.replaceChildren(), 12000);
}

/**
 * @param {import("./store.js").Store} store
 * @param {string} done such as "restoring the book"
 * @param {string} remark
 * @param {[string, unknown][]} changes
 */
export function replaceWork(store, done, remark, changes) {
  store.replace(done, changes);
  tell(
    remark,
    button("Undo", () => store.undo()),
  );
}

/** Shown while the compiler loads. */
export const loadingSign = () => element("label", { class: "loading" }, "Loading the compiler ", element("progress"));

export const unsavedSign = () =>
  element(
    "p",
    { class: "unsaved", role: "alert" },
    "This browser is not saving your work. Download it before you leave the page.",
  );
