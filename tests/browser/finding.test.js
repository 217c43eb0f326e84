// Finding things in the web book, and printing it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { addressOf, assertAccessible, LiveFigure, onPage, phone } from "./reader.js";
import { DESKTOP, step } from "./screen.js";

const crossing = { url: "02-crossing.html" };

/** Types in place of the last query, and gives the addresses on show. */
async function search(page, query) {
  const status = "#search [role=status]";
  const enter = async () => {
    await page.getByRole("searchbox").press("Control+a");
    await page.keyboard.press("Delete");
    await page.locator(`${status}:empty`).waitFor({ state: "attached" });
    await page.keyboard.type(query);
    await page.locator(status, { hasText: /\w/ }).waitFor();
  };
  await step(page, enter, status);
  return page.locator(".found a:visible").evaluateAll((links) => links.map((link) => link.getAttribute("href")));
}

async function follow(link) {
  const page = link.page();
  const address = await link.evaluate((it) => it.closest("a").href);
  await step(page, () => link.click().then(() => page.waitForURL(address)), ":target");
  return page.locator(":target");
}

onPage("search finds prose, code, captions and Japanese, and loads at its first use", crossing, async (page) => {
  assert.equal(await page.evaluate(() => window.bookText ?? window.MiniSearch), undefined);
  await page.keyboard.press("/");
  const found = await search(page, "current");
  for (const place of ["sec-upstream", "ex-still-water", "ex-landing", "ex-aim"]) {
    assert.ok(found.includes(`02-crossing.html#${place}`), `${place} is not in ${found}`);
  }
  await page
    .locator(".found summary", { hasText: /^\d+ more$/ })
    .first()
    .waitFor();
  assert.match(await page.locator(".found mark").first().textContent(), /^current$/i);
  await assertAccessible(page);
  for (const [query, place] of [
    ["渡し", "03-boat.html#sec-mooring"],
    ["船頭", "03-boat.html#sec-mooring"],
    ["sendo", "03-boat.html#sec-mooring"],
    ["vec2_try_norm", "01-arrows.html#L"],
    ["hypot", "01-arrows.html#L"],
    ["rope hardly gives", "03-boat.html#fig-rope"],
  ]) {
    const addresses = await search(page, query);
    assert.ok(
      addresses.some((address) => address.startsWith(place)),
      `${query} gave ${addresses}`,
    );
  }
  await step(page, () => page.keyboard.press("Enter").then(() => page.waitForURL(/#fig-rope$/)), "#fig-rope");
  await page.keyboard.press("/");
  assert.deepEqual(await search(page, "<img src=x> zzzz (["), []);
  assert.match(await page.locator("#search [role=status]").textContent(), /Nothing has all of “<img src=x>/);
});

onPage("search gives first what goes by that very name, and forgives a spelling", crossing, async (page) => {
  await page.keyboard.press("/");
  assert.deepEqual(await search(page, "Exercise 2.3"), ["02-crossing.html#ex-aim"]);
  assert.equal((await search(page, "L3.2"))[0], "03-boat.html#L3x2");
  assert.match((await search(page, "normalise"))[0], /^01-arrows/);
  for (const covered of ["rope ferry post", "hardly gives"]) {
    assert.notDeepEqual(await search(page, covered), []);
    assert.doesNotMatch(await page.locator(".found").textContent(), /60\.0, 80\.0|pixels\.$/);
  }
  await search(page, "vec2_sub");
  assert.match(await (await follow(page.locator(".found a").first())).textContent(), /inline vec2 vec2_sub\(/);
  await page.keyboard.press("/");
  await search(page, "drag");
  assert.equal(await (await follow(page.locator('.found a[href*="glossary"]').first())).textContent(), "drag");
});

onPage("names lead to their definitions, and the index counts only code", { url: "03-boat.html" }, async (page) => {
  for (const [name, definition] of [
    ["vec2_scale", /static inline vec2 vec2_scale\(/],
    ["vec2", /\} vec2;/],
    ["boat_preset", /static inline boat boat_preset\(/],
  ]) {
    const link = page.locator(`.name:text-is("${name}")`).first();
    assert.match(await (await follow(link)).textContent(), definition);
    await page.goBack();
  }
  // L4.3 has the word only in the name of a header.
  await page.goto(addressOf("97-indexes.html"));
  const entry = await page.locator(".index li", { has: page.locator('code:text-is("boat")') }).textContent();
  assert.match(entry, /L4\.1, L4\.2/);
  assert.doesNotMatch(entry, /L4\.3|more/);
});

onPage("a tag, an exercise, a solution and a file each lead to their own place", crossing, async (page) => {
  const note = await follow(page.getByText("[note-5]"));
  assert.match(await note.locator("xpath=ancestor::tr").textContent(), /0\.9272952180016122/);
  await page.goBack();
  const solution = await follow(page.locator("#ex-aim").getByRole("link", { name: "Solution" }));
  assert.match(await solution.locator("xpath=preceding-sibling::h2[1]").textContent(), /Chapter 2: /);
  const exercise = await follow(solution.getByRole("link", { name: /^Exercise/ }));
  assert.equal(await exercise.getAttribute("id"), "ex-aim");

  await page.goto(addressOf("01-arrows.html"));
  await page.getByRole("link", { name: "tangled/lib/vec2.h" }).first().click();
  await page.waitForURL(/source/);
  assert.equal(await page.locator("pre").textContent(), readFileSync("tangled/lib/vec2.h", "utf8"));
  await assertAccessible(page);
  await page.getByRole("link", { name: "Its source" }).click();
  await page.getByRole("link", { name: "chapters/03-boat.nw" }).click();
  await page.waitForURL(/03-boat/);
  assert.equal(await page.locator("pre").textContent(), readFileSync("chapters/03-boat.nw", "utf8"));
});

onPage("one control copies a listing", { url: "90-support.html" }, async (page) => {
  await page.locator(".listing", { hasText: "EXAMPLE(notation)" }).getByRole("button", { name: /^Copy/ }).click();
  await page.evaluate(() => document.querySelector("main").prepend(document.createElement("textarea")));
  await page.locator("textarea").press("Control+v");
  assert.match(
    await page.locator("textarea").inputValue(),
    /^#include [^]*\nEXAMPLE\(notation\) \{\n {4}<<add two tenths>>\n\}\n/,
  );
});

const front = { url: "index.html", fakeScreen: true };
onPage("the front page moves until it is paused, and leads on", front, async (page) => {
  const figure = await LiveFigure.find(page, "drifting");
  const first = await figure.drawing();
  await figure.watch(20);
  assert.notEqual(await figure.drawing(), first);
  await page.getByRole("button", { name: "Pause" }).click();
  await figure.animates(false);
  await page.getByRole("link", { name: "Start reading" }).click();
  await page.waitForURL(/00-preface/);
});

onPage("keys reach the contents and the neighbours from anywhere", { ...crossing, viewport: DESKTOP }, async (page) => {
  await LiveFigure.find(page, "crossing");
  await page.keyboard.press(".");
  assert.equal(await page.locator(":focus").getAttribute("aria-current"), "page");
  await page.keyboard.press("]");
  await page.waitForURL(/03-boat/);
  await page.keyboard.press("[");
  await page.waitForURL(/02-crossing/);
  for (let i = 0; i < 6; i++) await page.keyboard.press("Tab");
  assert.equal(await page.locator(":focus").getAttribute("aria-label"), "Next");
});

onPage("so does a thumb, and no focused control is hidden", { ...crossing, ...phone }, async (page) => {
  await (await LiveFigure.find(page, "crossing")).nudge("b", 10, 0);
  await page.locator(".banner").waitFor();
  // Each press is a step, after which the focus must be clear of the banner and the bar.
  for (let i = 0; i < 30; i++) await page.keyboard.press("Tab");
  assert.equal(await page.locator("main :focus").count(), 1);
  const bar = await page.locator(".bar").boundingBox();
  assert.equal(bar.y + bar.height, phone.viewport.height);
  await page.locator(".bar").getByText("Contents").tap();
  await assertAccessible(page, ["color-contrast"]);
  await page.locator("header").getByRole("link", { name: "The slant" }).tap();
  assert.ok(Math.abs((await page.locator("#sec-slant").boundingBox()).y) < 60);
  await page.locator(".bar").getByLabel("Next").tap();
  await page.waitForURL(/03-boat/);
});

onPage("a chapter prints black on white, from either theme", { url: "03-boat.html" }, async (page) => {
  await LiveFigure.find(page, "pond");
  for (const colorScheme of ["light", "dark"]) {
    await page.evaluate((theme) => (document.documentElement.dataset.theme = theme), colorScheme);
    await page.emulateMedia({ media: "print", colorScheme });
    assert.equal(await page.locator("button:visible, select:visible, input:visible, nav:visible").count(), 0);
    const looks = (all) =>
      [...new Set(all.flatMap((it) => [getComputedStyle(it).color, getComputedStyle(it).backgroundColor]))].sort();
    assert.deepEqual(await page.locator("body, main :visible:not(svg, svg *)").evaluateAll(looks), [
      "rgb(0, 0, 0)",
      "rgb(255, 255, 255)",
      "rgba(0, 0, 0, 0)",
    ]);
  }
  await page.emulateMedia({ media: "screen" });
});
