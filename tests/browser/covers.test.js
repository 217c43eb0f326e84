// The answer to a prediction is shown only to a reader who has asked for it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { addressOf, onPage } from "./reader.js";

const boat = { url: "03-boat.html" };
const [COVERED, OPEN] = [false, true].map((isShown) => Array(3).fill(isShown));

/** A value, a figure, and a listing that is part of the explanation. */
const shownOn = (page) =>
  Promise.all(
    [".value:text('(60.0, 80.0)')", "#fig-rope", ".listing:has-text('too small to draw')"].map((part) =>
      page.locator(part).isVisible(),
    ),
  );
const uncover = (page) => page.getByRole("button", { name: /Show the answer/ }).press("Enter");

onPage("a cover stays open after a reload and Back, but not for a fresh visit", boat, async (page) => {
  assert.deepEqual(await shownOn(page), COVERED);
  await uncover(page);
  assert.deepEqual(await shownOn(page), OPEN);
  await page.locator("header").getByRole("link", { name: "Exercises" }).click();
  await page.reload();
  assert.deepEqual(await shownOn(page), OPEN);

  await page.evaluate(() => (window.isKept = true));
  await page.goto(addressOf("96-glossary.html"));
  await page.goBack();
  assert.equal(await page.evaluate(() => window.isKept), undefined, "the browser has loaded the page again");
  assert.deepEqual(await shownOn(page), OPEN);

  await page.goto(addressOf(boat.url));
  assert.deepEqual(await shownOn(page), COVERED);
  await page.locator('main a[href$="#fig-rope"]').click();
  await page.locator("#fig-rope").waitFor();
  assert.deepEqual(await shownOn(page), OPEN);
});

onPage("a cover prints as it stands", boat, async (page) => {
  const printed = async () => {
    const text = execFileSync("pdftotext", ["-", "-"], { input: await page.pdf() }).toString();
    return [/answer is hidden/, /about \(0\.6, 0\.8\)/, /hardly gives/].map((words) => words.test(text));
  };
  assert.deepEqual(await printed(), [true, false, false]);
  await uncover(page);
  assert.deepEqual(await printed(), [false, true, true]);
});
