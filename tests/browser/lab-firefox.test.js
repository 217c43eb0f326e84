// The lab's main paths in Firefox, from file://. Run by sweeps/lab-firefox.bats, on the fixture.
import assert from "node:assert/strict";
import { execSync, spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { after, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { addressOf, PATIENCE } from "./reader.js";
import { assertSoundAtBothWidths, DESKTOP, step } from "./screen.js";
import { solutionTo } from "./student.js";
import { pasteOverAll, pressWithControl, typeUntil } from "./typing.js";

const folder = process.env.BATS_TEST_TMPDIR;
const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: process.env.FIREFOX ?? execSync("command -v firefox-esr || command -v firefox").toString().trim(),
  userDataDir: `${folder}/profile`,
  timeout: PATIENCE,
  extraPrefsFirefox: {
    "security.fileuri.strict_origin_policy": true, // as a reader has it; Puppeteer turns it off
    "browser.download.folderList": 2,
    "browser.download.dir": folder,
  },
});
after(() => browser.close());
const [page] = await browser.pages();
page.setDefaultTimeout(PATIENCE);
await page.setViewport(DESKTOP);

/** Waits for an element with such a text. */
const sees = (selector, pattern) =>
  page.waitForFunction(
    (within, source) => [...document.querySelectorAll(within)].some((it) => new RegExp(source).test(it.textContent)),
    { polling: 100 },
    selector,
    pattern.source,
  );
const visit = (url) => step(page, () => page.goto(addressOf(url)));
const press = (selector) => step(page, () => page.locator(selector).click());

async function replace(place, old, fresh) {
  await press(`${place} .cm-line`);
  const text = await page.$eval(`${place} .cm-content`, (content) => content.cmTile.view.state.doc.toString());
  assert.ok(text.includes(old), `${old} is not in ${text}`);
  await step(page, () => typeUntil(page, text.replace(old, fresh)));
}

/** Presses Ctrl+Enter, and waits for the report to say this. */
async function run(report, pattern) {
  const finished = `${report}[aria-busy="false"]:not(.outdated)`;
  await step(page, () => pressWithControl(page, "Enter").then(() => sees(finished, pattern)), `${report} .headline`);
  await assertSoundAtBothWidths(page);
}

test("a tweak runs, is stopped if it never ends, and goes with a drag", async () => {
  await visit("02-crossing.html");
  await press("#L2x1 .edit");
  await replace("#L2x1", "{30.0, 0.0};", "{90.0, 0.0};\nfor (;;) {}");
  await run(".lab.report", /was stopped/);
  await page.waitForSelector('#L2x1 .message[data-text*="was stopped"]', { visible: true });
  await replace("#L2x1", "\nfor (;;) {}", "");
  await run(".lab.report", /values moved/);
  await sees(".value", /\(90\.0, 40\.0\)/);

  await (await page.waitForSelector('.live:not([aria-busy]) .handle[data-name="b"]', { visible: true })).focus();
  await step(page, () => page.keyboard.press("ArrowRight"));
  await sees("#L2x1 .cm-content", /b = \{201\.0, 140\.0\}/);
  await sees(".value", /\(91\.0, 40\.0\)/);
});

test("an answer is checked", async () => {
  await page.$eval("#ex-aim", (exercise) => exercise.scrollIntoView());
  await replace("#ex-aim", "return track", "return vec2_of(((vec2 *)0)->x, 0)");
  await run("#ex-aim .report", /^crashed[^]*stopped at line 4/);
  await step(page, () => pasteOverAll(page, solutionTo("aim")));
  await run("#ex-aim .report", /^passed/);
});

test("the tweak is in force on another page, and the simulator runs an edited library", async () => {
  await visit("03-boat.html");
  await sees(".banner", /listing L2\.1 is in force/);
  await press(".banner ::-p-text(Restore the book)");
  await page.waitForSelector(".banner", { hidden: true });

  await press("#L3x2 .edit");
  await replace("#L3x2", "current, b.velocity", "b.velocity, current");
  await run(".lab.report", /laws broke/);
  await press('#fig-pond .live:not([aria-busy]) [aria-keyshortcuts="S"]');
  await sees("#fig-pond dd", /^\(99\.88, 295\.00\)/);
  await press(".banner ::-p-text(Restore the book)");
});

test("a sketch runs, and the page that it is given away as plays with no network", async () => {
  await visit("sketchbook.html");
  await sees(".running .headline", /It runs/);
  await replace(".desk", "sketch_size(800, 600);", 'sketch_title("mine");');
  await run(".running .report", /It runs/);
  await press("::-p-text(Download as a web page)");
  const given = `${folder}/my-sketch.html`;
  for (let waited = 0; waited < PATIENCE && !statSync(given, { throwIfNoEntry: false })?.size; waited += 200)
    await pause(200);
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.goto(pathToFileURL(given).href);
  await page.waitForFunction(() => document.title === "mine" && document.querySelector(".player").dataset.frames > 9);
  assert.deepEqual(
    asked.filter((url) => !/^data:|my-sketch\.html$/.test(url)),
    [],
  );
});

test("the answer is shown in the contents, and downloaded", async () => {
  await visit("index.html");
  await sees(".full-contents .solved", /1\sof\s6/);
  await press(".my-work summary");
  await press(".my-work ::-p-text(Download my answers)");
  const downloaded = () => spawnSync("bsdtar", ["-xOf", `${folder}/answers.zip`, "answers/aim.c"]).stdout.toString();
  for (let waited = 0; waited < PATIENCE && !downloaded(); waited += 200) await pause(200);
  assert.equal(downloaded(), solutionTo("aim"));
});
