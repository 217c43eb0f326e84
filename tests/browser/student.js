// Uses the lab as a student does.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { PATIENCE } from "./reader.js";
import { saveFrom } from "./saving.js";
import { assertSoundAtBothWidths, step } from "./screen.js";
import { pasteOverAll, typeUntil } from "./typing.js";

export { PATIENCE };

export class Workplace {
  /** Whether each report is judged at the other width too. A long sweep changes the width by itself. */
  triesBothWidths = true;

  /** @param {string} selector of a listing or an exercise */
  constructor(page, selector) {
    this.page = page;
    this.selector = selector;
    this.place = page.locator(selector);
    this.code = this.place.locator(".cm-content");
  }

  button = (name) => this.place.getByRole("button", { name, exact: true });
  text = () => this.code.evaluate((content) => content.cmTile.view.state.doc.toString());
  messages = () => this.place.locator(".message").evaluateAll((all) => all.map(({ dataset }) => dataset.text));

  /** Each error that is shown in the editor, with its line. */
  marks = () =>
    this.code.evaluate((content) =>
      [...content.querySelectorAll(".message.error")].map((message) => ({
        line: [...content.children].indexOf(message.closest(".cm-line")) + 1,
        text: message.dataset.text,
      })),
    );

  /** Leaves the editor just above the foot of the window, as it is when a reader first comes to it. */
  scrollToTheFoot = () => this.code.evaluate((content) => content.scrollIntoView({ block: "end" }));

  /** A step in the editor, which is clicked first if it lacks the focus. */
  inEditor = (action, result) =>
    step(
      this.page,
      async () => {
        const hasFocus = await this.code.evaluate((content) => content === document.activeElement);
        if (!hasFocus) await this.code.locator(".cm-line").first().click();
        return action();
      },
      result,
    );

  /** Types until the editor holds the text. */
  write = (text) => this.inEditor(() => typeUntil(this.page, text));
  paste = (text) => this.inEditor(() => pasteOverAll(this.page, text));

  async replace(old, fresh) {
    const text = await this.text();
    assert.ok(text.includes(old), `${old} is not in ${text}`);
    await this.write(text.replace(old, () => fresh));
  }

  /** Runs the code, and waits for the last word of a report, which must be in view. */
  async submit(report, press = () => this.page.keyboard.press("Control+Enter")) {
    const wait = () => this.page.locator(`${report}[aria-busy="false"]:not(.outdated)`).waitFor();
    await this.inEditor(() => press().then(wait), `${report} .headline`);
    if (this.triesBothWidths) await assertSoundAtBothWidths(this.page);
  }
}

export class Listing extends Workplace {
  /** Opens the first listing that holds the text. */
  static async edit(page, text) {
    const id = await page.locator(".listing[data-source]").filter({ hasText: text }).first().getAttribute("id");
    const listing = new Listing(page, `#${id}`);
    await step(page, async () => {
      if (await listing.code.count()) return listing.code.locator(".cm-line").first().click();
      await listing.place.getByRole("button", { name: /^Edit/ }).click();
      await listing.code.waitFor();
    });
    return listing;
  }

  /**
   * Gives the report.
   * @param {() => Promise<void>} [press] by default, Ctrl+Enter
   */
  async run(press) {
    await this.submit(".lab.report", press);
    return reportOn(this.page);
  }
}

export async function reportOn(page) {
  const report = page.locator('.lab.report[aria-busy="false"]:not(.outdated)');
  await report.waitFor({ timeout: PATIENCE });
  return (await report.locator(".headline, details pre, .printout:not([hidden]) > *").allTextContents()).join("\n");
}

/** Changes a listing and runs it. */
export async function tweak(page, old, fresh) {
  const listing = await Listing.edit(page, old);
  await listing.replace(old, fresh);
  return Object.assign(listing, { report: await listing.run() });
}

export class Answer extends Workplace {
  static async open(page, name) {
    const answer = new Answer(page, `[data-exercise="${name}"]`);
    await answer.place.evaluate((place) => place.scrollIntoView({ block: "center" }));
    await answer.code.waitFor();
    return answer;
  }

  /**
   * Gives the verdict.
   * @param {string} [text] a whole answer, to paste first
   * @param {() => Promise<void>} [press] by default, Ctrl+Enter
   */
  async check(text, press) {
    if (text !== undefined) await this.paste(text);
    await this.submit(`${this.selector} .report`, press);
    return (await this.place.locator(".headline, .verdict, details pre").allTextContents()).join("\n");
  }

  /** Asks for a hint, and waits for the one with this number. */
  async hint(number, press = () => this.button("Hint").click()) {
    const wait = () => this.place.getByText(`Hint ${number} of`).waitFor();
    await step(this.page, () => press().then(wait), `${this.selector} .hints p`);
  }
}

export const valuesOn = (page) => page.locator("[data-at]").allTextContents();
export const sideFigure = (page) => page.locator(".side-figure");
export const banner = (page) => page.locator(".banner");
export const published = (page, tag) => page.locator(`.value:has(+ .tag:text-is("[${tag}]"))`);

export async function myWork(page, name) {
  const panel = page.locator(".my-work");
  if (await sideFigure(page).isVisible()) await sideFigure(page).getByRole("button", { name: "Hide" }).click();
  if (!(await panel.evaluate((details) => details.open))) await panel.locator("summary").click();
  return panel.getByRole("button", { name });
}

/** Presses a button of "My work", and saves what it downloads. */
export const download = async (page, name, path) => saveFrom(await myWork(page, name), path);

export async function restoreTheBook(page) {
  await banner(page).getByRole("button", { name: "Restore the book" }).click();
  await banner(page).waitFor({ state: "hidden" });
}

/** The C of an exercise's solution. */
export const solutionTo = (name, folder = "chapters/solutions") =>
  execFileSync("notangle", [`-R${name}.c`, `${folder}/${name}.nw`]).toString();
