// The games of parts three and four.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { assertAccessible, onPage } from "../reader.js";
import { Sketch } from "../sketcher.js";

const table = { url: "13-pinball-table.html", fakeScreen: true };
const findTable = (page) => Sketch.find(page, "#fig-pinball-game");

/** Notes the words that the pictures hold, and the tones, from now on. Gives a function that takes them. */
async function listen(page) {
  await page.evaluate(() => {
    window.noted = new Set();
    CanvasRenderingContext2D.prototype.fillText = (text) => window.noted.add(text);
    OscillatorNode.prototype.start = () => window.noted.add("a tone");
    OscillatorNode.prototype.stop = () => {};
  });
  return () => page.evaluate(() => [[...window.noted].join("|"), window.noted.clear()][0]);
}

async function launch(game) {
  await game.page.keyboard.down("Space");
  await game.watch(36);
  await game.page.keyboard.up("Space");
}

onPage(
  "the recorded game ends with the score that make check computed, which is nobody's best",
  table,
  async (page) => {
    const native = readFileSync("build/tables/marks.tsv", "utf8").match(/\trecorded_score\t(\d+)/)[1];
    const [game, noted] = [await findTable(page), await listen(page)];
    await game.watchUntil(/balls 0$/);
    assert.match(await game.title(), new RegExp(`^Score ${native},`));
    await game.click();
    await launch(game);
    const words = await noted();
    assert.match(words, /\+100[^]*Game over[^]*Ball 1/);
    assert.doesNotMatch(words, /best/);
  },
);

onPage("a game has sound that can be muted, tells each ball, and is not given up at one key", table, async (page) => {
  const [game, noted] = [await findTable(page), await listen(page)];
  await game.click();
  const scrolled = await page.evaluate(() => scrollY);
  await launch(game);
  await game.watchUntil(/balls 2$/);
  assert.match(await noted(), /a tone[^]*Ball 2/);
  assert.equal(await page.evaluate(() => scrollY), scrolled);

  for (const key of ["s", "n", "g"]) await page.keyboard.press(key);
  await launch(game);
  await game.watch(8);
  assert.match(await game.title(), /balls 2$/);
  const words = await noted();
  assert.match(words, /G again ends this game/);
  assert.doesNotMatch(words, /a tone/);
  await page.keyboard.press("g");
  await game.watch(4);
  assert.equal(await game.title(), "Score 0, times 1, balls 3");
  await assertAccessible(page, ["button-name", "color-contrast", "aria-allowed-attr"]);
});

onPage("the arrow keys, the Shift keys, Z and M all flip", table, async (page) => {
  const game = await findTable(page);
  await game.root.press("g");
  const holding = async (key) => {
    await page.keyboard.down(key);
    await game.watch(20);
    const drawing = await game.drawing();
    await page.keyboard.up(key);
    return drawing;
  };
  const sides = [["q"], ["ArrowLeft", "ShiftLeft", "z"], ["ArrowRight", "ShiftRight", "m"]];
  const drawings = [];
  for (const keys of sides) for (const key of keys) drawings.push(await holding(key));
  assert.deepEqual(
    drawings.map((it) => drawings.indexOf(it)),
    [0, 1, 1, 1, 4, 4, 4],
  );
});

for (const [width, height, hasTouch] of [
  [1366, 650, false],
  [375, 553, true],
  [667, 331, true],
]) {
  const how = { ...table, viewport: { width, height }, hasTouch, isMobile: hasTouch };
  onPage(`the table and its controls fit ${width} by ${height}, and two thumbs work`, how, async (page) => {
    const game = await findTable(page);
    const foot = hasTouch ? (await page.locator(".bar").boundingBox()).y : height;
    const boxes = await Promise.all((await game.root.locator("canvas, button").all()).map((it) => it.boundingBox()));
    assert.ok(boxes.every((box) => box.y >= -1 && box.y + box.height <= foot + 1 && box.x + box.width <= width));
    assert.ok(boxes[0].height > 0.6 * height);
    if (!hasTouch) return;
    const [, left, , right] = boxes.map(({ x, y }, id) => ({ x: x + 20, y: y + 20, id }));
    const screen = await page.context().newCDPSession(page);
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [left, right] });
    await game.watch(20);
    const up = await game.drawing();
    assert.equal(await game.root.locator('.pads [aria-pressed="true"]').count(), 2);
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await game.watch(20);
    assert.notEqual(await game.drawing(), up);
  });
}

for (const [url, name, key] of [
  ["11-coming-to-rest.html", "pinball-tray", "ArrowLeft"],
  ["12-walls-with-ends.html", "pinball-keep-up", "Space"],
])
  onPage(`${name} answers to its key`, { url, fakeScreen: true }, async (page) => {
    const after = async (held) => {
      await page.reload();
      const game = await Sketch.find(page, `#fig-${name}`);
      await game.click();
      await page.keyboard.down(held);
      await game.watch(40);
      await page.keyboard.up(held);
      return game.drawing();
    };
    const untouched = await after("q");
    assert.equal(await after("q"), untouched);
    assert.notEqual(await after(key), untouched);
  });

onPage(
  "Reset takes the tilting floor back to its start",
  { url: "11-coming-to-rest.html", fakeScreen: true },
  async (page) => {
    const game = await Sketch.find(page, "#fig-pinball-tray");
    const first = await game.drawing();
    await game.watch(40);
    await game.button("Pause").click();
    await page.keyboard.press("r");
    await game.button("Step").click();
    assert.equal(await game.drawing(), first);
  },
);

/** Opens a game that is played with the mouse. `point` takes the sketch's own coordinates. */
async function mouseGame(page, name, width) {
  const [game, noted] = [await Sketch.find(page, `#fig-${name}`), await listen(page)];
  const point = async (x, y) => {
    const box = await game.root.locator("canvas").boundingBox();
    await page.mouse.move(box.x + (x * box.width) / width, box.y + (y * box.width) / width);
  };
  const wordsAfter = async (frames) => {
    await game.watch(frames);
    await noted();
    await game.watch(8);
    return noted();
  };
  return { game, point, wordsAfter };
}

const partFour = (url) => ({ url, fakeScreen: true });

onPage("in minigolf a pull is a stroke, and a tap is not", partFour("14-force-and-friction.html"), async (page) => {
  const { game, point, wordsAfter } = await mouseGame(page, "golf-course", 560);
  await point(200, 250);
  await page.mouse.down();
  await game.watch(4);
  await page.mouse.up();
  assert.match(await wordsAfter(4), /Strokes: 0/);
  await page.mouse.down();
  await game.watch(4);
  await point(160, 250);
  await page.mouse.up();
  assert.match(await wordsAfter(4), /Strokes: 1/);
});

onPage("in pool a ball that runs into a pocket costs a shot", partFour("15-many-balls.html"), async (page) => {
  const { game, point, wordsAfter } = await mouseGame(page, "pool-game", 480);
  assert.match(await wordsAfter(400), /Shots: 0, left: \d/);
  await point(30, 45);
  await page.mouse.down();
  await game.watch(4);
  await page.mouse.up();
  assert.match(await wordsAfter(400), /Shots: 2, left: \d/);
});

onPage(
  "the hook starts the clock, and a fall starts the game again",
  partFour("16-ropes-and-chains.html"),
  async (page) => {
    const { point, wordsAfter } = await mouseGame(page, "hook-course", 800);
    assert.match(await wordsAfter(4), /\|0\.0 s/);
    await point(130, 70);
    await page.mouse.down();
    assert.match(await wordsAfter(70), /\|1\.\d s/);
    await page.mouse.up();
    assert.match(await wordsAfter(200), /\|0\.0 s/);
  },
);
