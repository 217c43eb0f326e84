// What a reader sees of an edit: its figure, its printing, and no covered answer. Run by lab.bats.
import assert from "node:assert/strict";
import { assertAccessible, LiveFigure, onPage } from "./reader.js";
import { historyOf } from "./saving.js";
import { DESKTOP, PHONE, step } from "./screen.js";
import { Listing, restoreTheBook, sideFigure, tweak } from "./student.js";

const drawingBeside = (page) => sideFigure(page).locator(".live:not([aria-busy]) svg").innerHTML();

onPage("an edit is seen", { url: "03-boat.html" }, async (page, test) => {
  await test.test("its figure stands beside the editor, and on a phone is one tap away", async () => {
    const listing = await Listing.edit(page, "vec2 post = {");
    const before = await drawingBeside(page);
    await listing.replace("260.0", "290.0");
    await listing.run();
    await step(page, () => listing.code.click(), ".side-figure #fig-mooring .stage");
    assert.notEqual(await drawingBeside(page), before);
    const [editor, figure] = [await listing.code.boundingBox(), await sideFigure(page).boundingBox()];
    assert.ok(editor.x >= figure.x + figure.width || figure.x >= editor.x + editor.width);
    await assertAccessible(page);

    await page.setViewportSize(PHONE);
    await sideFigure(page).waitFor({ state: "hidden" });
    await step(page, () => listing.button("Show the figure").click(), ".side-figure #fig-mooring .stage");
    await step(page, () => page.getByRole("button", { name: "Back to the code" }).click(), `${listing.selector} .lab`);
    await step(page, () => listing.button("Show the figure").click(), ".side-figure #fig-mooring .stage");
    await step(page, () => page.goBack(), `${listing.selector} .lab`);
    await page.locator("main #fig-mooring").waitFor({ state: "attached" });
    await page.setViewportSize(DESKTOP);
  });

  await test.test("the report is one line, and neither it nor Edit gives a covered value away", async () => {
    const report = page.locator(".lab.report");
    assert.match(await report.innerText(), /^\d+ values moved[^\n]*\s+Details$/);
    assert.match(await report.textContent(), /4 moved under a cover or on another page/);
    const covered = await Listing.edit(page, "vec2 rope = ");
    const shown = await covered.code.evaluate((code) => code.innerText + code.innerHTML);
    assert.match(shown, /vec2_sub/);
    await covered.replace("3e-7", "4e-7");
    await covered.run();
    const history = await historyOf(covered);
    assert.doesNotMatch(shown + history[0] + (await report.textContent()), /\([69]0\.0, 80\.0\)/);
    await page.getByRole("button", { name: /Show the answer/ }).click();
    await covered.code.getByText("(60.0, 80.0)").waitFor();
    await restoreTheBook(page);
  });

  await test.test("a listing that fills the window can be edited and run, beside its figure", async () => {
    await page.locator(".listing", { hasText: "vec2 post = {" }).getByRole("button", { name: /^Fill/ }).click();
    const listing = await Listing.edit(page, "vec2 post = {");
    listing.triesBothWidths = false;
    await listing.replace("260.0", "270.0");
    await listing.run();
    await page.locator(".lab.report summary").click();
    assert.equal(await page.locator(".listing.filling").count(), 1);
    assert.ok((await listing.code.evaluate((code) => parseFloat(getComputedStyle(code).fontSize))) > 18);
    await page.keyboard.press("Escape");
    await page.locator(".filling").waitFor({ state: "detached" });
    await restoreTheBook(page);
  });

  await test.test("printf needs no include, in the library or in a simulator, and a flood is cut short", async () => {
    const call = 'printf("<b>%g</b>\\n", current.x);';
    const listing = await tweak(page, "vec2 slip", `${call}\n    vec2 slip`);
    assert.match(listing.report, /^0 values moved[^]*\n<b>2<\/b>\n[^]*It printed more, which is cut short here/);
    await listing.button("Show the figure").click();
    const figure = await LiveFigure.find(page, "pond");
    await figure.press("s");
    await page.locator(".printout", { hasText: "The figure printed:" }).getByText("<b>0.5</b>").waitFor();
    await restoreTheBook(page);
  });

  await test.test("a ; typed at the end of the line that lacks it leaves the next line alone", async () => {
    const listing = await tweak(page, "100.0};", "100.0}");
    assert.match(listing.report, /^It does not run\. L3\.\d+, line 1: A ; is missing/);
    await listing.inEditor(async () => {
      for (const key of ["Control+Home", "End"]) await page.keyboard.press(key);
      await page.keyboard.type(";  // note");
    });
    assert.match(await listing.text(), /^vec2 post = \{200\.0, 100\.0\}; {2}\/\/ note\nvec2 ferry/);
  });

  await test.test("too many shapes are called that", async () => {
    const line = 'scene_begin("many"); for (;;) draw_point(INK_PLAIN, post, "");';
    const { report } = await tweak(page, "// note", line);
    assert.match(report, /drew too much: the scene many is past the limit of \d+ /);
  });
});
