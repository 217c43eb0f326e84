// Each of our own pages, at a desk and then on a phone.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import {
  assertAccessibleInBothThemes,
  assertFitsAPhone,
  assertStill,
  assertTypeset,
  everyPage,
  onLivePages,
} from "../every-page.js";
import { LiveFigure } from "../reader.js";

const isAnimated = (chapter) => existsSync(chapter) && readFileSync(chapter, "utf8").includes("= PLAYHEAD(");

const name = "is live, accessible, typeset, fits a phone, and is still until an animation is played";
onLivePages(name, everyPage, {}, async (page, url) => {
  await assertAccessibleInBothThemes(page);
  await assertTypeset(page);
  await assertFitsAPhone(page);
  await assertStill(page);

  const animations = page.locator("figure:has([aria-label=Frame]:visible)");
  const ids = await animations.evaluateAll((all) => all.map(({ id }) => id));
  if (isAnimated(`chapters/${url.replace(/html$/, "nw")}`)) assert.notEqual(ids.length, 0);
  for (const id of ids) await (await LiveFigure.find(page, id.replace("fig-", ""))).playsAsAnAnimation();
});
