// Small parts of the lab's controls.
import { element } from "../../live/dom.js";

/**
 * @param {string} label
 * @param {() => unknown} action whose failure is told to the reader
 * @param {Record<string, string>} [attributes]
 */
export function button(label, action, attributes = {}) {
  const made = element("button", { type: "button", ...attributes }, label);
  const act = async () => {
    made.classList.add("busy");
    await action();
  };
  made.onclick = () =>
    void act()
      .catch(tell)
      .finally(() => made.classList.remove("busy"));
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

/** @type {(title: string, ...text: (string | HTMLElement)[]) => HTMLDetailsElement} */
export const folded = (title, ...text) =>
  element("details", {}, element("summary", {}, title), element("pre", { tabindex: 0 }, ...text));

/**
 * A window over the page, which is gone once it is closed.
 * @param {string} title
 * @param {HTMLElement[]} content
 */
export function openWindow(title, ...content) {
  const dialog = element("dialog", { class: "lab window", "aria-label": title });
  const heading = element("h2", {}, title);
  dialog.append(
    element(
      "div",
      { class: "title" },
      heading,
      button("Close", () => dialog.close()),
    ),
    ...content,
  );
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * A button that asks for a file, and the hidden input that it needs.
 * @param {string} label
 * @param {string} accept the file's ending
 * @param {(file: File) => Promise<unknown>} use
 */
export function fileChooser(label, accept, use) {
  const picker = element("input", { type: "file", accept, hidden: "" });
  picker.onchange = () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    use(file)
      .catch(tell)
      .finally(() => (picker.value = ""));
  };
  return [button(label, () => picker.click()), picker];
}
