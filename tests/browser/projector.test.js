// In front of a class: anything fills the window, and a construction is built a step at a time.
import assert from "node:assert/strict";
import { assertAccessible, LiveFigure, onPage, phone } from "./reader.js";
import { DESKTOP } from "./screen.js";

const crossing = { url: "02-crossing.html" };
const filler = (part) => part.getByRole("button", { name: /^Fill the window/ });
const hasLeft = (page) => page.waitForFunction(() => !history.state?.filling && !document.querySelector(".filling"));

onPage("a graph, a table and a listing fill the window", crossing, async (page, test) => {
  const listing = page.locator(".listing", { hasText: "vec2_length(track)" });

  await test.test("in large type, until Escape or Back returns to the same place", async () => {
    for (const [part, text, leave] of [
      [page.locator("#fig-drift"), "svg text", () => page.keyboard.press("Escape")],
      [page.locator("figure:has(table)"), "td", () => page.goBack()],
      [listing, ".line .dt", () => page.keyboard.press("Enter")],
    ]) {
      const size = async () => (await part.locator(text).first().boundingBox()).height;
      await part.evaluate((it) => it.scrollIntoView({ block: "center" }));
      const [before, small] = [await part.boundingBox(), await size()];
      await filler(part).press("Enter");
      assert.deepEqual(await part.boundingBox(), { x: 0, y: 0, ...DESKTOP });
      assert.ok((await size()) > 1.4 * small);
      await leave();
      await hasLeft(page);
      assert.deepEqual(await part.boundingBox(), before);
    }
  });

  await test.test("a covered value waits to be asked for", async () => {
    await filler(listing).click();
    assert.equal(await listing.locator(".value").isVisible(), false);
    await assertAccessible(page, ["button-name", "color-contrast"]);
    await listing.getByRole("button", { name: "Show the values" }).press("Enter");
    assert.equal(await page.locator(".filling .value").isVisible(), true);
    await page.keyboard.press("Escape");
    await hasLeft(page);
    await page.reload();
    assert.equal(await listing.locator(".value").isVisible(), true);
  });

  await test.test("a link leads out", async () => {
    await filler(listing).click();
    await listing.locator("a.name").first().click();
    await page.waitForURL(/01-arrows/);
    await page.goBack();
    await hasLeft(page);
  });
});

const labelsOf = (figure) => figure.root.locator("svg text:visible").allTextContents();
const captionOf = (figure) => figure.root.locator(".stepper span:visible").textContent();

onPage("the arrow keys build a construction, and nothing jumps", crossing, async (page) => {
  const figure = await LiveFigure.find(page, "crossing");
  const layout = async () => [await figure.root.boundingBox(), (await figure.drawing()).replaceAll(" later", "")];
  const [whole, before] = [await labelsOf(figure), await layout()];
  assert.equal(whole.length, 6);

  for (const key of ["ArrowRight", "ArrowLeft"]) {
    await page.keyboard.press(key);
    assert.deepEqual(await labelsOf(figure), ["a", "b", "stroke"]);
    assert.equal(await captionOf(figure), "1/3. She rows to b.");
  }
  await page.keyboard.press("ArrowRight");
  assert.deepEqual(await labelsOf(figure), ["a", "b", "c", "stroke", "current"]);
  assert.deepEqual(await layout(), before);

  await figure.nudge("b", 10, 0);
  assert.notDeepEqual(await layout(), before);
  assert.match(await captionOf(figure), /^2\/3/, "a point keeps its own arrow keys");
  assert.equal((await labelsOf(figure)).length, 5);

  await page.emulateMedia({ media: "print" });
  assert.deepEqual(await labelsOf(figure), whole);
  await page.emulateMedia({ media: "screen" });

  await figure.handle("b").press("f");
  await page.keyboard.press("PageDown");
  assert.deepEqual(await labelsOf(figure), whole);
  await page.keyboard.press("Escape");
  await hasLeft(page);
});

onPage("so does a finger", { ...crossing, ...phone }, async (page) => {
  const figure = await LiveFigure.find(page, "crossing");
  const before = await figure.root.boundingBox();
  for (const step of [1, 2]) {
    await figure.control("Next step").tap();
    assert.ok((await captionOf(figure)).startsWith(`${step}/3`));
    assert.deepEqual(await figure.root.boundingBox(), before);
  }
});
