// The part of the lab that is loaded when a reader first edits, or comes to an exercise.
import { gunzipSync } from "fflate";
import { all } from "../../live/dom.js";
import { Compiler } from "../engine/compiler.js";
import { listingsOf } from "../engine/listings.js";
import { loadPart } from "../../live/parts.js";
import { Toolchain } from "../engine/toolchain.js";
import { Desk } from "../marking/desk/desk.js";
import { Archive } from "./archive.js";
import { Exercise } from "./exercise.js";
import { Goals } from "./goals.js";
import { Question } from "./question.js";
import { Sketchbook } from "./sketchbook.js";
import { Tweaks } from "./tweaks.js";
import { showProgress, waits } from "./waiting.js";
import { Written } from "./written.js";

/** @typedef {Awaited<ReturnType<typeof openWorkshop>>} Workshop */

/**
 * @param {string} runnerScript
 * @param {import("../../live/chapter.js").Chapter} chapter
 * @param {import("./store.js").Store} store
 * @param {boolean} isForAnEdit so the compiler need not wait for the rest
 */
export async function openWorkshop(runnerScript, chapter, store, isForAnEdit) {
  const { file = "", build = "" } = all("main")[0].dataset;
  const arriving = Promise.all([loadPart("tools", build), loadPart("sources", build)]);
  const compiler = new Compiler(showProgress);
  if (isForAnEdit) compiler.load().catch(() => {}); // Run reports a failure
  const parts = await arriving;
  const files = new Map(parts.flat());
  for (const [path, bytes] of files)
    if (/^build\/lab\/.*\.gz$/.test(path)) files.set(path.slice(0, -".gz".length), gunzipSync(bytes));
  const tools = new Toolchain(files, runnerScript, compiler);
  waits.addEventListener("stop", () => tools.interrupt());
  // A browser keeps the page for its Back button, and would keep the compiler's memory with it.
  addEventListener("pagehide", () => tools.unload());
  const listings = listingsOf(tools.files);
  const printed = new Set(all(".listing[data-source]").map(({ dataset }) => dataset.source));
  const here = listings.filter((listing) => printed.has(`${listing.file}:${listing.line}`));
  if (here.length !== printed.size || here.some((listing) => listing.build !== build)) {
    throw new Error("The book has been rebuilt since this page was loaded. Reload it; your work is kept.");
  }

  const tweaks = new Tweaks(chapter, store, tools, listings, file);
  /** @type {Map<HTMLElement, Promise<void>>} */
  const opened = new Map();
  const openExercise = (/** @type {HTMLElement} */ place) => {
    const { check } = place.dataset;
    const Kind = check === "question" ? Question : check === "written" ? Written : Exercise;
    const make = () => (check === "goals" ? new Goals(place, store, tweaks) : new Kind(place, store, tools));
    if (!opened.has(place)) opened.set(place, make().open());
    return opened.get(place);
  };
  const archive = new Archive(store, tools, listings);
  const openSketchbook = (/** @type {HTMLElement} */ desk) => new Sketchbook(store, tools, archive).showIn(desk);
  const openMarkingDesk = (/** @type {HTMLElement} */ place) => new Desk(tools).showIn(place);
  return { openMarkingDesk, tweaks, openExercise, openSketchbook, archive };
}
