// The pinball table, redesigned in the page.
import assert from "node:assert/strict";
import { LiveFigure, onPage } from "../reader.js";
import { tweak } from "../student.js";

const table = { url: "13-pinball-table.html", fakeScreen: true };

onPage("a table of the reader's own can be played", table, async (page) => {
  const drawn = await (await LiveFigure.find(page, "pinball-game")).drawing();
  const { report } = await tweak(page, "{{187, 100}, {187, 100}, 23", "{{187, 90}, {187, 90}, 30");
  assert.match(report, /recorded_score/);
  const game = await LiveFigure.find(page, "pinball-game");
  assert.notEqual(await game.drawing(), drawn);
  assert.match(await game.drawing(), /score 0</);
  await page.keyboard.down("Space");
  await game.watch(5);
  await page.keyboard.up("Space");
  for (let tries = 0; /score 0</.test(await game.drawing()); tries++) {
    assert.ok(tries < 200);
    await game.watch(2, 6);
  }
});
