// clang, its linker and its symbolizer.
import { takePart } from "./compiler-files.js";
import { commands, Exit, runLLVM } from "@yowasp/clang";
import { asTree } from "./files.js";
import { serve } from "./worker.js";

const loaded = runLLVM(undefined, {}, { fetchProgress() {} });
const MOST_MESSAGES = 1 << 16;

/** @param {{command: string[], files: import("./files.js").Files}} job which may make the file `out` */
async function run({ command, files }) {
  await loaded;
  const decoder = new TextDecoder();
  let log = "";
  const keep = (/** @type {Uint8Array | null} */ bytes) => {
    if (bytes && log.length < MOST_MESSAGES) log += decoder.decode(bytes, { stream: true });
  };
  try {
    const tool = commands[/** @type {keyof commands} */ (command[0])];
    const made = await tool(command.slice(1), asTree(files), { stdout: keep, stderr: keep, decodeASCII: false });
    return { log, out: made?.out };
  } catch (error) {
    // The compiler itself traps on code that nests or expands without end.
    return { log: error instanceof Exit ? log : `${log}error: the compiler ran out of room on this code\n` };
  }
}

serve({ takePart, run });
