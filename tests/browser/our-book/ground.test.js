// The wall and the ball against build/bin/ground, and the vector checker against build/bin/project.
import assert from "node:assert/strict";
import { LiveFigure, native, numbersIn, onPage } from "../reader.js";
import { inTurn } from "./in-turn.js";

const ground = { url: "05-moving-ground.html", fakeScreen: true };

const wall = inTurn(ground, "ground-simulator", async (figure) => {
  await figure.control("Rule").selectOption("rule push");
  await figure.press("r");
});
const checker = inTurn(ground, "vector-checker", (figure) => figure.press("2"));

async function play(figure, frames) {
  await figure.press("p");
  await figure.watch(frames / 10, 6);
  await figure.press("p");
}

async function agrees(figure, flags) {
  const { frame, x, y, vx, vy } = native(`ground ${flags}`);
  await figure.shows({ frame, ball: [x, y], velocity: [vx, vy], speed: Math.hypot(vx, vy) });
}

wall("it starts paused; P plays and R resets", async (figure) => {
  await figure.animates(false);
  assert.doesNotMatch(await figure.drawing(), /head ink-motion/);
  await play(figure, 200);
  await figure.animates(false);
  await agrees(figure, "--rule article --frames 200");
  assert.match(await figure.drawing(), /head ink-motion/);
  await figure.press("pr");
  await figure.animates(false);
  await agrees(figure, "--frames 0");
});

wall("the sliders and the rule act as the flags do", async (figure) => {
  for (const rule of ["push", "reflect", "bounce"]) {
    await figure.control("Rule").selectOption(`rule ${rule}`);
    await figure.press("r");
    await figure.control("velocity x").fill("1.5");
    await figure.control("velocity y").fill("-3");
    await figure.control("restitution").fill("0.35");
    // Later than this, rounding decides each frame of rule reflect.
    await figure.press("sssss");
    await agrees(figure, `--rule ${rule} --ground-velocity 1.5,-3 --restitution 0.35 --frames 5`);
  }
});

wall("the ball and both ends can be dragged", async (figure) => {
  await figure.drag("ball", 30, 20);
  await figure.drag("from", -40, -30);
  await figure.drag("to", -50, 10);
  const shown = await figure.readOut();
  const [ball, from, to] = [shown.ball, shown.from, shown.to].map(numbersIn);
  assert.ok(ball[0] > 430 && from[0] < 720 && to[0] < 270);
  await play(figure, 50);
  await agrees(figure, `--rule article --ball ${ball} --from ${from} --to ${to} --frames 50`);
});

wall("what has left the view can be got back", async (figure) => {
  const away = figure.root.locator(".handle.away");
  await play(figure, 1800);
  assert.equal(await away.count(), 3);
  assert.match(await figure.note(), /left the window\. C brings it back/);
  await figure.drag("ball", 0, 150);
  assert.equal(await away.count(), 2);
  await figure.shows({ speed: 0 });

  await figure.press("r");
  await figure.control("velocity y").fill("-10");
  await play(figure, 100);
  await figure.drag("ball", 0, 150);
  assert.match(await figure.note(), /behind the ground/);
  assert.match(await figure.drawing(), />the ground</);

  await figure.press("r");
  await play(figure, 500);
  const { gap, velocity } = await figure.readOut();
  await figure.press("c");
  assert.equal(await away.count(), 0);
  await figure.shows({ ball: [400, 300], gap: numbersIn(gap), velocity: numbersIn(velocity) });
});

wall("ground with equal ends gets a note, and recovers", async (figure) => {
  await figure.nudge("to", 440, -36);
  await figure.press("sc");
  assert.match(await figure.note(), /one place/);
  await figure.shows({ frame: 0 });
  await figure.nudge("to", -100, 0);
  await figure.press("s");
  assert.equal(await figure.note(), "");
  await figure.shows({ frame: 1 });
});

const bounce = { ...ground, url: "09-bounce.html" };
onPage("the bouncing ball's simulator starts under rule bounce", bounce, async (page) => {
  const figure = await LiveFigure.find(page, "bounce-simulator");
  await play(figure, 200);
  const floor = "--from 700,480 --to 100,480 --ground-velocity 0,-0.5";
  await agrees(figure, `${floor} --ball 400,220.2 --ball-velocity 0,1 --radius 60 --restitution 0.5 --frames 200`);
});

async function projects(figure) {
  const shown = await figure.readOut();
  const [b, c, d] = [shown.b, shown.c, shown.d].map(numbersIn);
  const bd = [d[0] - b[0], d[1] - b[1]];
  const { x, y } = native(`project --vector ${bd} --onto ${[b[1] - c[1], c[0] - b[0]]}`);
  await figure.shows({ bd, bdx: [x, y] });
}

checker("the checker's four points move, and 1 sets up the worked example", async (figure) => {
  await projects(figure);
  await figure.press("1");
  await figure.shows({ a: [238, 318], b: [711, 369], c: [106, 500], d: [415, 388] });
  const first = await figure.readOut();
  for (const name of "abcd") {
    await figure.drag(name, -25, name === "b" ? 30 : -40);
    assert.notEqual((await figure.readOut())[name], first[name]);
    await projects(figure);
  }
  assert.equal((await figure.drawing()).match(/head ink-shadow/g).length, 2);
  await figure.press("1");
  assert.deepEqual(await figure.readOut(), first);
});

checker("the checker survives ground with equal ends", async (figure) => {
  await figure.press("1");
  await figure.nudge("c", 605, -131);
  assert.match(await figure.note(), /one place/);
  await figure.shows({ bdx: [0, 0] });
  await figure.nudge("c", -10, 1);
  assert.equal(await figure.note(), "");
  await projects(figure);
});
