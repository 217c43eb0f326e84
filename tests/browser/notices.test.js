// A page says what to do where the book cannot work. Run by browser.bats.
import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { addressOf, launch, onPage } from "./reader.js";

const url = "02-crossing.html";
const noticesOn = (page) =>
  page.locator(".if-alone, .if-blocked, .if-too-old").filter({ visible: true }).allTextContents();

onPage("each trouble has its own notice, and a sound page has none", { url }, async (sound, test) => {
  assert.deepEqual(await noticesOn(sound), []);
  const browser = await launch();
  test.after(() => browser.close());
  const alone = `${mkdtempSync(`${process.env.BATS_TEST_TMPDIR}/zip-`)}/${url}`;
  copyFileSync(`book/html/${url}`, alone);

  for (const [advice, { address = addressOf(url), options, before = "" }] of [
    [/unzip the whole book first/, { address: pathToFileURL(alone).href }],
    [/Scripts are blocked/, { options: { javaScriptEnabled: false } }],
    [/cannot run its code/, { before: "delete window.WebAssembly" }],
    [/cannot run its code/, { before: "delete window.DecompressionStream" }],
  ]) {
    const page = await browser.newPage(options);
    await page.addInitScript(before);
    await page.goto(address);
    const notices = await noticesOn(page);
    assert.equal(notices.length, 1);
    assert.match(notices[0], advice);
    await page.close();
  }
});
