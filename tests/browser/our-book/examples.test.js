// Our worked examples follow a dragged point as the programs do.
import assert from "node:assert/strict";
import { LiveFigure, native, numbersIn, onPage } from "../reader.js";
import { published, restoreTheBook, valuesOn } from "../student.js";

const numbersAt = async (page, tag) => numbersIn(await published(page, tag).textContent());

function assertNear(got, wanted, tolerance = 1e-11) {
  assert.ok(
    wanted.every((x, i) => Math.abs(got[i] - x) < tolerance),
    `${got} is not ${wanted}`,
  );
}

/** Starts from the book's points, and moves one onto another. */
async function assertNoteAndNoNaN(page, scene, point, dx, dy) {
  await restoreTheBook(page);
  const figure = await LiveFigure.find(page, scene);
  await figure.nudge(point, dx, dy);
  assert.match(await figure.note(), /one place/);
  assert.doesNotMatch(`${await valuesOn(page)} ${await figure.drawing()}`, /NaN|Infinity/i);
  assert.doesNotMatch(`${await page.locator("[data-quote]").allTextContents()}`, /undefined/);
  await figure.nudge(point, 10, 10);
  assert.equal(await figure.note(), "");
  assert.doesNotMatch(`${await valuesOn(page)}`, /undefined/);
}

onPage("the construction follows its bob", { url: "02-construction.html" }, async (page) => {
  const figure = await LiveFigure.find(page, "construction");
  await figure.nudge("b", -30, 21);
  const { x, y, velocity } = native("pendulum --bob 450,201 --frames 1");
  assertNear(await numbersAt(page, "pendulum-22"), [x, y]);
  assertNear(await numbersAt(page, "pendulum-16"), [velocity]);

  await figure.nudge("b", -190, -151);
  assert.ok((await numbersAt(page, "pendulum-16"))[0] > Math.PI);
  assert.match(await figure.note(), /a whole turn out/);
  await assertNoteAndNoNaN(page, "construction", "b", -160, -120);
});

onPage("the two rules' caption follows", { url: "04-why-ac-fails.html" }, async (page) => {
  await (await LiveFigure.find(page, "ac-fails")).nudge("a", -40, 0);
  const turn = (rule) => native(`pendulum --preset 5 --pivot 280,300 --rule ${rule} --frames 1`);
  const quoted = await page.locator("#fig-ac-fails .changed").allTextContents();
  assertNear(quoted.map(Number), [turn("ad").velocity, turn("ac").velocity], 0.0051);
  await assertNoteAndNoNaN(page, "ac-fails", "b", -80, 180);
});

onPage("the ground's values follow the mouse", { url: "05-moving-ground.html" }, async (page) => {
  await (await LiveFigure.find(page, "graze")).drag("d", 20, -50);
  const bd = await numbersAt(page, "ground-02");
  assert.ok(bd[1] < 0);
  const { x, y } = native(`project --vector ${bd} --onto -131,-605`);
  assertNear(await numbersAt(page, "ground-03"), [x, y]);
  await assertNoteAndNoNaN(page, "graze", "c", 605, -131);
});
