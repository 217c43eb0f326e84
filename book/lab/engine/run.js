// One Run: first what the page shows, and then the rest of the book.
import { Failure } from "./build.js";
import { codeOf } from "./code.js";
import { placeOf } from "./messages.js";

/**
 * @typedef {import("./messages.js").Message} Message
 *
 * @typedef {object} Conclusion
 * @property {string} headline
 * @property {Message[]} errors
 * @property {Message[]} [marks] what to show in the editors, if not the errors and the warnings
 * @property {Message[]} [changes]
 * @property {string} [printed] what to show of the output, if not all of it
 * @property {boolean} [isInterim] more of the book is being run
 * @property {boolean} [isUnfinished] the run gave no verdict, good or bad
 *
 * @typedef {object} Watcher
 * @property {() => boolean} isOvertaken by a later run
 * @property {(code?: import("../../live/chapter.js").Code) => unknown} show with no code, it shows the book's own
 * @property {(conclusion: Conclusion) => void} conclude
 */

const MOST_IN_A_HEADLINE = 300;

/** @param {Error} error that is not the reader's */
export const whyUnfinished = ({ message }) => `${message.replace(/\.?$/, ".")} That says nothing about your code.`;

/**
 * @param {Error} error that ended a run
 * @returns {Conclusion}
 */
export function conclusionFrom(error) {
  if (!(error instanceof Failure))
    return {
      headline: `It has not finished. ${whyUnfinished(error)} Run tries again.`,
      errors: [],
      isUnfinished: true,
    };
  const { lead = { kind: "error", text: "" }, messages } = error;
  const headline = `It does not run. ${placeOf(lead)}${lead.text.split("\n")[0].slice(0, MOST_IN_A_HEADLINE)}`;
  return { headline, errors: messages, marks: [lead] };
}

/**
 * Runs the tests that the page does not show, and compiles the programs.
 * @param {import("./book.js").Book} book
 * @param {string[]} tests
 * @param {() => boolean} isOvertaken
 */
async function runTheRest(book, tests, isOvertaken) {
  /** @type {Map<string, Failure>} by test, or by source */
  const failures = new Map();
  /** @type {(name: string, work: Promise<unknown>) => Promise<unknown>} */
  const attempt = (name, work) =>
    work.catch((error) => (error instanceof Failure ? failures.set(name, error) : Promise.reject(error)));
  for (const test of tests) if (!isOvertaken()) await attempt(test, book.run(test));
  const others = book.sourcesIn("(programs|headers|sketches)").filter((source) => book.hasChanged(source));
  for (const source of others) if (!isOvertaken()) await attempt(source, book.compile(source));
  return failures;
}

/**
 * @param {import("./book.js").Book} book
 * @param {import("./code.js").Page} page
 * @param {boolean} isAsked whether Run was pressed. If not, only what the page shows is run, if it has changed
 * @param {Watcher} watcher
 */
export async function runBook(book, page, isAsked, { isOvertaken, show, conclude }) {
  const chapters = new Set([
    ...page.listings.map(({ file }) => file),
    ...page.values.map(({ address }) => address.split(":")[0]),
  ]);
  if (!chapters.size && !page.figures.size) return show();
  await book.tangle();
  const [shown, changed] = [book.testsShowing(chapters, page.figures), book.changedTests];
  const first = changed.filter((test) => shown.includes(test));
  const rest = changed.filter((test) => !shown.includes(test));
  if (isOvertaken()) return;
  const hasNewSketch = book.changedAmong(page.sketches).length > 0;
  if (!first.length && !hasNewSketch && !isAsked) return show();
  for (const test of first.length || hasNewSketch ? first : shown) if (!isOvertaken()) await book.run(test);
  if (isOvertaken()) return;
  const code = await codeOf(book, shown, page);
  if (isOvertaken()) return;
  const printedHere = book.printed;

  /** @type {(tests: string[], wording: (summary: string) => string) => Promise<Conclusion>} */
  const judge = async (tests, wording) => {
    const { summary, brokenLaws, changes } = await book.tryReport(tests, page.file);
    const isAboutTheSketch = hasNewSketch && !changes.length && !brokenLaws.length;
    return {
      headline: wording(isAboutTheSketch ? "The sketch now runs your code." : summary),
      errors: brokenLaws,
      changes,
      printed: printedHere || book.printed,
    };
  };
  const judging = rest.length ? judge(shown, (summary) => `On this page: ${summary}`) : undefined;
  const [here] = await Promise.all([judging, show(code)]);
  if (here && !isAsked) return conclude(here);
  if (here) conclude({ ...here, headline: `${here.headline} Trying the other chapters…`, isInterim: true });

  // This page's results stand, whatever the edit does to another chapter.
  try {
    const failures = isAsked ? await runTheRest(book, rest, isOvertaken) : new Map();
    if (isOvertaken()) return;
    const opening = failures.size ? "Part of the book no longer runs. In the rest: " : "";
    const finished = [...new Set([...shown, ...book.tests])].filter((test) => !failures.has(test));
    const whole = await judge(finished, (summary) => opening + summary);
    conclude({ ...whole, errors: [...[...failures.values()].flatMap(({ lead }) => lead ?? []), ...whole.errors] });
  } catch (error) {
    if (!here || error instanceof Failure) throw error;
    const headline = `${here.headline} The other chapters have not finished. ${whyUnfinished(/** @type {Error} */ (error))}`;
    conclude({ ...here, headline, isUnfinished: true });
  }
}
