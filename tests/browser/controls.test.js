// A simulator's controls and its clock, on the fixture's pond.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { LiveFigure, numbersIn, onPage, phone } from "./reader.js";

const pond = { url: "03-boat.html", fakeScreen: true };

/** The fixture's program sails in a flow of 2. */
async function agrees(figure, frame) {
  const position = numbersIn(execFileSync("build/bin/sail", [`${frame}`]).toString());
  await figure.shows({ frame, position });
}

onPage("the controls", pond, async (page, test) => {
  const figure = await LiveFigure.find(page, "pond");
  const button = (name) => figure.root.getByRole("button", { name });
  const afresh = (name, body) =>
    test.test(name, async () => {
      await LiveFigure.find(page, "pond");
      await figure.press("r");
      await body();
    });

  await test.test("it starts paused, and a slider and a choice reach the C", async () => {
    await figure.animates(false);
    await agrees(figure, 0);
    await figure.control("flow").fill("0");
    assert.equal(await figure.note(), "The water is still.");
    await figure.control("flow").fill("2");
    assert.equal(await figure.note(), "");
    await figure.control("Heading").selectOption("west");
    await figure.press("s");
    await figure.shows({ position: [99.5, 297] });
    await figure.control("Heading").selectOption("east");
  });

  await afresh("each key is a visible button, and a mark shows the state", async () => {
    for (const key of "RGZPSF") assert.ok(await button(new RegExp(`^${key} `)).isVisible(), key);
    assert.equal(await button("Start again").getAttribute("aria-pressed"), "true");
    await button("Step").click();
    await button("Step").click();
    await agrees(figure, 2);
    assert.equal(await button("Start again").getAttribute("aria-pressed"), "false");
  });

  await afresh("the C can start the clock", async () => {
    await figure.press("g");
    await figure.watch(20);
    await figure.press("p");
    await figure.animates(false);
    await agrees(figure, 20);
  });

  await afresh("a key counts while it is held, and not once the focus has gone", async () => {
    await page.keyboard.down("z");
    await figure.press("s");
    await figure.shows({ position: [100.5, 296.625] });
    assert.equal(await button("Z Row").getAttribute("aria-pressed"), "true");
    await figure.root.blur();
    assert.equal(await button("Z Row").getAttribute("aria-pressed"), "false");
    await page.keyboard.up("z");
  });

  await afresh("a point stays under the mouse, and obeys the arrow keys", async () => {
    await figure.nudge("boat", 21, -12);
    await figure.shows({ position: [121, 288] });
    const [x, y] = await figure.centreOf("boat");
    await figure.drag("boat", 60, 45);
    const [newX, newY] = await figure.centreOf("boat");
    assert.ok(Math.hypot(newX - x - 60, newY - y - 45) < 1);
  });

  await afresh("a second is 60 frames on any screen, and fewer in slow motion", async () => {
    const runs = [[60, "slow", 15], [144, "very slow", 3], [30], [60], [144]];
    for (const [screen, speed = "full speed", frame = 60] of runs) {
      await figure.control("Speed").selectOption({ label: speed });
      await figure.press("rp");
      await figure.watch(screen, screen);
      await figure.press("p");
      await figure.shows({ frame });
    }
  });

  await afresh("time stands still in a hidden tab and off screen", async () => {
    await figure.press("p");
    await figure.watch(10);
    await page.evaluate(() => window.refresh(1, 60000));
    await figure.shows({ frame: 10 });
    await page.evaluate(() => scrollTo(0, 0));
    await figure.animates(false);
    await figure.root.evaluate((live) => live.scrollIntoView());
    await figure.watch(10);
    await figure.press("p");
    await figure.shows({ frame: 20 });
  });

  await afresh("keys reach only the figure that has the focus", async () => {
    await figure.press("ss");
    const mooring = await LiveFigure.find(page, "mooring");
    await mooring.nudge("post", 10, 0);
    await mooring.press("rs");
    await page.locator("h1").click();
    await page.keyboard.type("rs");
    await agrees(figure, 2);
    await page.getByText("(50.0, 80.0)").waitFor({ state: "attached" });
  });
});

onPage("a finger moves a point, and not the page", { ...pond, ...phone }, async (page) => {
  const figure = await LiveFigure.find(page, "pond");
  const [x, y] = await figure.centreOf("boat");
  const scrolled = await page.evaluate(() => scrollY);
  await figure.swipe("boat", 0, 60);
  assert.equal(await page.evaluate(() => scrollY), scrolled);
  const [newX, newY] = await figure.centreOf("boat");
  assert.ok(Math.hypot(newX - x, newY - y - 60) < 1);
  assert.ok(numbersIn((await figure.readOut()).position)[1] > 400);
});

onPage("on a real screen", { url: pond.url }, async (page, test) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  const figure = await LiveFigure.find(page, "pond");

  await test.test("it plays too", async () => {
    await figure.control("flow").fill("2");
    await figure.press("p");
    await figure.root.locator("dt:text-is('frame') + dd", { hasText: /\d\d/ }).waitFor();
    await figure.press("p");
    await agrees(figure, Number((await figure.readOut()).frame));
  });

  await test.test("F fills the window in larger type, and Escape or Back returns to the same place", async () => {
    const type = () =>
      figure.root.getByRole("button", { name: "Step" }).evaluate((it) => parseFloat(getComputedStyle(it).fontSize));
    const [before, small] = [await figure.root.boundingBox(), await type()];
    for (const leave of [() => page.keyboard.press("Escape"), () => page.goBack()]) {
      await figure.press("f");
      assert.deepEqual(await figure.root.boundingBox(), { x: 0, y: 0, width: 1920, height: 1080 });
      assert.ok((await type()) > 1.5 * small);
      await leave();
      await page.waitForFunction(() => !history.state && !document.querySelector(".filling"));
      assert.deepEqual(await figure.root.boundingBox(), before);
    }
  });
});
