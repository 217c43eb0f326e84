/**
 * Parses the rows that ../../runtime/canvas.c writes.
 * @param {string[]} rows
 * @returns {import("../../live/machine.js").Stroke[]}
 */
export const strokesOf = (rows) =>
  rows.filter(Boolean).map((row) => {
    const [kind, ...numbers] = row.split(" ", 6);
    const [ink, px, py, qx, qy] = numbers.map(Number);
    const text = row
      .slice(row.indexOf('"') + 1, -1)
      .replace(/\\(\d{3})/g, (_, code) => String.fromCharCode(parseInt(code, 8)));
    return [kind, ink, { x: px, y: py }, { x: qx, y: qy }, text];
  });
