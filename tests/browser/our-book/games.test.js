// The games of part three.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { assertAccessible, LiveFigure, onPage } from "../reader.js";

const table = { url: "13-pinball-table.html", fakeScreen: true };
const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const flippers = async (game) =>
  (await game.root.locator("svg .ink-cause").evaluateAll((all) => all.map((part) => part.outerHTML))).join();

onPage("the recorded game ends with the score that make check computed", table, async (page) => {
  const native = readFileSync("build/tables/marks.tsv", "utf8").match(/\trecorded_score\t(\d+)/)[1];
  const game = await LiveFigure.find(page, "pinball-game");
  await game.press("r");
  await game.watch(400, 6);
  assert.match(await game.note(), new RegExp(`Game over, with ${native}\\.`));
});

onPage("keys count while they are held, and Space does not scroll", table, async (page) => {
  const game = await LiveFigure.find(page, "pinball-game");
  const [down, scrolled] = [await flippers(game), await page.evaluate(() => scrollY)];
  await page.keyboard.down("z");
  await game.watch(10);
  const left = await flippers(game);
  await page.keyboard.down("m");
  await game.watch(10);
  assert.equal(new Set([down, left, await flippers(game)]).size, 3);
  await page.keyboard.up("m");
  await game.root.blur();
  assert.equal(await game.root.locator('.pads [aria-pressed="true"]').count(), 0);

  await game.root.focus();
  await page.keyboard.down("Space");
  await game.watch(30);
  await page.keyboard.up("Space");
  await game.watch(200, 6);
  assert.match(await game.drawing(), /ball 2 of 3/);
  assert.equal(await page.evaluate(() => scrollY), scrolled);
  await assertAccessible(page, ["button-name", "color-contrast", "aria-allowed-attr"]);
});

onPage("two thumbs work both flippers, on one screen with the whole table", { ...table, ...phone }, async (page) => {
  const game = await LiveFigure.find(page, "pinball-game");
  await game.root.locator(".stage").evaluate((stage) => stage.scrollIntoView());
  const boxes = await Promise.all((await game.root.locator(".pads button").all()).map((pad) => pad.boundingBox()));
  assert.ok(boxes.every(({ y, height }) => height >= 44 && y + height < 844 - 48));
  const [left, , right] = boxes.map(({ x, y }, id) => ({ x: x + 20, y: y + 20, id }));
  const screen = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  const down = await flippers(game);
  await touch("touchStart", [left, right]);
  await game.watch(10);
  assert.equal(await game.root.locator('.pads [aria-pressed="true"]').count(), 2);
  assert.notEqual(await flippers(game), down);
  await touch("touchEnd", []);
  await game.watch(20);
  assert.equal(await flippers(game), down);
});

for (const [url, name] of [
  ["11-coming-to-rest.html", "pinball-tray"],
  ["12-walls-with-ends.html", "pinball-keep-up"],
])
  onPage(`${name} answers to its key`, { url, fakeScreen: true }, async (page) => {
    const after = async (holds) => {
      const game = await LiveFigure.find(page, name);
      await (holds ? page.keyboard.down("z") : game.press("p"));
      await game.watch(40);
      await page.keyboard.up("z");
      return game.drawing();
    };
    const untouched = await after(false);
    await page.reload();
    assert.equal(await after(false), untouched);
    await page.reload();
    assert.notEqual(await after(true), untouched);
  });
