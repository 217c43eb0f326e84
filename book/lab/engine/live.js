// Runs a reader's live figure or sketch. Each instance has a worker of its own, so a fault stops only that worker.
import { emptyReply } from "../../live/machine.js";
import { Silence } from "./worker.js";

/**
 * @param {import("./build.js").Build} build
 * @param {import("./build.js").Program} program
 * @param {string} what it is called in a message
 * @param {(message: import("./messages.js").Message) => string} inWords
 * @returns {Promise<import("../../live/machine.js").Machine>}
 */
export async function startMachine(build, program, what, inWords) {
  const runner = build.tools.takeRunner();
  const started = runner.call("start", program.bytes);
  started.catch(() => {}); // the first request reports it
  const ask = async (/** @type {import("../../live/machine.js").Request} */ request) => {
    await started;
    const { reply, fault } = await runner.call("ask", request).catch((error) => {
      if (!(error instanceof Silence)) throw error;
      return { reply: emptyReply(), fault: { cause: "waiting", offsets: [] } };
    });
    if (!fault) return reply;
    await runner.call("start", program.bytes); // its state may be half changed
    return { ...reply, fault: inWords(await build.explain(program, fault, what)) };
  };
  const failed = (/** @type {Error} */ error) => ({
    ...emptyReply(),
    fault: `The code could not be run. ${error.message}`,
  });
  return {
    ask: (request, then) => void ask(request).catch(failed).then(then),
    stop: () => void runner.last.then(() => runner.stop()),
  };
}
