// Run by released.bats, in a copy that holds a teacher's own chapter.
import assert from "node:assert/strict";
import { LiveFigure, onPage } from "./reader.js";

onPage("a teacher's live figure follows its point", { url: "11-falling.html" }, async (page) => {
  await (await LiveFigure.find(page, "stone")).nudge("hand", 20, 0);
  assert.equal(await page.locator(".value").first().textContent(), "(420.0, 60.6)");
});
