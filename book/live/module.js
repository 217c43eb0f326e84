// Loads the WebAssembly module, and gives it the functions that host.c and controls.h declare.
import { Figure } from "./figure.js";
import { withDecimals } from "./numbers.js";
import { Picture } from "./picture.js";

/**
 * @param {Figure} figure
 * @param {() => ArrayBuffer} memory
 * @returns {Record<string, (...numbers: number[]) => unknown>}
 */
function functionsFor(figure, memory) {
  const decoder = new TextDecoder();
  const { panel } = figure;
  /** @type {Picture} */
  let picture;

  const word = (/** @type {number} */ at) => new Uint32Array(memory(), at, 1)[0];
  const text = (/** @type {number} */ at) => {
    const bytes = new Uint8Array(memory(), at);
    return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
  };
  const vec2 = (/** @type {number} */ at) => {
    const [x, y] = new Float64Array(memory(), at, 2);
    return { x, y };
  };
  // The struct `value` of book/runtime/value.h.
  const kinds = /** @type {const} */ (["number", "number", "whole", "vector", "truth"]);
  const value = (/** @type {number} */ at) => ({ kind: kinds[word(at)], ...vec2(at + 8) });

  /**
   * @param {number} at
   * @param {import("./picture.js").Point} [point]
   */
  const store = (at, point) => {
    if (point) new Float64Array(memory(), at, 2).set([point.x, point.y]);
    return point !== undefined;
  };

  return {
    page_ink(kind, ink, p, q, label) {
      if (text(kind) !== "view") return picture.put(text(kind), ink, vec2(p), vec2(q), text(label));
      picture = new Picture(vec2(p), vec2(q));
      figure.pictures.set(text(label), picture);
    },
    page_view: (scene, low, high) =>
      text(scene) === figure.name && store(low, figure.view?.low) && store(high, figure.view?.high),
    page_value(file, line, name, got, written) {
      const at = `${text(file)}:${line || text(name)}`;
      figure.results.set(at, { value: value(got), written: text(written) });
    },
    page_draggable(name, at) {
      figure.isDraggable = true;
      store(at, figure.point(text(name), vec2(at)));
    },
    page_playhead: (still, last) => figure.playhead(still, last),
    control_row: (title) => panel.row(text(title)),
    control_button: (key, label) => panel.button(String.fromCharCode(key), text(label)),
    control_point: (name, at) => store(at, figure.point(text(name), vec2(at))),
    control_choice: (label, now, names, count) =>
      panel.choice(text(label), now, [...new Uint32Array(memory(), names, count)].map(text)),
    control_slider: (label, now, min, max, step) =>
      panel.slider(text(label), now, { min, max, step }),
    control_frames: () => figure.clock.take(),
    control_play: (playing) => figure.clock.play(playing !== 0),
    read_out: (name, shown, decimals) =>
      panel.show(text(name), withDecimals(value(shown), decimals)),
    read_out_note: (note) => (figure.note = text(note)),
  };
}

/**
 * Each figure has an instance of its own, so that no state is shared.
 * @param {string} base64 the module, gzipped
 */
export async function bringToLife(base64) {
  if (!window.WebAssembly || !window.DecompressionStream) return;
  const gzipped = new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]);
  const bytes = new Response(gzipped.stream().pipeThrough(new DecompressionStream("gzip")));
  const module = await WebAssembly.compile(await bytes.arrayBuffer());
  for (const { name } of WebAssembly.Module.exports(module)) {
    const place = name.startsWith("fig-") && document.getElementById(name);
    if (!place) continue;
    const figure = new Figure(place);
    /** @returns {ArrayBuffer} */
    const memory = () => /** @type {WebAssembly.Memory} */ (exports.memory).buffer;
    const { exports } = await WebAssembly.instantiate(module, {
      env: functionsFor(figure, memory),
    });
    /** @type {() => void} */ (exports._initialize)();
    figure.start(/** @type {() => void} */ (exports[name]));
  }
}
