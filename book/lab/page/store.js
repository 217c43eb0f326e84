// The reader's work. Each piece has a key of its own, so two tabs never overwrite each other's.
// README.md gives the format.
import { all, element } from "../../live/dom.js";
import { adding, contentOf, isSweeping } from "./history.js";
import { askToPersist } from "./safety.js";

/**
 * @typedef {object} Kinds
 * @property {import("../engine/listings.js").Edit} listing
 * @property {import("../../live/machine.js").Point & {file: string}} point
 * @property {{text?: string, passed?: boolean, hints?: number}} answer
 * @property {{form: string, over: string}} draft
 * @property {{name: string, text: string, at: number}} sketch
 * @property {{label: string, before: [string, unknown][]}} undo
 * @property {{isAnswered: boolean}} choice
 * @property {import("./history.js").Version} history
 * @property {{at: number}} download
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
  ["draft", ({ form, over }) => areText(form, over)],
  ["sketch", ({ name, text, at }) => areText(name, text) && at > 0],
  ["undo", ({ label, before }) => areText(label) && Array.isArray(before)],
  ["choice", ({ isAnswered }) => isAnswered === true],
  ["history", ({ key, value, at, why = "" }) => areText(key, why) && isPiece(key) && isWork(key, value) && at > 0],
  ["download", ({ at }) => at > 0],
]);

/** Whether the key holds a piece of the reader's own work. The other keys are bookkeeping about that work. */
export const isPiece = (/** @type {string} */ key) => /^(answer|listing|point|sketch)\//.test(key);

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
  /** @type {Map<string, any>} in a course, the work that was saved in the book without a course */
  earlier = new Map();
  isRefused = false;
  /** Until the frame has said what it holds, nothing is sent to it. */
  isRead = false;
  /** @type {Set<string>} the pieces that have been typed in on this page */
  typedIn = new Set();
  /** Called if the saved work arrives after the reader has already started the same piece again. */
  onClash = () => {};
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
    addEventListener("beforeunload", (event) => {
      if (this.unsaved.size && (this.isRefused || !this.isRead)) event.preventDefault();
    });
  }

  /** @param {{entries?: [string, string][], earlier?: [string, string][], saved?: [string, string?], refused?: boolean}} news */
  receive({ entries, earlier, saved, refused = false }) {
    if (earlier) this.earlier = new Map(readable(earlier).map(([key, json]) => [key, parsed(json)]));
    if (saved && this.unsaved.get(saved[0]) === saved[1]) this.unsaved.delete(saved[0]);
    if (entries) this.entries = new Map(readable(entries));
    if (entries && !this.isRead) return this.addEarlyWork();
    for (const [key, json] of this.unsaved) json ? this.entries.set(key, json) : this.entries.delete(key);
    const wasRefused = this.isRefused;
    this.isRefused = refused || (wasRefused && this.unsaved.size > 0);
    if (entries || wasRefused !== this.isRefused) this.announce(!entries);
  }

  /** Merges in work done before the saved work was read. On a conflict it goes to the history, and never overwrites. */
  addEarlyWork() {
    const early = [...this.unsaved].flatMap(([key, json]) => (json ? [{ key, value: parsed(json) }] : []));
    this.unsaved.clear();
    [this.isRead, this.isRefused] = [true, false];
    const versions = early.flatMap(({ key, value }) => (key.startsWith("history/") ? [value] : []));
    const pieces = early.filter(({ key, value }) => isPiece(key) && contentOf(value) !== undefined);
    const free = pieces.filter(({ key }) => contentOf(this.get(key)) === undefined);
    const clashes = pieces.filter(
      ({ key, value }) => (contentOf(this.get(key)) ?? contentOf(value)) !== contentOf(value),
    );
    this.keepVersions([...versions, ...clashes.map((piece) => ({ ...piece, at: Date.now() }))]);
    this.set(
      free.map(({ key, value }) => [key, value]),
      false,
    );
    if (clashes.length) this.onClash();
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

  /**
   * @param {string} key
   * @returns {import("./history.js").Piece | undefined}
   */
  get(key) {
    const json = this.entries.get(key);
    return json && JSON.parse(json);
  }

  /** @returns {[key: string, value: import("./history.js").Piece][]} */
  pieces() {
    return [...this.entries].filter(([key]) => isPiece(key)).map(([key, json]) => [key, JSON.parse(json)]);
  }

  /**
   * The history, with the newest first.
   * @param {string} [key] of one piece
   */
  versions(key) {
    const versions = [...this.all("history").values()].filter((version) => !key || version.key === key);
    return versions.sort((a, b) => b.at - a.at);
  }

  /** @param {import("./history.js").Version[]} versions */
  keepVersions(versions) {
    if (versions.length) this.write(adding(this.all("history"), versions));
  }

  /**
   * Adds these pieces to the history, as they stand.
   * @param {string[]} keys
   * @param {"Run" | "Checked"} [why]
   */
  keep(keys, why) {
    if (why) askToPersist();
    this.keepVersions(keys.map((key) => ({ key, value: this.get(key) ?? {}, at: Date.now(), why })));
  }

  /** @param {[key: string, value: any][]} values a null or undefined value removes its key */
  set(values, isTyped = true) {
    for (const [key, value] of isTyped ? values : []) {
      const [before, after = ""] = [this.get(key)?.text, value?.text];
      if (before === undefined || before === after) continue;
      if (!this.typedIn.has(key) || isSweeping(before, after)) this.keep([key]);
    }
    for (const [key, value] of values) if (isTyped && this.get(key)?.text !== value?.text) this.typedIn.add(key);
    this.write(values);
    this.announce(isTyped);
  }

  /** @param {[key: string, value: unknown][]} values */
  write(values) {
    const changes = values.map(([key, value]) => /** @type {const} */ ([key, asJson(value)]));
    for (const [key, json] of changes) {
      json ? this.entries.set(key, json) : this.entries.delete(key);
      this.unsaved.set(key, json);
    }
    if (this.isRead) this.frame.contentWindow?.postMessage({ changes }, "*");
  }

  /**
   * Makes changes that could lose work, so that they can be undone.
   * @param {string} label what is done
   * @param {[key: string, value: unknown][]} changes
   */
  replace(label, changes) {
    if (changes.every(([key, value]) => this.entries.get(key) === asJson(value))) return; // keep the previous undo
    const before = changes.map(([key]) => [key, parsed(this.entries.get(key) ?? "")]);
    this.keep(changes.map(([key]) => key));
    this.set([["undo/last", { label, before }], ...changes], false);
  }

  /** Removes all of the work, and waits until the browser has. */
  async clear() {
    const keys = [...this.entries.keys()].filter((key) => !key.startsWith("choice/"));
    this.set(
      keys.map((key) => [key, null]),
      false,
    );
    while (this.unsaved.size) await new Promise((resolve) => setTimeout(resolve, 20));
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
