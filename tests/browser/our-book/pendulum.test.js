// The pendulum simulator, against build/bin/pendulum.
import assert from "node:assert/strict";
import { LiveFigure, native, numbersIn, onPage, phone } from "../reader.js";
import { inTurn } from "./in-turn.js";

const turn = 2 * Math.PI;

const swing = { url: "03-swing.html", fakeScreen: true };

const simulator = inTurn(swing, "pendulum-simulator", async (figure) => {
  await figure.control("Rule").selectOption("rule ad");
  await figure.press("1");
});

async function agrees(figure, flags) {
  const { frame, x, y, angle, velocity } = native(`pendulum ${flags}`);
  await figure.shows({ frame, b: [x, y], angle: angle - turn * Math.floor(angle / turn), velocity });
}

simulator("it starts still, with the article's construction", async (figure) => {
  const { x, y, velocity } = native("pendulum --frames 1");
  await agrees(figure, "--frames 0");
  await figure.shows({ a: [320, 60], c: [480, 380], d: [384, 308], gravity: [0, 200] });
  await figure.shows({ e: [x, y], acceleration: velocity, damping: 1 });
  await figure.animates(false);
});

simulator("Reset begins the preset again, under rule ad", async (figure) => {
  await figure.press("3xvssrs");
  await agrees(figure, "--preset 3 --frames 1");
});

simulator("every preset runs under every rule as the program does", async (figure) => {
  for (const rule of ["ad", "ac", "subtract", "sine"]) {
    await figure.control("Rule").selectOption(`rule ${rule}`);
    for (const preset of [1, 2, 3, 4, 5]) {
      // Presets 1 and 5 magnify the last digit in which two maths libraries differ.
      const frames = preset === 1 || preset === 5 ? 8 : 150;
      await figure.press(`${preset}p`);
      await figure.watch(frames / 2, 30);
      await figure.press("p");
      await agrees(figure, `--preset ${preset} --rule ${rule} --frames ${frames}`);
    }
  }
});

simulator("C, V, B, N, 0 and X do as the article's keys do", async (figure) => {
  const flagsByKeys = {
    "2cc": "--preset 2 --gravity 0,0.4",
    "2V": "--preset 2 --gravity 0,0.7",
    "4bbb": "--preset 4 --damping 0.97",
    "4bbn": "--preset 4 --damping 0.99",
    40: "--preset 4 --velocity 0",
    "5x": "--preset 5 --rule ac",
    "5X": "--preset 5 --rule ad",
  };
  for (const [keys, flags] of Object.entries(flagsByKeys)) {
    await figure.press(`${keys}sssss`);
    await agrees(figure, `${flags} --frames 5`);
  }
});

simulator("each key is a visible button", async (figure) => {
  for (const key of "12345ZX0CVBNPSF") {
    assert.ok(await figure.root.getByRole("button", { name: new RegExp(`^${key} `) }).isVisible());
  }
  for (const name of ["Metronome", "V More", "Step"]) {
    await figure.root.getByRole("button", { name }).click();
  }
  await agrees(figure, "--preset 4 --gravity 0,-1.4 --frames 1");
});

simulator("Z hides the construction and runs, and brings it back", async (figure) => {
  await figure.press("2");
  assert.match(await figure.note(), /too near b to see/);
  await figure.press("z");
  await figure.watch(20);
  await agrees(figure, "--preset 2 --frames 20");
  assert.deepEqual(await figure.root.getByRole("button", { pressed: true }).allTextContents(), ["2 Circles"]);
  assert.ok(await figure.root.getByRole("button", { name: "View: running" }).isVisible());
  await figure.press("1");
  assert.doesNotMatch(await figure.drawing(), />d</);
  await figure.press("z");
  await figure.animates(false);
  assert.match(await figure.drawing(), />d</);
  assert.deepEqual(await figure.root.getByRole("button", { pressed: true }).allTextContents(), ["1 Diagram"]);
});

simulator("the mouse and the arrow keys move the pivot and the bob", async (figure) => {
  const [x, y] = await figure.centreOf("bob");
  await figure.drag("bob", 60, 45);
  const [newX, newY] = await figure.centreOf("bob");
  assert.ok(Math.hypot(newX - x - 60, newY - y - 45) < 1, "the bob stays under the mouse");
  await figure.nudge("pivot", -21, 12);
  const bob = numbersIn((await figure.readOut()).b);
  await figure.press("sss");
  await agrees(figure, `--pivot 299,72 --bob ${bob} --frames 3`);
});

simulator("a bob on its pivot gets a note, and recovers", async (figure) => {
  await figure.nudge("bob", -160, -120);
  await figure.press("ss");
  assert.match(await figure.note(), /on its pivot/);
  await figure.shows({ b: [320, 60], frame: 0 });
  await figure.nudge("bob", 30, 0);
  await figure.press("s");
  assert.equal(await figure.note(), "");
  await agrees(figure, "--bob 350,60 --frames 1");
});

simulator("a run that overflows gets a note, and recovers", async (figure) => {
  await figure.press(`2${"n".repeat(60)}p`);
  await figure.watch(200, 5);
  assert.match(await figure.note(), /overflow/);
  await figure.press("p1s");
  assert.equal(await figure.note(), "");
  await agrees(figure, "--preset 1 --frames 1");
});

simulator("a bob is at rest when it is let go", async (figure) => {
  await figure.press("5xsx");
  await figure.drag("bob", 0, 0);
  await figure.shows({ velocity: 0 });
  await figure.press("s");
  await figure.nudge("pivot", 1, 0);
  await figure.shows({ velocity: 0 });
});

simulator("damping stops at 0 and says when it adds energy, and gravity has a slider", async (figure) => {
  await figure.press("n");
  assert.match(await figure.note(), /adds energy/);
  await figure.press("b");
  assert.equal(await figure.note(), "");
  await figure.press("b".repeat(105));
  await figure.shows({ damping: 0 });
  await figure.press("1");
  await figure.control("gravity y").fill("50");
  await figure.press("s");
  await agrees(figure, "--gravity 0,50 --frames 1");
});

const shortPhone = { ...swing, ...phone, viewport: { width: 390, height: 667 } };
onPage("on a phone the picture, the read-outs and the numbered presets are on one screen", shortPhone, async (page) => {
  const { root } = await LiveFigure.find(page, "pendulum-simulator");
  const picture = await root.locator("svg").boundingBox();
  const preset = await root.getByRole("button", { name: "5 Heavy" }).boundingBox();
  const readOut = await root.locator(".read-out").boundingBox();
  assert.ok(readOut.y < preset.y && preset.y + preset.height - picture.y < 667 - 48);
});
