// The file that an answer's text would be in a terminal.
import { isForm } from "./form.js";

/** @param {string} name @param {string} text */
export const fileOf = (name, text) =>
  `answers/${name}.${isForm(text) ? "txt" : /^<<.*>>=\s*$/m.test(text) ? "nw" : "c"}`;
