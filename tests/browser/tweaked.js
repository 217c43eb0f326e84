// Run by browser.bats in a scratch copy, where it has changed two formulas and moved a point.
// UNTWEAKED is the folder of the real book.
import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { LiveFigure, native, onPage } from "./reader.js";

onPage("the simulator runs the changed library", { url: "03-swing.html" }, async (page) => {
  const figure = await LiveFigure.find(page, "pendulum-simulator");
  const { acceleration } = await figure.readOut();
  await figure.press("s");
  await figure.shows({ velocity: acceleration / 2 });
  const { x, y } = native("pendulum --frames 1");
  await figure.shows({ b: [x, y] });
});

onPage("a worked example runs its changed listing", { url: "04-why-ac-fails.html" }, async (page) => {
  await (await LiveFigure.find(page, "ac-fails")).nudge("b", 10, 0);
  assert.ok((await page.locator(".value").allTextContents()).includes("(90.0, -480.0)"));
});

onPage("dragging a point prints what editing it prints", { url: "05-moving-ground.html" }, async (page) => {
  const edited = await page.locator("[data-at]").allTextContents();
  await page.goto(pathToFileURL(join(process.env.UNTWEAKED, "book/html/05-moving-ground.html")).href);
  assert.notDeepEqual(await page.locator("[data-at]").allTextContents(), edited);
  await (await LiveFigure.find(page, "graze")).nudge("d", 21, -60);
  assert.deepEqual(await page.locator("[data-at]").allTextContents(), edited);
});
