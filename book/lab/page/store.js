// The reader's work. Each piece has a key of its own, so two tabs never overwrite each other's.
// README.md gives the format.
import { all, element } from "../../live/dom.js";

/**
 * @typedef {object} Kinds
 * @property {import("../engine/listings.js").Edit} listing
 * @property {import("../../live/machine.js").Point & {file: string}} point
 * @property {{text?: string, passed?: boolean, hints?: number}} answer
 * @property {{label: string, before: [string, unknown][]}} undo
 * @property {{isAnswered: boolean}} choice
 */

const { book = "", course = "" } = all("main")[0].dataset;
/** Empty for the book without a course. */
export const COURSE = course;
const prefixes = new URLSearchParams(
  course ? { work: `${book}/course/${course}/1/`, earlier: `${book}/1/` } : { work: `${book}/1/` },
);

/** @type {(...values: unknown[]) => boolean} */
const areText = (...values) => values.every((value) => typeof value === "string");

/** @type {Map<string, (value: any) => boolean>} */
const shapes = new Map([
  ["listing", ({ was, text, file, name }) => areText(was, text, file, name)],
  ["point", ({ x, y, file }) => Number.isFinite(x) && Number.isFinite(y) && areText(file)],
  ["answer", ({ text = "", hints = 0 }) => areText(text) && Number.isInteger(hints)],
  ["undo", ({ label, before }) => areText(label) && Array.isArray(before)],
  ["choice", ({ isAnswered }) => isAnswered === true],
]);

/** @type {(key: string, value: unknown) => boolean} */
export const isWork = (key, value) => value instanceof Object && shapes.get(key.split("/")[0])?.(value) === true;

/** @param {string} json */
function parsed(json) {
  try {
    return JSON.parse(json);
  } catch {
    return undefined; // it stays in the storage, for whoever can read it
  }
}

const readable = (/** @type {[string, string][]} */ entries) =>
  entries.filter(([key, json]) => isWork(key, parsed(json)));

const asJson = (/** @type {unknown} */ value) => (value ? JSON.stringify(value) : undefined);

export class Store {
  /** @type {Map<string, string>} as JSON */
  entries = new Map();
  /** @type {Map<string, string | undefined>} what the frame has not yet said that it saved */
  unsaved = new Map();
  /** @type {Map<string, any>} in a course, the work of the book without one */
  earlier = new Map();
  isRefused = false;
  /** @type {((isTyped: boolean) => void)[]} told of each change, and whether it came by `set` */
  listeners = [];
  frame = element("iframe", { src: `lab/store.html#${prefixes}`, hidden: "", title: "Saved work" });

  constructor() {
    /** @type {Promise<void>} */
    this.ready = new Promise((resolve) => {
      addEventListener("message", ({ source, data }) => {
        if (source !== this.frame.contentWindow) return;
        clearTimeout(silence);
        this.receive(data);
        resolve();
      });
      const silence = setTimeout(() => (this.receive({ refused: true }), resolve()), 5000);
    });
    document.body.append(this.frame);
    // A page that the Back button brings back has missed what changed meanwhile.
    addEventListener("pageshow", ({ persisted }) => persisted && this.frame.contentWindow?.postMessage({}, "*"));
    addEventListener("beforeunload", (event) => this.isRefused && this.unsaved.size && event.preventDefault());
  }

  /** @param {{entries?: [string, string][], earlier?: [string, string][], saved?: [string, string?], refused?: boolean}} news */
  receive({ entries, earlier, saved, refused = false }) {
    if (earlier) this.earlier = new Map(readable(earlier).map(([key, json]) => [key, parsed(json)]));
    if (saved && this.unsaved.get(saved[0]) === saved[1]) this.unsaved.delete(saved[0]);
    if (entries) this.entries = new Map(readable(entries));
    for (const [key, json] of this.unsaved) json ? this.entries.set(key, json) : this.entries.delete(key);
    const wasRefused = this.isRefused;
    this.isRefused = refused || (wasRefused && this.unsaved.size > 0);
    if (entries || wasRefused !== this.isRefused) this.announce(!entries);
  }

  /** @param {boolean} isTyped */
  announce(isTyped) {
    for (const listener of this.listeners) listener(isTyped);
  }

  /**
   * @template {keyof Kinds} Kind
   * @param {Kind} kind
   * @returns {Map<string, Kinds[Kind]>} by the rest of the key, in order
   */
  all(kind) {
    const ours = [...this.entries].filter(([key]) => key.startsWith(`${kind}/`)).sort();
    return new Map(ours.map(([key, json]) => [key.slice(kind.length + 1), JSON.parse(json)]));
  }

  /** @param {[key: string, value: unknown][]} values one of nothing removes its key */
  set(values, isTyped = true) {
    const changes = values.map(([key, value]) => /** @type {const} */ ([key, asJson(value)]));
    for (const [key, json] of changes) {
      json ? this.entries.set(key, json) : this.entries.delete(key);
      this.unsaved.set(key, json);
    }
    this.frame.contentWindow?.postMessage({ changes }, "*");
    this.announce(isTyped);
  }

  /**
   * Makes changes that could lose work, so that they can be undone.
   * @param {string} label what is done
   * @param {[key: string, value: unknown][]} changes
   */
  replace(label, changes) {
    if (changes.every(([key, value]) => this.entries.get(key) === asJson(value))) return; // the last undo stands
    const before = changes.map(([key]) => [key, parsed(this.entries.get(key) ?? "")]);
    this.set([["undo/last", { label, before }], ...changes], false);
  }

  undo() {
    const last = this.all("undo").get("last");
    if (last)
      this.replace(
        last.label.startsWith("undoing ") ? last.label.slice("undoing ".length) : `undoing ${last.label}`,
        last.before,
      );
  }
}
