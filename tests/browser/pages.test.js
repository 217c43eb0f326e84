// Every kind of page, in both themes and without scripts.
import assert from "node:assert/strict";
import {
  assertAccessibleInBothThemes,
  assertFitsAPhone,
  assertStill,
  assertTypeset,
  everyPage,
  onLivePages,
} from "./every-page.js";
import { assertAccessible, LiveFigure, onPage } from "./reader.js";

// These hold nothing that chapters 2 and 3 do not.
const kinds = everyPage.filter((url) => !/preface|arrows|harbour/.test(url));

onLivePages("is live, typeset, accessible, still and fits a phone", kinds, {}, async (page) => {
  await assertTypeset(page);
  await assertAccessibleInBothThemes(page);
  await assertFitsAPhone(page);
  await assertStill(page);
});

onPage("marked values and notes are accessible", { url: "03-boat.html" }, async (page) => {
  const figure = await LiveFigure.find(page, "mooring");
  await figure.nudge("ferry", -60, -80);
  assert.match(await figure.note(), /one place/);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    await assertAccessible(page);
  }
});

onPage("the theme button changes the theme, which lasts", { url: "index.html" }, async (page) => {
  const theme = () => page.locator("html").evaluate((html) => getComputedStyle(html).colorScheme);
  assert.equal(await theme(), "light");
  await page.locator("#theme").click();
  await page.locator("a[rel=next]").click();
  await page.waitForURL(/preface/);
  assert.equal(await theme(), "dark");
});

const scriptless = { url: "03-boat.html", javaScriptEnabled: false };
onPage("without JavaScript a simulator is gnuplot's figure", scriptless, async (page) => {
  assert.ok(await page.locator("#fig-pond > svg").isVisible());
  assert.equal(await page.locator("button:visible").count(), 0);
});
