// The book's own sketches, ready compiled.
import { machineFor } from "./own-machine.js";
import { unpack } from "./packing.js";
import { loadPart } from "./parts.js";

/**
 * @typedef {{source: string, start: () => Promise<import("./machine.js").Machine>}} Sketch
 * @typedef {{packed: string[][], SketchFigure: typeof import("./sketch-figure.js").SketchFigure}} Part
 */

/** The sketchbook's first sketch goes by a name that no chunk can have. */
export const STARTER = "+starter";

/** @type {{sketchPart?: Promise<Part>, printedSketches?: Promise<Map<string, Sketch>>}} several scripts hold this file */
const shared = /** @type {object} */ (window);

export const sketchPart = () => (shared.sketchPart ??= loadPart("sketches", "", ""));

/** @param {string[]} packed */
async function read([name, source, module]) {
  const start = machineFor(() => unpack(module), "sketch");
  return /** @type {const} */ ([name, { source: new TextDecoder().decode(await unpack(source)), start }]);
}

export const printedSketches = () =>
  (shared.printedSketches ??= sketchPart().then(async ({ packed }) => new Map(await Promise.all(packed.map(read)))));
