// The check of the screen must fail on each kind of fault that it is there for.
import assert from "node:assert/strict";
import { LiveFigure, onPage } from "./reader.js";
import { screenFaults } from "./screen-faults.js";
import { assertSoundAtBothWidths, PHONE } from "./screen.js";

const paragraph = "#L2x1 + p";

// Each is a style to plant, and what the check must say of it. The result is the heading below.
const result = "#sec-two-arrows";
const plantedFaults = [
  [`${paragraph} { margin-top: -3.5rem }`, /“Her own stroke.* is drawn over|is drawn over “Her own stroke/],
  [`${paragraph} .katex { position: relative; left: -2em }`, /is drawn over/],
  ["#L2x1 pre { max-height: 1.5rem }", /is outside its box, pre/],
  ["#L2x1 pre { max-height: 1.5rem; overflow: hidden }", /is outside its box, pre/],
  [`${result} { width: 3rem; white-space: nowrap }`, /“Two arrows at once” .* is outside its box, h2/],
  [`${result} { text-indent: -3rem }`, /is outside its box, h2/],
  [`${result} { width: 50rem }`, /the page is wider than the window/],
  [`${result} { position: fixed; top: 100vh }`, /the result, .* is outside the window/],
  [`${result} { position: fixed; left: 100vw }`, /the result, .* is outside the window/],
  [`${result} { position: fixed; bottom: 3.5rem }`, /the result, .* is under aside\.banner/],
  [`${result} { position: fixed; bottom: 0 }`, /the result, .* is under nav\.bar/],
  [`${result} { display: none }`, /the result, .* is not shown/],
];

onPage("a planted fault is seen", { url: "02-crossing.html", viewport: PHONE }, async (page, test) => {
  await (await LiveFigure.find(page, "crossing")).nudge("b", 10, 0); // for the banner

  async function planted(content, look) {
    await page.locator(result).evaluate((heading) => heading.scrollIntoView());
    assert.deepEqual(await page.evaluate(screenFaults, { result }), []);
    const style = await page.addStyleTag({ content });
    await look().finally(() => style.evaluate((it) => it.remove()));
  }

  for (const [style, complaint] of plantedFaults) {
    await test.test(style, () =>
      planted(style, async () => assert.match((await page.evaluate(screenFaults, { result })).join("\n"), complaint)),
    );
  }

  await test.test("by a step that does not ask", () =>
    planted("#L2x1 pre { max-height: 1.5rem }", async () => {
      await assert.rejects(page.locator(result).click(), /is outside its box/);
    }),
  );

  await test.test("at the other width, and far down the page", () =>
    planted("@media (min-width: 60rem) { #ex-headway { height: 1rem } }", () =>
      assert.rejects(assertSoundAtBothWidths(page), /1200 wide:\n.* is outside its box/),
    ),
  );
});
