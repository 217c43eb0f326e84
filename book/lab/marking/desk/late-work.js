// Asks before a later download changes a class. The page cannot tell which of two is the newer.
import { element } from "../../../live/dom.js";
import { button, openWindow } from "../../page/widgets.js";

/** @typedef {import("../roster.js").Roster} Roster */

export const SYSTEMS = { moodle: "Moodle", canvas: "Canvas", "": "plain folders" };

/**
 * @param {import("../roster.js").Student} student
 * @param {import("../judging.js").Host} host
 */
async function contentsOf({ uploads }, host) {
  const files = uploads.flatMap(({ entries }) => entries).filter(({ kind }) => kind === "file");
  const digests = await Promise.all(files.map(async ({ path, read }) => `${path} ${await host.digest(await read())}`));
  return digests.sort().join("\n");
}

/**
 * @param {Roster} open
 * @param {Roster} later
 * @param {import("../judging.js").Host} host
 * @returns {Promise<boolean>}
 */
export async function mayJoin(open, later, host) {
  if (!open.students.length) return true;
  if (open.system !== later.system)
    throw new Error(
      `This class is from ${SYSTEMS[open.system]}, and that is from ${SYSTEMS[later.system]}, so it was not added. To mark another class, save this one and reload the page.`,
    );
  /** @type {[string[], string[]]} */
  const [added, replaced] = [[], []];
  for (const student of later.students) {
    const known = open.students.find(({ key }) => key === student.key);
    if (!known) added.push(student.label);
    else if ((await contentsOf(known, host)) !== (await contentsOf(student, host))) replaced.push(known.label);
  }
  if (!added.length && !replaced.length) throw new Error("That download has nothing new.");
  /** @type {(words: string, labels: string[]) => HTMLElement[]} */
  const told = (words, labels) => (labels.length ? [element("p", {}, `${words} ${labels.join("; ")}.`)] : []);
  const dialog = openWindow(
    "Add this download?",
    ...told("It adds", added),
    ...told("It replaces the work of", replaced),
    element("p", {}, "Add it only if it is newer than what is here. Your own marks and comments stay."),
    element(
      "p",
      {},
      button("Add it", () => dialog.close("yes"), { class: "primary" }),
    ),
  );
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
  return dialog.returnValue === "yes";
}
