// Lesson 2 from start to end, with only a browser. Run by ../../sweeps/lab-lesson.bats, in the unzipped handout.
// Each student leaves a download in the folder CLASS.
import assert from "node:assert/strict";
import { onPage, phone } from "../reader.js";
import { step } from "../screen.js";
import { Answer, banner, Listing, published, solutionTo } from "../student.js";

const byKeyboard = {
  async press(page, control) {
    await control.waitFor();
    const isAhead = () =>
      control.evaluate((it) =>
        it === document.activeElement ? undefined : it.compareDocumentPosition(document.activeElement) & 10,
      );
    for (let presses = 0, ahead; (ahead = await isAhead()) !== undefined; presses++) {
      assert.ok(presses < 400, "Tab never reaches it");
      await page.keyboard.press(ahead ? "Tab" : "Shift+Tab");
    }
    if (!(await control.evaluate((it) => it.isContentEditable))) await page.keyboard.press("Enter");
  },
  async moveBob(page, bob) {
    await this.press(page, bob);
    for (let i = 0; i < 12; i++) await page.keyboard.press("ArrowUp");
  },
};

const byTouch = {
  press: (page, control) => control.tap(),
  async moveBob(page, bob) {
    await bob.scrollIntoViewIfNeeded();
    const [from, pivot] = [await bob.boundingBox(), await page.locator('.handle[data-name="a"]').boundingBox()];
    const touches = await page.context().newCDPSession(page);
    const at = (y) => [{ x: from.x + from.width / 2, y: y + from.height / 2 }];
    await touches.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(from.y) });
    await touches.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(pivot.y) });
    await step(page, () => touches.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] }));
  },
};

for (const [student, hand, how] of [
  ["keyboard", byKeyboard, {}],
  ["phone", byTouch, phone],
]) {
  onPage(`lesson 2 by ${student}`, { url: "02-construction.html", ...how }, async (page) => {
    const press = (name, within = page) => hand.press(page, within.getByRole("button", { name }).first());

    // With the rope level, d falls on c.
    await hand.moveBob(page, page.locator('.handle[data-name="b"]'));
    await published(page, "pendulum-05")
      .getByText(/^\(160\.0, -?[01]\.0\)$/)
      .waitFor();
    await press("Restore the book", banner(page));

    // Gravity along the rope gives no acceleration.
    const id = await page.locator(".listing", { hasText: "vec2 gravity = {0.0, 200.0}" }).getAttribute("id");
    const inputs = new Listing(page, `#${id}`);
    await press("Edit", inputs.place);
    await hand.press(page, inputs.code);
    await inputs.replace("{0.0, 200.0}", "{160.0, 120.0}");
    const report = await inputs.run(() => press("Run", inputs.place));
    assert.match(report, /accel {2}0\.6747409422235527 -> 0\.0\n/);
    await press("Restore the book", banner(page));

    for (const name of ["bead", "tension"]) {
      const answer = await Answer.open(page, name);
      await answer.hint(1, () => press("Hint", answer.place));
      await hand.press(page, answer.code);
      await answer.write(solutionTo(name, process.env.SOLUTIONS));
      assert.match(await answer.check(undefined, () => press("Check", answer.place)), /^passed/);
    }

    await press("Show the answer", page.locator(".answer-to-guess:has(#fig-creep)"));
    await page.locator("#fig-creep").waitFor();
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      press("Download my answers", page.locator("main")),
    ]);
    await file.saveAs(`${process.env.CLASS}/${student}.zip`);
  });
}
