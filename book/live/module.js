// Loads the WebAssembly module, and gives it the functions that host.c and controls.h declare.
import { Figure } from "./figure.js";
import { Picture } from "./picture.js";

/**
 * @param {Figure} figure
 * @param {() => WebAssembly.Exports} exported
 * @returns {Record<string, (...numbers: number[]) => unknown>}
 */
function functionsFor(figure, exported) {
  const memory = () => /** @type {WebAssembly.Memory} */ (exported().memory).buffer;
  const decoder = new TextDecoder();
  const { panel } = figure;
  /** @type {Picture} */
  let picture;

  const text = (/** @type {number} */ at) => {
    const bytes = new Uint8Array(memory(), at);
    return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
  };
  const vec2 = (/** @type {number} */ at) => {
    const [x, y] = new Float64Array(memory(), at, 2);
    return { x, y };
  };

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
    page_value(address, shown, quotable) {
      const quote = /** @type {(...numbers: number[]) => number} */ (exported().page_quote);
      figure.results.set(text(address), {
        shown: text(shown),
        quoted: (part, decimals) => text(quote(quotable, part.charCodeAt(0) || 0, decimals)),
      });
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
    page_read_out: (name, shown) => panel.show(text(name), text(shown)),
    read_out_note: (note) => (figure.note = text(note)),
  };
}

/**
 * Each figure has an instance of its own, so that no state is shared.
 * @param {BlobPart} gzipped the module
 */
export async function bringToLife(gzipped) {
  if (!window.WebAssembly || !window.DecompressionStream) return;
  const bytes = new Response(new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip")));
  const module = await WebAssembly.compile(await bytes.arrayBuffer());
  for (const { name } of WebAssembly.Module.exports(module)) {
    const place = name.startsWith("fig-") && document.getElementById(name);
    if (!place) continue;
    const figure = new Figure(place);
    /** @returns {WebAssembly.Exports} */
    const exported = () => exports;
    const { exports } = await WebAssembly.instantiate(module, {
      env: functionsFor(figure, exported),
      wasi_snapshot_preview1: new Proxy({}, { get: () => () => 8 }), // EBADF: there are no files
    });
    /** @type {() => void} */ (exports._initialize)();
    figure.start(/** @type {() => void} */ (exports[name]));
  }
}
