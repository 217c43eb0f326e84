// The controls and the read-out of ../runtime/controls.h. Each is made when the C first asks for it.
import { element, keyButton, relabel, setText } from "./dom.js";

export class Panel {
  /** @type {Map<string, HTMLElement>} */
  made = new Map();
  /** @type {HTMLElement | undefined} the control that the reader has just used */
  used;
  /** The page's own controls, such as the clock's. */
  toolbar = element("div", { class: "row toolbar" });
  rows = element("div", {}, this.toolbar);
  current = this.toolbar;
  readOut = element("dl", { class: "read-out" });
  root = element("div", { class: "panel" }, this.rows, this.readOut);

  /** @param {() => void} run */
  constructor(run) {
    this.run = run;
  }

  /** @param {HTMLElement} control */
  use(control) {
    this.used = control;
    this.run();
    this.used = undefined;
  }

  /**
   * @template {HTMLElement} Made
   * @param {string} name
   * @param {() => Made} make
   */
  once(name, make) {
    if (!this.made.has(name)) this.made.set(name, make());
    return /** @type {Made} */ (this.made.get(name));
  }

  /** @param {string} title */
  row(title) {
    this.current = this.once(`row ${title}`, () => {
      const row = element("div", { class: "row", role: "group", "aria-label": title });
      row.append(element("span", { class: "title", "aria-hidden": "true" }, title));
      return this.rows.appendChild(row);
    });
  }

  /**
   * @param {string} key
   * @param {string} label
   */
  button(key, label) {
    const button = this.once(`key ${key}`, () =>
      this.current.appendChild(keyButton(key, label, () => this.use(button))),
    );
    relabel(button, label);
    return this.used === button;
  }

  /**
   * @param {string} label
   * @param {number} now
   * @param {string[]} names
   */
  choice(label, now, names) {
    const select = this.once(`choice ${label}`, () => {
      const made = element("select", { "aria-label": label });
      made.append(...names.map((name) => new Option(name)));
      made.onchange = () => this.use(made);
      return this.current.appendChild(made);
    });
    if (this.used !== select && select.selectedIndex !== now) select.selectedIndex = now;
    return select.selectedIndex;
  }

  /**
   * @param {string} label
   * @param {number} now
   * @param {{min: number, max: number, step: number}} range
   */
  slider(label, now, range) {
    const input = this.once(`slider ${label}`, () => {
      const made = element("input", { type: "range", "aria-label": label, ...range });
      made.oninput = () => this.use(made);
      this.current.append(element("label", { class: "slider" }, label, made, element("span")));
      return made;
    });
    if (this.used === input) now = input.valueAsNumber;
    input.valueAsNumber = now;
    setText(/** @type {Node} */ (input.nextSibling), `${now}`);
    return now;
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  show(name, text) {
    const place = this.once(`value ${name}`, () => {
      const made = element("dd");
      this.readOut.append(element("div", {}, element("dt", {}, name), made));
      return made;
    });
    setText(place, text);
  }
}
