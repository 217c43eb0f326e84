// The verdict on a form, for marking. A question is worked out again from its seed, and no saved tick is read.
import { decode } from "../engine/files.js";
import { isFilledIn, isForm } from "../engine/form.js";

/** @typedef {import("./judging.js").Verdict} Verdict */

/** @type {(outcome: Verdict["outcome"], label: string, explanation: string) => Verdict} */
const saying = (outcome, label, explanation) => ({ outcome, label, explanation, details: "" });

/** @param {import("../engine/asker.js").Part["said"]} said */
const inDetail = ({ text, read, truth, details, because = "" }) =>
  `  ${text}\n  yours     ${read}\n  true      ${truth}\n${details ? `  mistake   ${details}\n` : ""}  because   ${because}\n`;

/**
 * @param {import("../engine/asker.js").Reply} reply
 * @returns {Verdict}
 */
function questionVerdict({ said: { outcome, headline = "" }, parts }) {
  const all = parts.map(({ said }) => said);
  const wrong = all.filter(({ verdict }) => verdict === "wrong");
  if (outcome === "passed") return saying("passed", "passed", "right, with its own numbers.");
  if (outcome === "todo") return saying("unattempted", "not attempted", "it has no answer.");
  if (outcome === "shown") return saying("failed", "shown", "it is right, but the true answer had been shown.");
  if (outcome !== "failed") {
    const open = all.filter(({ verdict }) => verdict === "open").map(({ text, details }) => `  ${text} ${details}\n`);
    return {
      ...saying("untested", "not judged", open.length ? "a part cannot be judged." : headline),
      details: open.join(""),
    };
  }
  const isRecognised = wrong.every(({ named }) => named);
  return {
    ...saying("failed", "wrong", `${all.length - wrong.length} of ${all.length} right.`),
    mistake: isRecognised ? wrong[0].details : undefined,
    details: wrong.map(inDetail).join("").replaceAll("\u00A0", " "),
    scene: wrong.find(({ picture }) => picture)?.picture,
  };
}

/**
 * @param {import("./columns.js").Column} column
 * @param {import("./archives.js").Bytes} bytes
 * @param {() => Promise<import("../engine/asker.js").Reply>} check runs `ask check`
 * @returns {Promise<Verdict>}
 */
export async function formVerdict(column, bytes, check) {
  const text = decode(bytes);
  if (!text.trim() || (isForm(text) && !isFilledIn(text.replaceAll("\r", ""))))
    return saying("unattempted", "not attempted", "it has no answer.");
  if (column.check !== "question") return saying("by hand", "for the teacher", "no machine marks this.");
  return check().then(questionVerdict, (error) => saying("untested", "unreadable", error.message));
}
