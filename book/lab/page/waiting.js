// What the reader sees while the lab is busy. Our own tools have no time limit, since on a slow computer even correct
// code could exceed any limit. The reader may stop them instead.
import { all, element } from "../../live/dom.js";
import { button } from "./widgets.js";

const LONG = 12_000; // ms
const { classList } = document.documentElement;
const overdue = new Set();

/** Gets the event "stop" when the reader presses Stop. */
export const waits = new EventTarget();

/** @param {number} [fraction] how much of the compiler has loaded, while it is loading */
export function showProgress(fraction) {
  classList.toggle("is-loading", fraction !== undefined);
  for (const bar of all(".loading progress")) bar.setAttribute("value", `${fraction ?? 0}`);
}

/**
 * Offers to stop some work, once it has taken long.
 * @template T
 * @param {Promise<T>} work
 */
export function patiently(work) {
  const show = () => classList.toggle("is-slow", overdue.size > 0);
  const timer = setTimeout(() => (overdue.add(work), show()), LONG);
  return work.finally(() => {
    clearTimeout(timer);
    overdue.delete(work);
    show();
  });
}

export const waitingSigns = () => [
  element("label", { class: "loading" }, "Loading the compiler ", element("progress")),
  element(
    "span",
    { class: "slow" },
    "It has not finished, and will go on. If it seems stuck, stop it and try again. ",
    button("Stop", () => waits.dispatchEvent(new Event("stop"))),
  ),
];
