// One Run: first what the page shows, and then the rest of the book.
import { Failure } from "./book.js";
import { codeOf } from "./code.js";

/**
 * @typedef {import("./messages.js").Message} Message
 *
 * @typedef {object} Watcher
 * @property {() => boolean} isOvertaken by a later run
 * @property {(code?: import("../../live/chapter.js").Code) => unknown} show with none, the book's own will do
 * @property {(headline: string, errors: Message[], changes?: Message[], isLast?: boolean) => void} conclude
 */

/**
 * @param {import("./book.js").Book} book
 * @param {import("./code.js").Page} page
 * @param {boolean} isAsked else it runs only what the page shows, and only if that has changed
 * @param {Watcher} watcher
 */
export async function runBook(book, page, isAsked, { isOvertaken, show, conclude }) {
  /** @type {Message[]} */
  const failures = [];
  const keep = (/** @type {Error} */ error) =>
    error instanceof Failure ? failures.push(...error.messages) : Promise.reject(error);
  /** @type {(tests: string[], opening: string, isLast: boolean) => Promise<void>} */
  const judge = async (tests, opening, isLast) => {
    const { summary, brokenLaws, changes } = await book.tryReport(tests, page.file);
    if (!isOvertaken()) conclude(opening + summary, [...failures, ...brokenLaws], changes, isLast);
  };

  const chapters = new Set([
    ...page.listings.map(({ file }) => file),
    ...page.values.map(({ address }) => address.split(":")[0]),
  ]);
  if (!chapters.size && !page.figures.size) return show();
  await book.tangle();
  const [shown, changed] = [book.testsShowing(chapters, page.figures), book.changedTests];
  const [first, rest] = [
    changed.filter((test) => shown.includes(test)),
    changed.filter((test) => !shown.includes(test)),
  ];
  if (isOvertaken()) return;
  if (!first.length && !isAsked) return show();
  for (const test of first.length ? first : shown) if (!isOvertaken()) await book.run(test);
  if (isOvertaken()) return;
  const code = await codeOf(book, shown, page);
  if (isOvertaken()) return;
  await show(code);
  if (rest.length) await judge(shown, "On this page: ", !isAsked);
  if (rest.length && !isAsked) return;

  // This page's results stand, whatever the edit does to another chapter.
  const finished = new Set([...shown, ...book.tests]);
  for (const test of rest)
    if (!isOvertaken()) await book.run(test).catch((error) => (finished.delete(test), keep(error)));
  const others = isAsked ? book.sourcesIn("(programs|headers)").filter((source) => book.hasChanged(source)) : [];
  for (const source of others) if (!isOvertaken()) await book.compile(source).catch(keep);
  await judge([...finished], failures.length ? "Part of the book no longer runs. In the rest: " : "", true);
}
