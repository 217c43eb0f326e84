// Brings the page to life with the book's own code, which may run on the page's thread.
import { Chapter } from "./chapter.js";
import { emptyReply, instantiate, Refusal } from "./machine.js";
import { noResults, places } from "./results.js";
import { inputsOf } from "./tables.js";

/**
 * @param {WebAssembly.Module} module
 * @returns {Promise<import("./machine.js").Machine>}
 */
async function startMachine(module) {
  const run = await instantiate(module);
  /** @type {typeof run} */
  const attempt = (request) => {
    try {
      return run(request);
    } catch (error) {
      if (error instanceof WebAssembly.LinkError) return { ...emptyReply(), fault: error.message };
      if (error instanceof Refusal) return { ...emptyReply(), fault: `The example ${error.message}` };
      if (!(error instanceof WebAssembly.RuntimeError)) throw error;
      return { ...emptyReply(), fault: "The example cannot run with these inputs." };
    }
  };
  return { ask: (request, then) => then(attempt(request)), stop() {} };
}

/**
 * @param {BlobPart} gzipped the module
 * @param {string} inputs the tangler's table
 */
export function bringToLife(gzipped, inputs) {
  if (!window.WebAssembly || !window.DecompressionStream) return;
  const compile = async () => {
    const bytes = new Response(new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip")));
    return WebAssembly.compile(await bytes.arrayBuffer());
  };
  /** @type {Promise<WebAssembly.Module> | undefined} */
  let module;
  const start = () => (module ??= compile()).then(startMachine);
  const code = { start, inputs: inputsOf(inputs), points: new Map(), wanted: places, results: noResults() };
  Object.assign(window, { liveChapter: new Chapter(code) }); // for the lab
}
