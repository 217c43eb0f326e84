// Run by released.bats, in a copy of the book that holds the teachers' own chapters.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { addressOf, LiveFigure, onPage } from "./reader.js";
import { Answer, download, myWork, published, reportOn, valuesOn } from "./student.js";

const released = (path) => fileURLToPath(new URL(`../released/2/${path}`, import.meta.url));
const savedZip = released("saved/answers.zip");
const unzipped = (zip, path) => execFileSync("bsdtar", ["-xOf", zip, path]).toString();

async function assertAnswerIsBack(page, name, hints) {
  const answer = await Answer.open(page, name);
  assert.equal(await answer.text(), unzipped(savedZip, `answers/${name}.c`));
  await answer.hint(hints); // the first press brings back those already given
  assert.equal(await answer.place.locator(".hints strong").count(), hints);
  return answer;
}

async function assertSpringsAreAsLeft(page) {
  await page.goto(addressOf("14-springs.html"));
  await reportOn(page);
  const values = readFileSync(released("results/values-with-work.txt"), "utf8");
  assert.deepEqual(await valuesOn(page), values.trimEnd().split("\n"));
  const answer = await assertAnswerIsBack(page, "rope-glance", 2);
  await answer.place.locator(".solved", { hasText: "Solved" }).waitFor();
  return answer;
}

async function assertDownloadIsTheSame(page) {
  await download(page, "Download my answers", "again.zip");
  const [now, then] = ["again.zip", savedZip].map((zip) => JSON.parse(unzipped(zip, "work.json")).work);
  assert.deepEqual(now, then);
  for (const path of ["answers/bead.c", "answers/rope-glance.c", "chapters/14-springs.nw"]) {
    assert.equal(unzipped("again.zip", path), unzipped(savedZip, path));
  }
}

onPage("a teacher's live figure follows its point", { url: "11-falling.html" }, async (page) => {
  await (await LiveFigure.find(page, "stone")).nudge("hand", 20, 0);
  assert.equal(await page.locator(".value").first().textContent(), "(420.0, 60.6)");
});

onPage("a teacher's simulator obeys each of its controls", { url: "14-springs.html" }, async (page) => {
  const figure = await LiveFigure.find(page, "spring-simulator");
  await figure.press("s");
  await figure.shows({ place: [400, 375], energy: 703.125 });
  await figure.press("r");
  await figure.nudge("weight", 40, 0);
  await figure.control("stiffness").fill("0.5");
  await figure.control("Medium").selectOption("treacle");
  await figure.root.focus();
  await page.keyboard.down("h");
  await figure.press("s");
  await figure.shows({ place: [440, 300] });
  await page.keyboard.up("h");
  await figure.press("s");
  await figure.shows({ place: [430, 300], energy: 225 });
  await figure.control("stiffness").fill("0");
  assert.equal(await figure.note(), "The spring is slack.");
});

onPage("the work that the release stored opens whole", { url: "index.html" }, async (page) => {
  const entries = Object.entries(JSON.parse(readFileSync(released("saved/local-storage.json"), "utf8")));
  await page.evaluate((all) => all.forEach(([key, json]) => localStorage.setItem(key, json)), entries);
  const glance = await assertSpringsAreAsLeft(page);
  await assertDownloadIsTheSame(page);
  assert.match(await glance.check(), /^passed/);
  await glance.write(`#include "vec2_toolbox.h"\n${await glance.text()}`);
  assert.match(await glance.check(), /^does not compile[^]*would give this one away/);

  await page.goto(addressOf("02-construction.html"));
  await reportOn(page);
  assert.equal(await published(page, "pendulum-07").textContent(), "(550.0, 380.0)");
  await assertAnswerIsBack(page, "bead", 1);
  await (await myWork(page, "Undo starting tension again")).click();
  assert.equal(await (await Answer.open(page, "tension")).text(), "// a draft, given up");
});

// The test above shows that the page makes the same of these entries as the release did.
onPage("the zip that the release downloaded opens whole", { url: "index.html" }, async (page) => {
  await page.locator(".my-work input").setInputFiles(savedZip);
  await page.getByText("Your work from answers.zip is back.").waitFor();
  await page.locator(".full-contents").getByText("✓ 1 of 2").waitFor();
  await assertDownloadIsTheSame(page);
});
