// The pinball table, redesigned in the page.
import assert from "node:assert/strict";
import { onPage } from "../reader.js";
import { Sketch } from "../sketcher.js";
import { tweak } from "../student.js";

const table = { url: "13-pinball-table.html", fakeScreen: true };

onPage("a table of the reader's own plays beside its listing, and a key ends the replay", table, async (page) => {
  const drawn = await (await Sketch.find(page, "#fig-pinball-game")).drawing();
  const { report, code } = await tweak(page, "{{187, 100}, {187, 100}, 23", "{{187, 90}, {187, 90}, 30");
  assert.match(report, /values moved/);
  await code.click();
  const game = await Sketch.find(page, ".side-figure");
  assert.notEqual(await game.drawing(), drawn);
  await game.watchUntil(/^Score [1-9]/);
  await game.click();
  await page.keyboard.down("Space");
  await game.watch(8);
  await page.keyboard.up("Space");
  assert.equal(await game.title(), "Score 0, times 1, balls 3");
  await game.watchUntil(/^Score [1-9]/);
});
