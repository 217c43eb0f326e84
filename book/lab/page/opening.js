// Brings in the work that a zip holds.
import { element } from "../../live/dom.js";
import { Checker } from "../engine/answer.js";
import { decode, only } from "../engine/files.js";
import { isFilledIn, isForm } from "../engine/form.js";
import { contentOf } from "./history.js";
import { COURSE, isPiece, isWork } from "./store.js";
import { exerciseNumbers, titleOf } from "./titles.js";
import { findWork, MOST_ZIP_BYTES } from "./unzip.js";
import { button, openWindow, replaceWork } from "./widgets.js";

/**
 * @typedef {import("./store.js").Store} Store
 * @typedef {import("../engine/toolchain.js").Toolchain} Toolchain
 * @typedef {{work: Map<string, any>, history: import("./history.js").Version[]}} Contents
 */

/**
 * @param {Uint8Array} [bytes] of work.json
 * @returns {Contents}
 */
function readRecord(bytes) {
  const { format = 1, course = "", work = {}, history = [] } = bytes ? JSON.parse(decode(bytes)) : {};
  if (format !== 1) throw new Error("a newer edition of the book made it");
  const damaged = Object.entries(work).find(([key, value]) => !isPiece(key) || !isWork(key, value));
  if (damaged) throw new Error(`its work.json has a damaged entry, ${damaged[0]}`);
  if (!Array.isArray(history) || !history.every((version) => isWork("history/", version)))
    throw new Error("its work.json has a damaged history");
  // Drop a tick that came from another course, whose checker may differ.
  const own = (/** @type {object} */ value) => (course === COURSE ? value : { ...value, passed: undefined });
  return {
    work: new Map(Object.entries(work).map(([key, value]) => [key, own(value)])),
    history: history.map((version) => ({ ...version, value: own(version.value) })),
  };
}

/**
 * @param {File} file
 * @param {Toolchain} tools
 * @returns {Promise<Contents>}
 */
async function readWhole(file, tools) {
  if (file.size > MOST_ZIP_BYTES) throw new Error("it is over the limit of 16 MiB");
  const starters = [...only(tools.files, /^chapters\/exercises\//).keys()];
  const inCode = new Set(starters.map((path) => path.slice("chapters/exercises/".length, -".nw".length)));
  const exercises = new Set([...inCode, ...exerciseNumbers.keys()]);
  const { answers, record } = findWork(new Uint8Array(await file.arrayBuffer()), exercises);
  const { work, history } = readRecord(record);
  // An answer's own file overrides work.json, since the file may have been edited after the download.
  const taken = new Set();
  for (const { path, stem, bytes } of answers) {
    if (taken.has(stem)) continue;
    const [key, text] = [`answer/${stem}`, decode(bytes).replace(/\r\n?/g, "\n")];
    if (work.get(key)?.text !== text) {
      const isOnAForm = exercises.has(stem) && !inCode.has(stem);
      if (isOnAForm && !isForm(text)) throw new Error(`${path} is not the form that it began as, saved as UTF-8`);
      if (isOnAForm && !isFilledIn(text)) continue;
      const kind = inCode.has(stem) ? await new Checker(tools, stem).classify(bytes) : "work";
      if (kind === "unreadable") throw new Error(`${path} is not plain text; in a text editor, save it as UTF-8`);
      if (kind === "starter") continue;
      work.set(key, { text, hints: work.get(key)?.hints });
    }
    taken.add(stem);
  }
  if (!work.size && !history.length) throw new Error("it holds no answers, tweaks or sketches");
  return { work, history };
}

/** @type {(file: File, tools: Toolchain) => Promise<Contents>} */
export const readZip = (file, tools) =>
  readWhole(file, tools).catch((error) => {
    const cause = error instanceof SyntaxError ? "its work.json is damaged" : error.message;
    throw new Error(`${file.name} was not opened: ${cause}. Your work here is as it was.`);
  });

/**
 * @param {Store} store
 * @param {Contents["work"]} work
 */
function changesFor(store, work) {
  // An exercise that is in the zip but was never answered must not wipe out a saved answer.
  const changes = [...work].filter(([key, value]) => contentOf(value) !== undefined || !store.get(key));
  // Nor may a point that was dragged in this browser override a listing from the zip.
  const chapters = new Set(changes.map(([, value]) => value.file));
  for (const [key, point] of store.all("point")) {
    if (chapters.has(point.file) && !work.has(`point/${key}`)) changes.push([`point/${key}`, null]);
  }
  return changes;
}

/**
 * Asks first, if that would replace any work.
 * @param {File} file
 * @param {Store} store
 * @param {Toolchain} tools
 */
export async function openZip(file, store, tools) {
  const { work, history } = await readZip(file, tools);
  const changes = changesFor(store, work);
  const clashes = changes.filter(([key, value]) => {
    const here = contentOf(store.get(key));
    return here !== undefined && here !== contentOf(value ?? undefined);
  });
  /** @type {(wanted: typeof changes, remark: string) => void} */
  const apply = (wanted, remark) => {
    const declined = changes.filter((change) => change[1] && !wanted.includes(change));
    store.keepVersions([...history, ...declined.map(([key, value]) => ({ key, value, at: Date.now() }))]);
    replaceWork(store, `opening ${file.name}`, remark, wanted);
  };
  const isBack = `Your work from ${file.name} is back.`;
  if (!clashes.length) return apply(changes, isBack);

  const others = changes.filter((change) => !clashes.includes(change));
  /** @type {(label: string, action: () => void, attributes?: Record<string, string>) => HTMLElement} */
  const choice = (label, action, attributes) => button(label, () => (dialog.close(), action()), attributes);
  const dialog = openWindow(
    `Open ${file.name}`,
    element("p", {}, "It would replace your work here in:"),
    element("ul", {}, ...clashes.map(([key]) => element("li", {}, titleOf(key, store.get(key) ?? {})))),
    element("p", {}, "Whichever you choose, the other version stays in History."),
    element(
      "p",
      { class: "actions" },
      choice("Use the zip’s", () => apply(changes, isBack), { class: "primary" }),
      choice("Keep what is here", () =>
        apply(others, `Your work here is kept, and the rest of ${file.name} is added.`),
      ),
    ),
  );
}
