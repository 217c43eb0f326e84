// A newcomer's first five minutes in our own book: the README's tweak, and one exercise.
import assert from "node:assert/strict";
import { onPage } from "../reader.js";
import { DESKTOP, PHONE } from "../screen.js";
import { Answer, banner, Listing, published } from "../student.js";

const url = "02-construction.html";

// One page serves both widths, since the compiler is slow to load.
onPage("the README's tweak and a first exercise", { url, hasTouch: true }, async (page, test) => {
  for (const [size, press] of [
    [DESKTOP, (button) => button.click()],
    [PHONE, (button) => button.tap()],
  ]) {
    await page.setViewportSize(size);

    await test.test(`gravity is tweaked, ${size.width} wide`, async () => {
      const listing = await Listing.edit(page, "vec2 gravity = {0.0, 200.0}");
      await listing.scrollToTheFoot();
      await listing.replace("{0.0, 200.0}", "{50.0, 200.0}");
      const report = await listing.run(() => press(listing.button("Run")));
      assert.match(report, /^\d+ values moved.* All \d+ laws still hold\./);
      assert.match(report, /: c {2}\(480\.0, 380\.0\) -> \(530\.0, 380\.0\)/);
      assert.match(await published(page, "pendulum-16").textContent(), /^0\.576375220591183/);
      await press(banner(page).getByRole("button", { name: "Restore the book" }));
      await banner(page).waitFor({ state: "hidden" });
    });

    await test.test(`an exercise is got wrong and then right, ${size.width} wide`, async () => {
      const answer = await Answer.open(page, "bead");
      const check = () => answer.check(undefined, () => press(answer.button("Check")));
      await answer.scrollToTheFoot();
      await answer.replace("return bead;", "return post;");
      assert.match(await check(), /^wrong/);
      await answer.hint(1, () => press(answer.button("Hint")));
      await answer.replace("return post;", "return vec2_add(bead, vec2_project(gravity, vec2_sub(post, bead)));");
      assert.match(await check(), /^passed/);
      await press(answer.button("Start again"));
    });
  }
});
