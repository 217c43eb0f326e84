// A sketch that a chapter prints. Run by sketchbook.bats, on the fixture.
import assert from "node:assert/strict";
import { addressOf, onPage } from "./reader.js";
import { Sketch, Sketchbook } from "./sketcher.js";
import { Listing, reportOn, restoreTheBook, sideFigure } from "./student.js";

const url = "04-harbour.html";

onPage(
  "it plays 60 frames a second on any screen, and says how to give it the keys",
  { url, fakeScreen: true },
  async (page) => {
    const ferry = await Sketch.find(page, "#fig-ferry");
    await ferry.watch(1);
    for (const perSecond of [30, 60, 144]) {
      const before = await ferry.frames();
      for (let i = 0; i < perSecond / 2; i++) await page.evaluate((gap) => window.refresh(1, gap), 1000 / perSecond);
      assert.ok(Math.abs((await ferry.frames()) - before - 30) <= 1, `${perSecond} a second`);
    }
    const invitation = ferry.root.getByText("Click here to use the keys");
    assert.ok(await invitation.isVisible());
    await ferry.click();
    assert.ok(await invitation.isHidden());
    assert.match(await ferry.title(), /, 100$/);
    await page.keyboard.down("Space");
    await ferry.watch(8);
    await page.keyboard.up("Space");
    assert.match(await ferry.title(), /, 9\d$/);
  },
);

onPage("it follows an edit, also after a reload, and the sketchbook gets the edited text", { url }, async (page) => {
  const listing = await Listing.edit(page, "static boat ferry");
  await listing.replace('"at %', '"mine at %');
  assert.match(await listing.run(), /^The sketch now runs your code\./);
  await listing.code.click();
  await sideFigure(page).locator('[data-title^="mine at"]').waitFor();
  await page.reload();
  await reportOn(page);
  await (await Sketch.find(page, "#fig-ferry")).tells("mine at");
  await page.getByRole("link", { name: "Open in the sketchbook" }).click();
  assert.match(await (await Sketchbook.on(page)).text(), /^#include "boat\.h"[^]*"mine at/);

  await page.goto(addressOf(url));
  await restoreTheBook(page);
  await page.locator('#fig-ferry [data-title^="at"]').waitFor();
  await page.getByRole("link", { name: "Open in the sketchbook" }).click();
  const book = await Sketchbook.on(page);
  assert.deepEqual([await book.name().inputValue(), await book.mine()], ["ferry", []]);
  assert.match(await book.text(), /^#include "boat\.h"[^]*\("at %/);
});
