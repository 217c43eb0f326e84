// How safe the browser's copy of the work is, in words.
import { element } from "../../live/dom.js";
import { timeOf } from "./titles.js";

const DAY = 24 * 60 * 60 * 1000;

export const isFramed = window.top !== window;
const isWebKit = navigator.vendor.startsWith("Apple"); // every browser on an iPhone is WebKit

const KNOWN_RISK = isFramed
  ? "The book is inside another page, where the browser may forget your work when you leave."
  : isWebKit
    ? "This browser forgets your work after seven days without a visit."
    : "";

/** Asks for persistent storage. A browser may refuse or prompt, so call this only once there is work to keep. */
export const askToPersist = () => void navigator.storage?.persist?.().catch(() => {});

/** @param {import("./store.js").Store} store */
export function safetyOf(store) {
  const at = store.all("download").get("last")?.at;
  const risk = KNOWN_RISK || "A private window forgets your work when it closes, and so may a shared computer.";
  return `${at ? `You last downloaded it on ${timeOf(at)}.` : "You have not downloaded it yet."} ${risk}`;
}

/** @param {import("./store.js").Store} store */
export function watchSafety(store) {
  store.listeners.push(() => {
    const isOverdue = Date.now() - (store.all("download").get("last")?.at ?? 0) > DAY;
    const { classList } = document.documentElement;
    classList.toggle("is-unsaved", store.isRefused);
    classList.toggle("is-at-risk", KNOWN_RISK !== "" && !store.isRefused && isOverdue && store.pieces().length > 0);
  });
}

/** These show under each editor, while they are true. */
export const safetySigns = () => [
  element(
    "p",
    { class: "unsaved", role: "alert" },
    "This browser is not saving your work. Download it before you leave the page.",
  ),
  element("p", { class: "at-risk" }, `${KNOWN_RISK} Download it under “My work”.`),
];
