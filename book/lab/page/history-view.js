// The window in which the reader looks through the earlier versions, and restores one.
import { element } from "../../live/dom.js";
import { isForm, readably } from "../engine/form.js";
import { contentOf, MOST_CHARACTERS, MOST_OF_A_PIECE } from "./history.js";
import { timeOf, titleOf } from "./titles.js";
import { button, openWindow, replaceWork } from "./widgets.js";

const RULES =
  "A version is kept at each Run and Check, and before anything replaces your work. " +
  `The latest ${MOST_OF_A_PIECE} of each piece stay, within ${MOST_CHARACTERS.toLocaleString("en")} characters in all.`;

/**
 * @param {import("./store.js").Store} store
 * @param {import("./history.js").Version} version
 * @param {() => void} close
 */
function entryFor(store, { key, value, at, why = "Typed" }, close) {
  const restore = () => {
    close();
    const title = titleOf(key, value);
    replaceWork(store, `going back in ${title}`, `The version of ${timeOf(at)} is back in ${title}.`, [[key, value]]);
  };
  const isInUse = contentOf(store.get(key)) === contentOf(value);
  const label = element("span", {}, `${timeOf(at)} · ${why}${value.passed ? ", and passed" : ""}`);
  const control = isInUse ? element("strong", {}, "In use") : button("Restore this", restore);
  const content = contentOf(value) ?? "";
  // A listing's values may be the answer to a question.
  const text = element(
    "pre",
    { tabindex: 0 },
    (isForm(content) ? readably(content) : content).replace(/(\/\/\s*=>) *\S.*/g, "$1 …"),
  );
  return element("li", {}, element("p", { class: "actions" }, label, control), text);
}

/**
 * @param {import("./store.js").Store} store
 * @param {string} [only] the key of a piece. Without it the reader chooses one
 */
export function showHistory(store, only) {
  const versions = store.versions(only);
  const list = element("ol", { class: "versions" });
  const newestOf = (/** @type {string} */ key) => store.get(key) ?? versions.find((it) => it.key === key)?.value ?? {};
  const pieces = new Map(versions.map(({ key }) => [key, titleOf(key, newestOf(key))]));
  const choice = element("select", {}, ...[...pieces].map(([key, title]) => new Option(title, key)));
  const heading = !versions.length
    ? "There is no earlier version yet."
    : only
      ? `Versions of ${pieces.get(only)}, the newest first.`
      : element("label", {}, "Versions of ", choice);
  const dialog = openWindow("History", element("p", {}, heading), list, element("p", { class: "small" }, RULES));
  const fill = () => {
    const chosen = versions.filter(({ key }) => key === choice.value);
    list.replaceChildren(...chosen.map((version) => entryFor(store, version, () => dialog.close())));
  };
  choice.onchange = fill;
  fill();
}
