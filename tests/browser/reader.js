// Uses the web book as a reader does, in headless Chromium, from file://.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { assertSoundAtBothWidths, DESKTOP, judgeEachStep, PHONE, step } from "./screen.js";

/** @typedef {import("playwright-core").Page} Page */

const executablePath = process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
const LOCAL = /^(file:|data:|blob:|http:\/\/127\.0\.0\.1:)/;
export const PATIENCE = Number(process.env.PATIENCE ?? 120_000);
export const addressOf = (url) => pathToFileURL(`book/html/${url}`).href;
// A toolbar's pop-ups and a spare process take a second to start. The list replaces Playwright's, so it
// repeats those of them that a test here would notice.
const SPARED = [
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "InitialWebUI", "SpareRendererForSitePerProcess"],
  ...["AvoidUnnecessaryBeforeUnloadCheckSync", "MediaRouter", "PaintHolding", "RenderDocument", "Translate"],
];
const args = ["--disable-gpu", `--disable-features=${SPARED}`, `--js-flags=${process.env.V8_FLAGS ?? ""}`];
export const launch = () => chromium.launch({ executablePath, args });

/** @type {import("playwright-core").Browser | undefined} */
let browser;
let waiting = 0;

// Takes the place of the screen, so that a test decides when each picture is drawn.
function installScreen() {
  const requests = new Map();
  let [count, now] = [0, 0];
  window.requestAnimationFrame = (callback) => requests.set(++count, callback) && count;
  window.cancelAnimationFrame = (request) => requests.delete(request);
  window.refresh = (times, milliseconds) => {
    for (let i = 0; i < times; i++) {
      now += milliseconds;
      for (const [request, callback] of [...requests]) if (requests.delete(request)) callback(now);
    }
  };
  window.isAnimating = () => requests.size > 0;
}

export const phone = { viewport: PHONE, hasTouch: true, isMobile: true };

/** What each of the test's pages has done wrong, beside what the test asserts. */
let faults = [];

/**
 * A browser with nothing saved in it.
 * @param {import("playwright-core").BrowserContextOptions} [options]
 */
export async function newComputer(options) {
  browser ??= await launch();
  const context = await browser.newContext({ viewport: DESKTOP, ...options });
  context.setDefaultTimeout(PATIENCE);
  context.on("page", judgeEachStep);
  context.on("weberror", (thrown) => faults.push(thrown.error().stack));
  context.on("console", (line) => /error|warning/.test(line.type()) && faults.push(line.text()));
  context.on("request", (sent) => LOCAL.test(sent.url()) || faults.push(sent.url()));
  return context;
}

/** @type {Map<string, Page>} The tests of one kind take turns in one tab, since a new one is slow. */
const tabs = new Map();

async function cleanTab({ fakeScreen, ...options }) {
  const kind = JSON.stringify([fakeScreen, options]);
  const used = tabs.get(kind);
  if (!used || used.isClosed()) {
    const computer = await newComputer(options);
    if (fakeScreen) await computer.addInitScript(installScreen);
    return tabs.set(kind, await computer.newPage()).get(kind);
  }
  for (const other of used.context().pages()) if (other !== used) await other.close();
  const session = await used.context().newCDPSession(used);
  await session.send("Storage.clearDataForStorageKey", { storageKey: "file:///", storageTypes: "local_storage" });
  await session.detach();
  await used.setViewportSize(options.viewport ?? DESKTOP);
  await used.emulateMedia({ media: null, colorScheme: options.colorScheme ?? "light" });
  return used;
}

/** Playwright has no time limit on `evaluate`, so a frozen tab would hold up the whole run for ever. */
function unlessFrozen(work) {
  const overdue = pause(10 * PATIENCE, undefined, { ref: false });
  return Promise.race([work, overdue.then(() => assert.fail("the test did not end; has its tab frozen?"))]);
}

/**
 * A test on one page. The screen is judged after each step, and the whole page at the end. It also
 * fails on any console error and on any request that leaves the computer. A test that adds a
 * script or a route to its page must take a `newComputer`, or they would reach the next test.
 * @param {string} name
 * @param {{url: string, fakeScreen?: boolean} & import("playwright-core").BrowserContextOptions} how
 * @param {(page: Page, test: import("node:test").TestContext) => Promise<void>} body
 */
export function onPage(name, { url, ...how }, body) {
  if (process.env.ONLY && !name.includes(process.env.ONLY)) return;
  waiting++;
  test(name, async (context) => {
    try {
      const page = await cleanTab(how);
      faults = [];
      await page.goto(addressOf(url));
      await unlessFrozen(body(page, context));
      await unlessFrozen(assertSoundAtBothWidths(page));
      assert.deepEqual(faults, []);
    } finally {
      if (--waiting === 0) await browser?.close();
    }
  });
}

/**
 * The last row that one of the native programs prints, by column.
 * @param {string} command its name and flags
 */
export function native(command) {
  const [program, ...flags] = command.split(" ");
  const rows = execFileSync(`build/bin/${program}`, flags).toString().trim().split("\n");
  const last = rows.at(-1).split(",");
  return Object.fromEntries(rows[0].split(",").map((column, i) => [column, Number(last[i])]));
}

/** @param {string} text */
export const numbersIn = (text) => (text.match(/-?\d[\d.]*(e-?\d+)?/g) ?? []).map(Number);

export class LiveFigure {
  /**
   * Scrolls to the figure and gives it the keyboard.
   * @param {Page} page
   * @param {string} name
   */
  static async find(page, name) {
    const root = page.locator(`#fig-${name} .live:not([aria-busy])`);
    const picture = `#fig-${name} .stage`;
    await root.evaluate((live) => {
      live.scrollIntoView({ block: live.offsetHeight < innerHeight - 200 ? "center" : "start" });
      live.focus({ preventScroll: true });
    });
    return Object.assign(new LiveFigure(), { page, root, picture });
  }

  /** A step whose result is the picture. */
  step = (action) => step(this.page, action, this.picture);

  /** @param {string} keys one to a character */
  press = (keys) => this.step(() => this.page.keyboard.type(keys));
  handle = (name) => this.root.locator(`.handle[data-name="${name}"]`);
  control = (label) => this.root.getByLabel(label, { exact: true });
  note = () => this.root.getByRole("status").textContent();
  drawing = () => this.root.locator("svg").innerHTML();

  /** The read-out, by name. */
  async readOut() {
    assert.doesNotMatch(await this.root.innerHTML(), /NaN|Infinity/);
    const rows = (divs) => divs.map((div) => [...div.children].map((cell) => cell.textContent));
    return Object.fromEntries(await this.root.locator(".read-out div").evaluateAll(rows));
  }

  /** Each named read-out must be its numbers, rounded to the digits shown. */
  async shows(expected) {
    const shown = await this.readOut();
    for (const [name, wanted] of Object.entries(expected)) {
      const decimals = shown[name].match(/\.(\d+)/)?.[1].length ?? 0;
      const got = numbersIn(shown[name]);
      const isNear = (x, i) => Math.abs(got[i] - x) <= 0.51 * 10 ** -decimals;
      assert.ok([wanted].flat().every(isNear), `${name} is ${shown[name]}, not ${wanted}`);
    }
  }

  async centreOf(name) {
    const { x, y, width, height } = await this.handle(name).boundingBox();
    return [x + width / 2, y + height / 2];
  }

  /** Drags a handle by so many of the screen's pixels, and gives what `during` sees. */
  async drag(name, dx, dy, during = async () => {}) {
    const [x, y] = await this.centreOf(name);
    await this.page.mouse.move(x, y);
    await this.page.mouse.down();
    await this.page.mouse.move(x + dx, y + dy, { steps: 3 });
    const seen = await during();
    await this.step(() => this.page.mouse.up());
    return seen;
  }

  /** The same by a finger. Needs `hasTouch`. */
  async swipe(name, dx, dy) {
    const [x, y] = await this.centreOf(name);
    const screen = await this.page.context().newCDPSession(this.page);
    const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", { x, y });
    for (const part of [1 / 3, 2 / 3, 1]) await touch("touchMove", { x: x + part * dx, y: y + part * dy });
    await this.step(() => touch("touchEnd"));
  }

  /** Moves a point by so many of the scene's pixels, with the arrow keys. */
  async nudge(name, dx, dy) {
    await this.handle(name).focus();
    const moves = { [dx < 0 ? "ArrowLeft" : "ArrowRight"]: dx, [dy < 0 ? "ArrowUp" : "ArrowDown"]: dy };
    await this.step(async () => {
      for (const [key, distance] of Object.entries(moves)) {
        for (let left = Math.abs(distance); left > 0; left -= left < 10 ? 1 : 10) {
          await this.page.keyboard.press(left < 10 ? `Shift+${key}` : key);
        }
      }
    });
  }

  /** Waits for the figure to ask for pictures, or to stop asking. Needs `fakeScreen`. */
  animates = (wanted) => this.page.waitForFunction((is) => window.isAnimating() === is, wanted, { polling: 20 });

  /** Lets a playing figure run on the fake screen. The first picture only starts its clock. */
  async watch(pictures, perSecond = 60) {
    await this.animates(true);
    await this.step(() => this.page.evaluate((how) => window.refresh(...how), [pictures + 1, 1000 / perSecond]));
  }

  /** It must wait, play, pause, scrub and stop at its end. Needs `fakeScreen`. */
  async playsAsAnAnimation() {
    const slider = this.control("Frame");
    await this.animates(false);
    await this.press("p");
    await this.watch(11);
    await this.press("p");
    await this.animates(false);
    assert.equal(await slider.inputValue(), "10");
    const played = await this.drawing();

    const last = await slider.getAttribute("max");
    await slider.fill(`${last - 2}`);
    assert.notEqual(await this.drawing(), played);
    await this.press("p");
    await this.watch(5);
    await this.animates(false);
    assert.equal(await slider.inputValue(), last);
    await slider.fill("10");
    assert.equal(await this.drawing(), played);
  }
}

/** @param {string[]} [rules] by default, all of them */
export async function assertAccessible(page, rules) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  const options = { resultTypes: ["violations"], preload: false, iframes: false, runOnly: rules };
  const { violations } = await page.evaluate((how) => window.axe.run(how), options);
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
  assert.deepEqual(found, []);
}
