// One instance of the chapters' C, or of a sketch, with the functions that host.h, controls.h and
// sketch-host.c declare. It touches no part of the page, so a reader's own code can run the same way in a worker.

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {{low: Point, high: Point}} View
 * @typedef {[kind: string, ink: number, p: Point, q: Point, text: string]} Stroke see figures/scene.h
 * @typedef {{key: string, address: string, part?: string, decimals?: number}} Wanted
 *   a listing's value or, with `decimals`, the prose's
 * @typedef {{control?: string, value?: number, handle?: string, to?: Point}} Action the reader's
 *
 * @typedef {object} Request
 * @property {string[]} examples
 * @property {Map<string, Point>} points the dragged inputs
 * @property {Wanted[]} [wanted]
 * @property {Action} [action]
 * @property {string[]} [held] the keys of the pads that are down
 * @property {View & {scene: string}} [view] to keep, if the C fixes none. No other scene is then wanted
 * @property {{due: number, playing: boolean, frame?: number}} [clock]
 * @property {[key: number, isDown: boolean][]} [moves] of a sketch's keys, in order
 * @property {Point} [pointer] over a sketch
 *
 * A sketch's shapes. Each is the fields of a sketch_shape, but with its count before its points.
 * @typedef {{numbers: number[], texts: string[]}} Shapes
 *
 * @typedef {object} Reply
 * @property {Map<string, string>} texts what was wanted, by key
 * @property {Map<string, Stroke[]>} scenes
 * @property {Shapes} shapes
 * @property {string[]} sheets the names of those begun
 * @property {Map<string, string>} inputs the key of each that was reached, by its name
 * @property {[name: string, ...details: any[]][]} calls for a figure to carry out
 * @property {boolean} isUndefined whether any value was not finite
 * @property {string} [fault] why it did not finish
 * @property {string} [printed]
 *
 * @typedef {object} Machine
 * @property {(request: Request, then: (reply: Reply) => void) => void} ask
 * @property {() => void} stop
 */

/** The C has hit a limit. The message continues a sentence that begins with the code's name. */
export class Refusal extends Error {}

const FIRST_TEXT_KIND = 4; // as in ../sketch/stage.h
const letterOf = (/** @type {number} */ key) => String.fromCharCode(key).toUpperCase();

/** @returns {Reply} */
export const emptyReply = () => ({
  texts: new Map(),
  scenes: new Map(),
  shapes: { numbers: [], texts: [] },
  sheets: [],
  inputs: new Map(),
  calls: [],
  isUndefined: false,
});

/**
 * @param {WebAssembly.Module} module
 * @param {Record<string, Function>} [more] imports
 * @returns {Promise<(request: Request, print?: (text: () => string) => void) => Reply>} which throws if the C traps
 */
export async function instantiate(module, more) {
  /** @type {Request} */
  let request;
  let reply = emptyReply();
  /** @type {((text: () => string) => void) | undefined} */
  let print;
  /** @type {Stroke[] | undefined} */
  let strokes;
  /** @type {[name: string, body: number][]} */
  const examples = [];
  /** @type {Map<string, {shown: string, quotable: number}>} */
  const values = new Map();

  /** @type {Record<number, string>} each kind of stroke is a constant, so it is read once */
  const kinds = {};

  const decoder = new TextDecoder();
  const text = (/** @type {number} */ at) => {
    const bytes = new Uint8Array(c.memory.buffer, at);
    return bytes[0] ? decoder.decode(bytes.subarray(0, bytes.indexOf(0))) : "";
  };
  const vec2 = (/** @type {number} */ at) => {
    const [x, y] = new Float64Array(c.memory.buffer, at, 2);
    return { x, y };
  };
  /** @type {(at: number, point?: Point) => boolean} */
  const store = (at, point) => {
    if (point) new Float64Array(c.memory.buffer, at, 2).set([point.x, point.y]);
    return point !== undefined;
  };
  /** @type {(...call: Reply["calls"][0]) => void} */
  const call = (...made) => void reply.calls.push(made);

  /** @type {(kind: string, label: string, now: number, details: unknown) => number} */
  const setting = (kind, label, now, details) => {
    const value = request.action?.control === `${kind} ${label}` ? (request.action.value ?? now) : now;
    call(kind, label, value, details);
    return value;
  };
  const takeFrames = () => {
    const due = request.clock?.due ?? 0;
    if (request.clock) request.clock.due = 0;
    call("clock");
    return due;
  };

  /** @type {Record<string, (...numbers: number[]) => unknown>} */
  const functions = {
    page_example: (name, body) => examples.push([text(name), body]),
    page_ink(kind, ink, p, q, label) {
      kinds[kind] ??= text(kind);
      if (kinds[kind] === "view") {
        strokes = request.view && request.view.scene !== text(label) ? undefined : [];
        if (strokes) reply.scenes.set(text(label), strokes);
      }
      strokes?.push([kinds[kind], ink, vec2(p), vec2(q), text(label)]);
    },
    page_view: (scene, low, high) =>
      text(scene) === request.view?.scene && store(low, request.view.low) && store(high, request.view.high),
    page_sheet: (name) => reply.sheets.push(text(name)),
    page_value(address, shown, quotable) {
      values.set(text(address), { shown: text(shown), quotable });
      reply.isUndefined ||= text(shown) === "undefined";
    },
    page_input(key, name, at) {
      reply.inputs.set(text(name), text(key));
      store(at, request.points.get(text(key)));
    },
    page_draggable: (name, at) => call("handle", text(name), vec2(at), reply.inputs.get(text(name))),
    // An animation waits at its printed frame, which the caption describes, and plays from the start.
    page_playhead(still, last) {
      const { frame: before, playing } = request.clock ?? {};
      const due = takeFrames();
      const rewinds = due && (before === last || (before === undefined && playing));
      const next = rewinds ? 0 : Math.min((before ?? still) + due, last);
      const frame = setting("slider", "Frame", next, { min: 0, max: last, step: 1 });
      if (due || request.action?.control) call("frame", frame);
      if (request.action?.control || (due && frame === last)) call("play", false);
      return frame;
    },
    control_row: (title) => call("row", text(title)),
    control_button(key, label) {
      call("button", letterOf(key), text(label));
      return request.action?.control === `button ${letterOf(key)}`;
    },
    control_hold(key, label) {
      call("pad", letterOf(key), text(label));
      return request.held?.includes(letterOf(key));
    },
    control_mark: (isCurrent) => call("mark", isCurrent !== 0),
    control_point(name, at) {
      const moved = store(at, request.action?.handle === text(name) ? request.action.to : undefined);
      call("handle", text(name), vec2(at));
      return moved;
    },
    control_choice: (label, now, names, count) =>
      setting("choice", text(label), now, [...new Uint32Array(c.memory.buffer, names, count)].map(text)),
    control_slider: (label, now, min, max, step) => setting("slider", text(label), now, { min, max, step }),
    control_frames: takeFrames,
    control_play: (playing) => call("play", playing !== 0),
    page_read_out: (name, shown) => call("readOut", text(name), text(shown)),
    read_out_note: (note) => call("note", text(note)),
    page_next_key(pointer, isDown) {
      const [key, down] = request.moves?.shift() ?? [-1];
      store(pointer, request.pointer);
      new Uint8Array(c.memory.buffer)[isDown] = Number(down);
      return key;
    },
    page_shape(kind, colour, size, width, points, count, words) {
      reply.shapes.numbers.push(kind, colour, size, width, count);
      for (const x of new Float64Array(c.memory.buffer, points, 2 * count)) reply.shapes.numbers.push(x);
      if (kind >= FIRST_TEXT_KIND) reply.shapes.texts.push(text(words));
    },
    page_tone: (hertz, seconds) => call("tone", hertz, seconds),
    page_stage: (width, height, title, frames) => call("stage", width, height, text(title), frames),
    page_key: (key, label, isForHolding) => call("key", key, text(label), isForHolding !== 0),
    // A worker keeps the time with these two.
    page_tick() {},
    page_next_frame() {},
    page_refuse(why) {
      throw new Refusal(text(why));
    },
    ...more,
  };
  /** @type {(file: number, pieces: number, count: number, written: number) => number} */
  const fd_write = (_, pieces, count, written) => {
    const words = new Uint32Array(c.memory.buffer);
    words[written / 4] = 0;
    for (let at = pieces / 4; at < pieces / 4 + 2 * count; at += 2) {
      print?.(() => decoder.decode(new Uint8Array(c.memory.buffer, words[at], words[at + 1])));
      words[written / 4] += words[at + 1];
    }
    return 0;
  };
  const noSuchFile = () => 8; // EBADF
  const lacking = () => {
    throw new WebAssembly.LinkError("A live example cannot use CHECKPOINT, files or random inputs.");
  };
  const { exports } = await WebAssembly.instantiate(module, {
    env: new Proxy(functions, { get: (known, name) => known[String(name)] ?? lacking }),
    wasi_snapshot_preview1: new Proxy({}, { get: (_, name) => (name === "fd_write" ? fd_write : noSuchFile) }),
  });
  const c = /** @type {{memory: WebAssembly.Memory} & Record<string, (...numbers: number[]) => number>} */ (exports);
  c._initialize();

  return (asked, printer) => {
    [request, reply, print] = [asked, emptyReply(), printer];
    for (const [name, body] of examples) {
      if (!request.examples.includes(name)) continue;
      values.clear();
      c.page_run(body);
      for (const { key, address, part = "", decimals } of request.wanted ?? []) {
        const value = values.get(address);
        const quote = () => text(c.page_quote(value?.quotable ?? 0, part.charCodeAt(0) || 0, decimals ?? -1));
        if (value) reply.texts.set(key, decimals === undefined ? value.shown : quote());
      }
    }
    return reply;
  };
}
