// Shows results in the place of those that the book printed: values, diagrams and tables.
import { all, element } from "./dom.js";
import { Picture } from "./picture.js";

/**
 * Whatever is left out stays as it was printed.
 * @typedef {object} Results
 * @property {Map<string, string>} texts by the key of their place
 * @property {Map<string, import("./machine.js").Stroke[]>} scenes
 * @property {Map<string, {was: string[][], now: string[][]} | undefined>} sheets those that changed,
 *   with their cells if these are known
 */

/** @returns {Results} */
export const noResults = () => ({ texts: new Map(), scenes: new Map(), sheets: new Map() });

/** Each value on the page. A listing's value is keyed by its line within the listing, which survives edits above. */
export const places = all("[data-at]").map((span) => {
  const { at: address = "", quote, part, decimals, shown = span.textContent ?? "" } = span.dataset;
  const { source = "" } = span.closest("div")?.parentElement?.dataset ?? {};
  const lineOf = (/** @type {string} */ place) => Number(place.split(":").pop());
  if (!quote) return { key: `${source}+${lineOf(address) - lineOf(source)}`, address, shown };
  return { key: quote, address, shown, part, decimals: Number(decimals || -1) };
});
const spans = all("[data-at]").map((span, i) => ({
  span,
  ...places[i],
  now: places[i].shown,
  printed: span.innerHTML,
  wasMarked: span.classList.contains("changed"),
}));

/** @param {string} text */
const isMissing = (text) => /undefined|nan|not reached|unknown/.test(text);

export const proseLacksAValue = () =>
  spans.some(({ span, now, shown }) => span.dataset.quote && now !== shown && isMissing(now));

/**
 * A number as the prose sets it.
 * @param {string} text
 */
function inProse(text) {
  if (isMissing(text)) return ["?"];
  const parts = text
    .replace(/(\d)e(-?\d+)/g, "$1 × 10^$2^")
    .replaceAll("-", "−")
    .replaceAll(" ", "\u00A0");
  return parts.split("^").map((part, i) => (i % 2 ? element("sup", {}, part) : part));
}

/** @param {HTMLElement} formula which holds its TeX, and a hidden span for each value in it */
function typesetAgain(formula) {
  const values = spans.filter(({ span }) => formula.contains(span));
  const tex = formula.dataset.tex?.replace(/{{(\d+)}}/g, (_, n) =>
    isMissing(values[n - 1].now) ? "{?}" : values[n - 1].now.replace(/(\d)e(-?\d+)/g, "$1 \\times 10^{$2}"),
  );
  const moved = values.filter(({ now, shown }) => now !== shown);
  mark(formula, moved.length ? moved.map(({ shown }) => shown).join(", ") : undefined);
  formula.dispatchEvent(new CustomEvent("typeset", { detail: tex, bubbles: true }));
}

/**
 * @param {HTMLElement} place
 * @param {string} [was] what the book has there, if that is now something else
 */
function mark(place, was) {
  place.classList.toggle("changed", was !== undefined);
  if (was === undefined) delete place.dataset.was;
  else place.dataset.was = was;
}

/** @type {Set<Element>} of the values and the figures */
const inSight = new Set();
const watcher = new IntersectionObserver((seen) =>
  seen.forEach((it) => inSight[it.isIntersecting ? "add" : "delete"](it.target)),
);
for (const place of all("[data-at], figure[id]")) watcher.observe(place);

/**
 * @param {Results["texts"]} texts
 * @param {boolean} isHurried
 */
function showValues(texts, isHurried) {
  for (const value of spans) {
    const { span, key, shown, printed, wasMarked } = value;
    const now = texts.get(key) ?? shown;
    if (now === value.now || (isHurried && !inSight.has(span))) continue;
    value.now = now;
    if (now === shown) span.innerHTML = printed;
    else span.replaceChildren(...(span.dataset.quote ? inProse(now) : [now]));
    mark(span, now === shown ? undefined : span.dataset.quote ? shown.replaceAll("-", "−") : shown);
    if (wasMarked) span.classList.add("changed");
    if (span.parentElement?.dataset.tex) typesetAgain(span.parentElement);
  }
}

/**
 * @param {HTMLTableElement} table as printed
 * @param {{was: string[][], now: string[][]}} sheet
 */
function refill(table, { was, now }) {
  while (table.rows.length > now.length) table.deleteRow(-1);
  now.forEach((cells, r) => {
    const row = table.rows[r] ?? table.insertRow();
    const before = was[r] ?? [];
    cells.forEach((cell, c) => {
      if (cell === before[c]) return;
      const span = element("span", {}, cell.replace(/(^|[^\w.-])-(\d)/g, "$1−$2").replaceAll("`", ""));
      mark(span, before[c]?.replaceAll("`", "") || "nothing");
      (row.cells[c] ?? row.insertCell()).replaceChildren(span);
    });
  });
}

const MOST_ROWS = 200;
const figures = all("figure[id]:not([data-live])").map((figure) => {
  const printed = /** @type {Element} */ (figure.querySelector("svg, table, img"));
  /** @type {unknown} */
  let drawnFrom;
  return { figure, name: figure.id.slice("fig-".length), printed, now: printed, drawnFrom };
});

/**
 * @param {Results} results
 * @param {boolean} isHurried
 */
function showFigures({ scenes, sheets }, isHurried) {
  for (const shown of figures) {
    const { figure, name, printed } = shown;
    const [scene, sheet] = [scenes.get(name), sheets.get(name)];
    const rows = printed instanceof HTMLTableElement && sheet && sheet.now.length <= MOST_ROWS ? sheet : undefined;
    const remark = figure.querySelector(".own-inputs");
    if (!sheets.has(name) || rows) remark?.remove();
    else if (!remark)
      figure.append(element("p", { class: "own-inputs" }, "This shows the book’s own inputs, not yours."));
    if (shown.drawnFrom === (scene ?? rows) || (scene && isHurried && !inSight.has(figure))) continue;
    shown.drawnFrom = scene ?? rows;
    const fresh = shown.drawnFrom ? /** @type {Element} */ (printed.cloneNode(!scene)) : printed;
    if (rows && fresh instanceof HTMLTableElement) refill(fresh, rows);
    if (scene && fresh instanceof SVGElement) {
      // The figure keeps its height, so that the text below does not jump.
      fresh.style.aspectRatio = `${printed.getAttribute("viewBox")?.split(" ").slice(2).join("/")}`;
      new Picture(scene).showIn(fresh);
    }
    shown.now.replaceWith(fresh);
    shown.now = fresh;
  }
}

/** @param {string} name of a scene or a sheet */
export const isOnPage = (name) => figures.some((figure) => figure.name === name);

const LULL = 80; // ms
/** @type {ReturnType<typeof setTimeout> | undefined} */
let catchingUp;

/**
 * @param {Results} results
 * @param {boolean} isHurried while a point is held. What is out of sight then waits for a lull.
 */
export function show(results, isHurried) {
  showValues(results.texts, isHurried);
  showFigures(results, isHurried);
  clearTimeout(catchingUp);
  if (isHurried) catchingUp = setTimeout(() => show(results, false), LULL);
}
