// Runs code on the page's own thread. That suits code which is known to end; the lab has a worker.
import { emptyReply, instantiate, Refusal } from "./machine.js";

/**
 * @param {WebAssembly.Module} module
 * @param {string} what it is called in a message
 * @returns {Promise<import("./machine.js").Machine>}
 */
async function startMachine(module, what) {
  const run = await instantiate(module);
  const attempt = (/** @type {import("./machine.js").Request} */ request) => {
    try {
      return run(request);
    } catch (error) {
      if (error instanceof WebAssembly.LinkError) return { ...emptyReply(), fault: error.message };
      if (error instanceof Refusal) return { ...emptyReply(), fault: `The ${what} ${error.message}` };
      if (!(error instanceof WebAssembly.RuntimeError)) throw error;
      return { ...emptyReply(), fault: `The ${what} cannot run with these inputs.` };
    }
  };
  return { ask: (request, then) => then(attempt(request)), stop() {} };
}

/**
 * Gives a function that makes a fresh instance. The code is compiled once, when it is first wanted.
 * @param {() => Promise<ArrayBuffer>} bytes
 * @param {"example" | "sketch"} what
 */
export function machineFor(bytes, what) {
  /** @type {Promise<WebAssembly.Module> | undefined} */
  let module;
  return async () => startMachine(await (module ??= bytes().then((it) => WebAssembly.compile(it))), what);
}
