// A worked example follows a dragged point, and an animation plays.
import assert from "node:assert/strict";
import { LiveFigure, onPage } from "./reader.js";
import { banner, published, restoreTheBook, valuesOn } from "./student.js";

const crossing = { url: "02-crossing.html" };
const boat = { url: "03-boat.html" };

onPage("values follow a point, and go back", crossing, async (page, test) => {
  const figure = await LiveFigure.find(page, "crossing");
  const printed = await valuesOn(page);

  await test.test("by the arrow keys", async () => {
    // The scene is small, so a point moves by tenths.
    await figure.nudge("b", -30, 25);
    assert.equal(await published(page, "note-4").textContent(), "(27.0, 42.5)");
    assert.ok(Math.abs((await published(page, "note-5").textContent()) - Math.atan2(42.5, 27)) < 1e-11);
    const marks = (spans) => spans.map((span) => span.classList.contains("changed"));
    const differs = (await valuesOn(page)).map((text, i) => text !== printed[i]);
    assert.deepEqual(await page.locator("[data-at]").evaluateAll(marks), differs);
    assert.match(await banner(page).textContent(), /b = \(197,\s142\.5\)/);

    await restoreTheBook(page);
    assert.deepEqual(await valuesOn(page), printed);
    assert.equal(await page.locator(".changed").count(), 0);
  });

  await test.test("by the mouse, while the view holds still, and then refits", async () => {
    await LiveFigure.find(page, "crossing");
    const frame = () => figure.root.locator("svg").boundingBox();
    const before = await frame();
    const [start, [x]] = [await figure.centreOf("a"), await figure.centreOf("b")];
    const toTheEdge = before.x + before.width - x;
    assert.deepEqual(await figure.drag("b", toTheEdge, 0, () => figure.centreOf("a")), start);
    assert.match(await published(page, "note-2").textContent(), /^\([1-9][\d.]*, 40\.0\)$/);
    const c = await figure.root.locator("circle.ink-motion").boundingBox();
    assert.ok(c.x < before.x + before.width, "c is back in the picture");
    assert.ok(Math.abs((await frame()).height - before.height) < 1);
  });
});

onPage("so do a caption and another figure, and a point with no direction gets a note", boat, async (page) => {
  const figure = await LiveFigure.find(page, "mooring");
  const rope = () => page.locator("#fig-rope svg").innerHTML();
  const printed = await rope();
  await figure.nudge("ferry", -30, -40);
  assert.equal(await page.locator("#fig-mooring .changed").textContent(), "50");
  await figure.nudge("ferry", -10, 0);
  assert.notEqual(await rope(), printed);

  await figure.nudge("ferry", -20, 0);
  assert.match(await figure.note(), /^With these inputs/, "an upright rope has no slope, though its ends are apart");
  await figure.nudge("ferry", 0, -40);
  assert.match(await figure.note(), /one place/);
  assert.doesNotMatch(`${await valuesOn(page)} ${await figure.drawing()}`, /NaN|Infinity/i);
  assert.doesNotMatch(`${await page.locator("[data-quote]").allTextContents()}`, /undefined/);
  await figure.nudge("ferry", 10, 10);
  assert.equal(await figure.note(), "");
  assert.doesNotMatch(`${await valuesOn(page)}`, /undefined/);

  await restoreTheBook(page);
  assert.equal(await rope(), printed);
});

onPage("an animation waits, plays, pauses and scrubs", { url: "00-preface.html", fakeScreen: true }, async (page) => {
  await (await LiveFigure.find(page, "drifting")).playsAsAnAnimation();
});
