// Each slip is marked on the reader's own line, and one plain sentence leads. Run by sweeps/lab-slips.bats.
import assert from "node:assert/strict";
import { onPage } from "./reader.js";
import { accidents, inListings, inTheAnswer } from "./slips.js";
import { Answer, Listing } from "./student.js";

async function tryEach(test, workplace, slips, submit) {
  const original = await workplace.text();
  workplace.triesBothWidths = false;
  for (const [old, fresh, line, sentence] of slips) {
    await test.test(JSON.stringify(fresh), async () => {
      assert.ok(original.includes(old), old);
      await workplace.paste(original);
      await workplace.replace(old, fresh);
      const [headline] = (await submit()).split("\n");
      const [mark, ...others] = await workplace.marks();
      assert.deepEqual([mark?.line, others], [line, []], headline);
      assert.match(mark.text, sentence);
      assert.ok(headline.endsWith(`ine ${line}: ${mark.text}`), headline);
    });
  }
}

onPage("slips are explained", { url: "02-crossing.html" }, async (page, test) => {
  for (const [text, slips] of Object.entries(inListings)) {
    const listing = await Listing.edit(page, text);
    await tryEach(test, listing, slips, () => listing.run());
    await listing.button("Restore").click();
  }
  const listing = await Listing.edit(page, "vec2 c = vec2_add(b, current)");
  const text = await listing.text();
  for (const [line, explanation] of accidents) {
    await test.test(line, async () => {
      await listing.paste(`${line}\n${text}`);
      assert.match(await listing.run(), /L2\.2, line 1/);
      assert.match((await listing.messages()).join(" "), explanation);
    });
  }
  const answer = await Answer.open(page, "aim");
  await tryEach(test, answer, inTheAnswer, () => answer.check());
});
