// Runs whatever holds a reader's code, and the tools that read it.
import { emptyReply, instantiate } from "../../live/machine.js";
import { areIntact, constantsOf } from "./constants.js";
import { Deadline } from "./deadline.js";
import { encode } from "./files.js";
import { faultOf, Process } from "./process.js";
import { serve, signOfLife } from "./worker.js";

/**
 * @typedef {import("./process.js").Fault} Fault
 * @typedef {{program: BufferSource, isTool?: boolean, command: string[], files?: import("./files.js").Files, environment?: string[], seconds: number}} Job
 * @typedef {Awaited<ReturnType<typeof run>>} Ended
 * @typedef {Awaited<ReturnType<typeof judge>>} Judged
 */

const SECONDS = { answer: 2, picture: 1 };
const MOST_KEPT = 1 << 16; // of what an answer prints
const WROTE_TO_CONSTANT = "  It wrote into a string literal or a constant. Copy that into an array first.\n";

/** @type {Map<string, WebAssembly.Module>} our own tools, which get faster as they are used */
const tools = new Map();

/** @param {Job} job */
async function run({ program, isTool, command, files, environment, seconds }) {
  const module = (isTool && tools.get(command[0])) || (await WebAssembly.compile(program));
  if (isTool) tools.set(command[0], module);
  const process = new Process(command, files, environment);
  let test = { name: "the program", place: "" };
  /** @type {(name: number, file: number, line: number) => void} */
  const page_watch = (name, file, line) => {
    test = { name: process.text(name), place: `${process.text(file)}:${line}` };
    process.deadline.set(seconds);
    signOfLife();
  };
  await process.load(module, { page_watch });
  process.deadline.set(seconds);
  signOfLife();
  return { ...process.run(), test };
}

/** @param {{checker: BufferSource, program: Uint8Array<ArrayBuffer>, mode?: string}} programs */
async function judge({ checker, program, mode = "judge" }) {
  const [judging, answer] = [new Process(["checker", mode, ".", "answer"]), new Process(["answer"])];
  /** @type {Fault | undefined} */
  let fault;
  /** @type {Uint8Array} */
  let reply = new Uint8Array();
  let secondsSpent = 0;
  let allPrinted = "";
  const constants = constantsOf(program);
  let remark = "";
  await answer.load(await WebAssembly.compile(program), {
    page_reply: (/** @type {number} */ at, /** @type {number} */ size) => (reply = answer.bytes(at, size)),
  });

  /** @type {(...numbers: number[]) => number} gives a child_fault of ../../classroom/child.h */
  const page_call = (request, requestSize, result, size, printed, room) => {
    answer.deadline.set(SECONDS.answer, secondsSpent);
    try {
      answer.bytes(answer.exports.workbook_request()).set(judging.bytes(request, requestSize));
      answer.exports.workbook_serve();
      judging.bytes(result, size).set(reply.subarray(0, size));
    } catch (error) {
      fault = faultOf(error, answer.exports.memory);
    }
    secondsSpent = answer.deadline.spent;
    if (!fault && !areIntact(constants, answer.exports.memory)) {
      fault = { cause: "crashed", offsets: [] };
      remark = WROTE_TO_CONSTANT;
    }
    const justPrinted = answer.takePrinted();
    if (allPrinted.length < MOST_KEPT) allPrinted += justPrinted;
    const text = encode(justPrinted.slice(0, room).replaceAll("\0", "?")).subarray(0, room - 1);
    judging.bytes(printed, room).fill(0).set(text);
    const causes = ["", "slow", "divided", "aborted", "crashed", "ended"];
    return fault ? causes.indexOf(fault.cause === "memory" ? "crashed" : fault.cause) : 0;
  };
  await judging.load(await WebAssembly.compile(checker), { page_call });
  signOfLife();
  const { status, printed, files } = judging.run();
  return { status, log: printed + remark, files, fault, printed: allPrinted };
}

const deadline = new Deadline();
/** @type {Awaited<ReturnType<typeof instantiate>>} */
let machine;

/** @param {BufferSource} program */
async function start(program) {
  const timekeeping = { page_tick: deadline.tick, page_next_frame: () => deadline.set(SECONDS.picture) };
  machine = await instantiate(await WebAssembly.compile(program), timekeeping);
}

/** @param {import("../../live/machine.js").Request} request */
function ask(request) {
  deadline.set(SECONDS.picture);
  signOfLife();
  let printed = "";
  const print = (/** @type {() => string} */ text) => {
    deadline.tick();
    if (printed.length < MOST_KEPT) printed += text();
  };
  try {
    return { reply: { ...machine(request, print), printed } };
  } catch (error) {
    if (error instanceof WebAssembly.LinkError) return { reply: { ...emptyReply(), fault: error.message } };
    return { reply: { ...emptyReply(), printed }, fault: faultOf(error) };
  }
}

serve({ run, judge, start, ask });
