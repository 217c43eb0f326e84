// Run by ../bench/lab.sh, in a scratch copy. Its argument is a sketch of a hundred lines.
import { execSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { addressOf, launch, LiveFigure } from "./reader.js";
import { Sketchbook } from "./sketcher.js";
import { Answer, Listing, reportOn } from "./student.js";

const ROUNDS = 9;
const browser = await launch();
const median = (rows, by = (row) => row) => [...rows].sort((a, b) => by(a) - by(b))[rows.length >> 1];
const say = (title, text) => console.log(`${title.padEnd(36)} ${text}`);

const ofAFrame = (times) =>
  `${(median(times) / (1000 / 60)).toFixed(2)} of a frame at 60 Hz (target 1), ${median(times).toFixed(1)} ms`;

/** From Step to the pixels: reading one back makes the browser finish painting. */
async function timeFrames(player, count) {
  const [step, times] = [player.querySelectorAll(".toolbar button")[1], []];
  const probe = new OffscreenCanvas(1, 1).getContext("2d");
  for (let i = 0; i < count; i++) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    await new Promise((resolve) => {
      new MutationObserver((_, watcher) => (watcher.disconnect(), resolve())).observe(player, {
        attributeFilter: ["data-frames"],
      });
      step.click();
    });
    probe.drawImage(player.querySelector("canvas"), 0, 0);
    probe.getImageData(0, 0, 1, 1);
    times.push(performance.now() - start);
  }
  return times;
}

async function seconds(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

function report(title, target, rounds) {
  const ratios = rounds.map(([ours, bare]) => ours / bare);
  const [ours, bare] = median(rounds, ([a, b]) => a / b);
  const range = `${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)}${target && `; target ${target}`}`;
  say(title, `${(ours / bare).toFixed(2)} (${range}), ${ours.toFixed(2)} s against ${bare.toFixed(2)} s`);
}

/** Presses Ctrl+Enter, and gives the seconds until each selector matches in turn. */
const waits = (workplace, ...selectors) =>
  workplace.code.evaluate(async (code, wanted) => {
    const [start, times] = [performance.now(), []];
    code.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", ctrlKey: true, bubbles: true }));
    for (const selector of wanted) {
      do await new Promise((resolve) => setTimeout(resolve, 5));
      while (!document.querySelector(selector));
      times.push((performance.now() - start) / 1000);
    }
    return times;
  }, selectors);
const [FIRST_VERDICT, LAST_VERDICT] = [".lab.report:not(.outdated)", '.lab.report[aria-busy="false"]'];

async function openChapter() {
  const page = await browser.newPage();
  await page.goto(addressOf("02-construction.html"));
  return [page, await LiveFigure.find(page, "construction")];
}

console.log("The lab in Chromium, as a ratio to the terminal");
const firsts = [];
for (let round = 0; round < 3; round++) {
  const [page] = await openChapter();
  await pause(1000);
  firsts.push(
    await seconds(async () => {
      const listing = await Listing.edit(page, "{0.0, 200.0}");
      await listing.replace("{0.0, 200.0}", "{50.0, 200.0}");
      await waits(listing, FIRST_VERDICT);
    }),
  );
  await page.close();
}

const [page, figure] = await openChapter();
const [x, y] = await figure.centreOf("b");
await page.mouse.move(x, y);
await page.mouse.down();
const drags = await figure.handle("b").evaluate(
  async (handle, [left, top]) => {
    const times = [];
    const shown = () => document.querySelector(".banner").textContent;
    for (let i = 1; i <= 61; i++) {
      await new Promise(requestAnimationFrame);
      const [start, before] = [performance.now(), shown()];
      handle.dispatchEvent(new PointerEvent("pointermove", { clientX: left - 2 * i, clientY: top + i }));
      for (let turn = 0; shown() === before; turn++)
        await (turn < 99 ? null : new Promise((resolve) => setTimeout(resolve)));
      document.body.getBoundingClientRect(); // the layout counts too
      times.push(performance.now() - start);
    }
    return times;
  },
  [x, y],
);
await page.mouse.up();
await page.getByRole("button", { name: "Restore the book" }).click();

const listing = await Listing.edit(page, "{0.0, 200.0}");
const [chapter, code] = [readFileSync("chapters/02-construction.nw", "utf8"), await listing.text()];
await listing.run();
const runs = [];
for (let round = 1; round <= ROUNDS; round++) {
  const tweaked = (text) => text.replace("gravity = {0.0,", `gravity = {${round}.0,`);
  writeFileSync("chapters/02-construction.nw", tweaked(chapter));
  await listing.write(tweaked(code));
  await pause(1000);
  const bare = await seconds(() => execSync("make try CHAPTER=2"));
  runs.push([...(await waits(listing, FIRST_VERDICT, LAST_VERDICT)), bare]);
  await reportOn(page);
}

const answer = await Answer.open(page, "bead");
const solution = execSync("notangle -Rbead.c chapters/solutions/bead.nw").toString();
mkdirSync("answers");
const checks = [];
for (let round = 0; round <= ROUNDS; round++) {
  const text = `${solution}int attempt_${round};\n`;
  writeFileSync("answers/bead.c", text);
  await answer.write(text);
  await pause(1000);
  const bare = await seconds(() => execSync("make exercise NAME=bead"));
  checks.push([...(await waits(answer, '#ex-bead .report.good[aria-busy="false"]')), bare]);
}

await page.goto(addressOf("sketchbook.html"));
const sketchbook = await Sketchbook.on(page);
const sketchRuns = [];
for (let round = 0; round <= ROUNDS; round++) {
  await sketchbook.paste(`${readFileSync(process.argv[2], "utf8")}int attempt_${round};\n`);
  await sketchbook.place.getByRole("button", { name: "Pause" }).click();
  await pause(1000);
  sketchRuns.push([...(await waits(sketchbook, '.running .good[aria-busy="false"]')), checks[round][0]]);
}

await sketchbook.run(`#include "sketch.h"
vec2 places[2000];
void setup(void) {}
void frame(void) {
    random_seed(1);
    for (int i = 0; i < 2000; i++) {
        places[i].x = fmod(random_between(0, 800) + frame_count(), 800);
        places[i].y = fmod(random_between(0, 600) + frame_count(), 600);
        paint_disc(places[i], 5, (unsigned)random_between(0, 0xFFFFFF));
    }
}`);
await sketchbook.place.getByRole("button", { name: "Pause" }).click();
const discs = await page.locator(".player").evaluate(timeFrames, 61);

await sketchbook.run(readFileSync("tangled/sketches/pile.c", "utf8").replace("wanted = 100", "wanted = 1000"));
await page.waitForFunction(() => document.querySelector(".player").dataset.frames > 300); // all are poured
await sketchbook.place.getByRole("button", { name: "Pause" }).click();
const pile = await page.locator(".player").evaluate(timeFrames, 121);
await browser.close();

report("Check / make exercise", 5, checks.slice(1));
report(
  "Run, to the page's verdict / try",
  2,
  runs.map(([first, , bare]) => [first, bare]),
);
report(
  "Run, to the book's verdict / try",
  "",
  runs.map(([, last, bare]) => [last, bare]),
);
report("Run of a sketch / Check", 2, sketchRuns.slice(1));
say("2,000 discs, from the C to the pixels", ofAFrame(discs));
say("a pile of 1,000 balls, likewise", ofAFrame(pile));
say("first Edit to first result", `${median(firsts).toFixed(1)} s (target 5), with no time for typing`);
say("a drag, with the layout", ofAFrame(drags));
