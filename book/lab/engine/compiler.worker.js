// Unpacks and runs clang, its linker and its symbolizer, which are one WebAssembly module.
import { parseTar } from "nanotar";
import { Process } from "./process.js";
import { serve } from "./worker.js";

const MOST_MESSAGES = 1 << 16;

const pipe = () => new TransformStream({}, {}, { highWaterMark: Infinity });
const pipes = { llvm: pipe(), system: pipe() }; // the second is a tar of the C library
const unpacked = (/** @type {TransformStream} */ { readable }) =>
  new Response(readable.pipeThrough(new DecompressionStream("gzip")), {
    headers: { "content-type": "application/wasm" },
  });

const llvm = WebAssembly.compileStreaming(unpacked(pipes.llvm));
const system = unpacked(pipes.system).arrayBuffer().then(parseTar);

/** @param {{file: keyof pipes, base64: string, isLast: boolean}} part of a file's gzip */
async function takePart({ file, base64, isLast }) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  const writer = pipes[file].writable.getWriter();
  await writer.write(bytes);
  if (isLast) await writer.close();
  writer.releaseLock();
}

/** @param {{command: string[], files: import("./files.js").Files}} job which may make the file `out` */
async function run({ command, files }) {
  for (const { name, data = [] } of await system) files.set(name, new Uint8Array(data));
  const process = await new Process(["llvm", ...command], files).load(await llvm);
  const { status, printed, files: made } = process.run();
  const log = printed.slice(0, MOST_MESSAGES);
  // The compiler itself traps on code that nests or expands without end.
  if (status === undefined) return { log: `${log}error: the compiler ran out of room on this code\n` };
  return { log, out: status === 0 ? made.get("out") : undefined };
}

serve({ takePart, run });
