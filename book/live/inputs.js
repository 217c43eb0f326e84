// Rewrites a line of C so that it puts a point where the reader has dragged it.

/** @param {import("./machine.js").Point} point */
export const literal = ({ x, y }) => `{${[x, y].map((t) => (Number.isInteger(t) ? t.toFixed(1) : t)).join(", ")}}`;

/**
 * @param {string} line the input's
 * @param {import("./tables.js").Input} input
 * @param {import("./machine.js").Point} point
 */
export function withPoint(line, { name, isDeclared }, point) {
  if (isDeclared) return line.replace(/=[^;]*/, `= ${literal(point)}`);
  return line.replace(`DRAGGABLE(${name})`, (call) => `${name} = (vec2)${literal(point)}, ${call}`);
}
