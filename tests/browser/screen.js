// Judges the screen after each step of a browser test. It works with Playwright's pages and Puppeteer's.
import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { screenFaults } from "./screen-faults.js";

export const DESKTOP = { width: 1200, height: 800 };
export const PHONE = { width: 360, height: 700 };

const LOOKS = 30;
const MOST_TOLD = 8;

/** The pages that are in the middle of a step, whose smaller steps are not judged. */
const busy = new WeakSet();

const sizeOf = (page) => (page.viewportSize ? page.viewportSize() : page.viewport());
export const resize = (page, size) => (page.setViewportSize ? page.setViewportSize(size) : page.setViewport(size));

/** A page may scroll or be replaced just after a step, so only a fault that stays counts. */
async function assertSound(page, what) {
  let faults;
  for (let look = 0; look < LOOKS; look++) {
    faults = await page.evaluate(screenFaults, what).catch((error) => [error.message]);
    if (!faults.length) return;
    await pause(50);
  }
  if (process.env.SCREENSHOT) await page.screenshot({ path: process.env.SCREENSHOT });
  assert.fail(`${page.url()}, ${sizeOf(page).width} wide:\n${faults.slice(0, MOST_TOLD).join("\n")}`);
}

/** Judges all of the page's text, at a desktop's width and a phone's, and puts the window back. */
export async function assertSoundAtBothWidths(page) {
  await assertSound(page, { isWhole: true });
  const size = sizeOf(page);
  const top = await page.evaluate(() => scrollY);
  await resize(page, size.width < 600 ? DESKTOP : PHONE);
  await assertSound(page, { isWhole: true });
  await resize(page, size);
  await page.evaluate((y) => scrollTo(0, y), top);
}

/**
 * Does one thing as a reader would, and then judges the screen.
 * @template T
 * @param {() => Promise<T>} action which waits for its own result
 * @param {string} [result] its selector. By default it is the target of a link that was followed, or the focus
 * @returns {Promise<T>}
 */
export async function step(page, action, result) {
  if (busy.has(page)) return action();
  const before = page.url();
  busy.add(page);
  const outcome = await action().finally(() => busy.delete(page));
  const hasJumped = page.url() !== before && /#[^=]*$/.test(page.url()); // with an = it names a sketch
  await assertSound(page, { result: result ?? (hasJumped ? ":target" : ":focus") });
  return outcome;
}

function makeSteps(owner, names, pageOf) {
  for (const name of names) {
    const act = owner[name];
    owner[name] = function (...given) {
      return step(pageOf(this), () => act.apply(this, given));
    };
  }
}

const judged = new WeakSet();

/** Makes a step of each thing that Playwright can do to the page, so that no test can forget to look. */
export function judgeEachStep(page) {
  makeSteps(page, ["goto", "reload", "goBack"], () => page);
  makeSteps(page.keyboard, ["press", "type", "up"], () => page);
  makeSteps(page.mouse, ["click", "up"], () => page);
  const locators = Object.getPrototypeOf(page.locator("html"));
  if (judged.has(locators)) return;
  judged.add(locators);
  const actions = ["click", "dblclick", "tap", "press", "pressSequentially", "fill", "selectOption", "setInputFiles"];
  makeSteps(locators, actions, (locator) => locator.page());
}
