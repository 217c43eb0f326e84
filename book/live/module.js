// Starts the page's live figures, with the book's own code.
import { Chapter } from "./chapter.js";
import { machineFor } from "./own-machine.js";
import { gunzip } from "./packing.js";
import { noResults, places } from "./results.js";
import { inputsOf } from "./tables.js";

/**
 * @param {BlobPart} gzipped the module
 * @param {string} inputs the tangler's table
 */
export function bringToLife(gzipped, inputs) {
  if (!window.WebAssembly || !window.DecompressionStream) return;
  const start = machineFor(() => gunzip(gzipped), "example");
  const code = { start, inputs: inputsOf(inputs), points: new Map(), wanted: places, results: noResults() };
  Object.assign(window, { liveChapter: new Chapter(code) }); // for the lab
}
