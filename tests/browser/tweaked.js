// Run by browser.bats in a copy of the fixture, where it has changed two formulas and a key, and moved a point.
// UNTWEAKED is the folder of the fixture itself.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { LiveFigure, numbersIn, onPage } from "./reader.js";
import { valuesOn } from "./student.js";

onPage("live figures run the changed library and listing", { url: "03-boat.html" }, async (page) => {
  const figure = await LiveFigure.find(page, "pond");
  await figure.control("flow").fill("2");
  await page.keyboard.down("s");
  await figure.root.getByRole("button", { name: "S Row", pressed: true }).waitFor();
  await page.keyboard.up("s");
  await figure.root.getByRole("button", { name: "T Step" }).waitFor();
  await figure.press("t");
  await figure.shows({ position: [100.25, 296.5] });
  await figure.shows({ position: numbersIn(execFileSync("build/bin/sail").toString()) });

  await (await LiveFigure.find(page, "mooring")).nudge("ferry", 10, 0);
  assert.ok((await valuesOn(page)).includes("(-70.0, -80.0)"));
});

onPage("dragging a point prints what editing it prints", { url: "02-crossing.html" }, async (page) => {
  const edited = await valuesOn(page);
  await page.goto(pathToFileURL(join(process.env.UNTWEAKED, "book/html/02-crossing.html")).href);
  assert.notDeepEqual(await valuesOn(page), edited);
  await (await LiveFigure.find(page, "crossing")).nudge("b", 20, -10);
  assert.deepEqual(await valuesOn(page), edited);
});
