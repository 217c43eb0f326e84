// Numbers as the book prints them. book/runtime/value.c does the same for the printed ones.

/** @typedef {{kind: "number" | "whole" | "vector" | "truth", x: number, y: number}} Value */

/**
 * @param {number} x
 * @param {number} [decimals] by default, as many as x needs
 */
function scientific(x, decimals) {
  return x.toExponential(decimals).replace("+", "");
}

/** @param {number} x */
function shortest(x) {
  if (Object.is(x, -0)) return "-0.0";
  if (x !== 0 && (Math.abs(x) < 1e-4 || Math.abs(x) >= 1e16)) return scientific(x);
  return Number.isInteger(x) ? x.toFixed(1) : `${x}`;
}

/**
 * @param {number} x
 * @param {number} decimals
 */
function fixed(x, decimals) {
  return Math.abs(x) >= 1e16 ? scientific(x, 2) : x.toFixed(decimals).replace(/^-(?=[0.]+$)/, "");
}

/**
 * @param {number} x
 * @param {string} model a number with as many digits as x should have
 */
function roundedLike(x, model) {
  const [mantissa, exponent] = model.split(/e/i);
  if (exponent === undefined) return fixed(x, mantissa.split(".")[1]?.length ?? 0);
  return scientific(x, Math.max(0, mantissa.replace(/^[-0.]+|\./g, "").length - 1));
}

/** @param {Value} value */
export function isDefined(value) {
  return Number.isFinite(value.x) && Number.isFinite(value.y);
}

/**
 * @param {Value} value
 * @param {(x: number, part: number) => string} digits
 */
function spell(value, digits) {
  if (!isDefined(value)) return "undefined";
  if (value.kind === "truth") return `${value.x !== 0}`;
  if (value.kind === "vector") return `(${digits(value.x, 0)}, ${digits(value.y, 1)})`;
  return digits(value.x, 0);
}

/**
 * @param {Value} value
 * @param {number} decimals
 */
export function withDecimals(value, decimals) {
  return spell(value, (x) => fixed(x, decimals));
}

/**
 * @param {Value} value
 * @param {string} written what follows `=>` in the listing
 */
export function asWritten(value, written) {
  if (/^(true|false)/.test(written)) return spell({ ...value, kind: "truth" }, shortest);
  const models = written.startsWith("about") && written.match(/[\d.]+(e[-+]?\d+)?/gi);
  if (!models || !isDefined(value)) return spell(value, value.kind === "whole" ? String : shortest);
  return `about ${spell(value, (x, part) => roundedLike(x, models[part] ?? models[0]))}`;
}
