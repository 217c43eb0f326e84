// Which sketch is open, and its saving. One from the book or from a link is a draft until it is changed.
import { sourceIn } from "../../live/packing.js";
import { printedSketches, STARTER } from "../../live/sketches.js";

/** @typedef {{name: string, text: string}} Draft */

export const LONGEST_NAME = 40;

/** As a file's name, on any system. */
export const fileNameOf = (/** @type {string} */ name) =>
  name.replace(/[^\p{L}\p{N}_-]+/gu, "-").replace(/^-+|-+$/g, "") || "sketch";

/** @type {(name: string, taken: string[]) => string} */
export function freeName(name, taken) {
  const isTaken = (/** @type {string} */ it) => taken.some((other) => other.toLowerCase() === it.toLowerCase());
  let free = name;
  for (let n = 2; isTaken(free); n++) free = `${name}-${n}`;
  return free;
}

export class Shelf {
  /** @type {string | undefined} of the open sketch, once it is saved */
  id;
  /** @type {Draft} */
  draft = { name: "", text: "" };
  /** Its address, after the #. */
  place = "";

  /** @param {import("./store.js").Store} store */
  constructor(store) {
    this.store = store;
  }

  /** The last changed first. */
  get saved() {
    return [...this.store.all("sketch")].sort(([, a], [, b]) => b.at - a.at);
  }

  /** @returns {Draft} */
  get current() {
    return this.store.all("sketch").get(this.id ?? "") ?? this.draft;
  }

  get isSaved() {
    return this.store.all("sketch").has(this.id ?? "");
  }

  /** @param {string} place `mine=ID`, `book=NAME`, or a link's `name` and `code`. With none, the last changed */
  async open(place) {
    const { mine, book, name, code } = Object.fromEntries(new URLSearchParams(place));
    if (code !== undefined) {
      const draft = { name: (name || "shared").slice(0, LONGEST_NAME), text: await sourceIn(code) };
      return this.take(undefined, draft, place);
    }
    const own = this.saved.find(([id]) => id === mine) ?? (book === undefined ? this.saved[0] : undefined);
    if (own) return this.take(own[0], own[1], `mine=${own[0]}`);
    const printed = await printedSketches();
    const chosen = printed.has(book) ? book : STARTER;
    const draft = { name: chosen === STARTER ? "my-sketch" : chosen, text: printed.get(chosen)?.source ?? "" };
    this.take(undefined, draft, `book=${encodeURIComponent(chosen)}`);
  }

  /**
   * @param {string | undefined} id
   * @param {Draft} draft
   * @param {string} place
   */
  take(id, draft, place) {
    Object.assign(this, { id, draft, place });
    history.replaceState(history.state, "", `#${place}`);
  }

  /** @param {Partial<Draft>} change */
  save(change) {
    const { name, text } = { ...this.current, ...change };
    const id = this.id ?? `${Date.now().toString(36)}${Math.random().toString(36).slice(2, 6)}`;
    const taken = this.saved.flatMap(([other, sketch]) => (other === id ? [] : [sketch.name]));
    const sketch = { name: freeName(name.trim() || "my-sketch", taken), text, at: Date.now() };
    if (id !== this.id) this.take(id, sketch, `mine=${id}`);
    this.draft = sketch;
    this.store.set([[`sketch/${id}`, sketch]]);
  }
}
