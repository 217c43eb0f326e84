// Changes the text of the editor that has the focus, with real keys. It reads the editor, as a person
// does, but never writes to it. It works with Playwright's pages and Puppeteer's.
import assert from "node:assert/strict";

const look = (page) =>
  page.evaluate(() => {
    const { doc, selection } = document.activeElement.cmTile.view.state;
    return { text: doc.toString(), caret: selection.main.head };
  });

export async function pressWithControl({ keyboard }, key) {
  await keyboard.down("Control");
  await keyboard.press(key);
  await keyboard.up("Control");
}

/** Stands for the other program from which a reader copies a text. */
async function copy(page, text) {
  await page.evaluate((copied) => {
    const supply = (event) => {
      event.clipboardData.setData("text/plain", copied);
      event.preventDefault();
      event.stopPropagation();
    };
    addEventListener("copy", supply, { capture: true, once: true });
  }, text);
  await pressWithControl(page, "c");
}

export async function pasteOverAll(page, text) {
  await pressWithControl(page, "a");
  await copy(page, text);
  await pressWithControl(page, "v");
}

/** By lines, then by words, then by letters. */
async function moveCaret(page, place) {
  let { text, caret } = await look(page);
  if (caret === place) return;
  const lineOf = (at) => text.slice(0, at).split("\n").length;
  const pressWhile = async (isShort, press) => {
    for (let presses = 0; isShort(); presses++) {
      assert.ok(presses < 500, "the caret does not get there");
      await press();
      ({ text, caret } = await look(page));
    }
  };
  const key = (name) => () => page.keyboard.press(name);
  const wordKey = (name) => () => pressWithControl(page, name);
  if (place === text.length) return pressWithControl(page, "End");
  await pressWhile(() => lineOf(caret) > lineOf(place), key("ArrowUp"));
  await pressWhile(() => lineOf(caret) < lineOf(place), key("ArrowDown"));
  await pressWhile(() => caret < place - 6, wordKey("ArrowRight"));
  await pressWhile(() => caret > place + 6, wordKey("ArrowLeft"));
  await pressWhile(() => caret < place, key("ArrowRight"));
  await pressWhile(() => caret > place, key("ArrowLeft"));
}

/** How much two texts have in common at their start, and then at their end. */
function commonEnds(a, b) {
  const shorter = Math.min(a.length, b.length);
  let [start, end] = [0, 0];
  while (start < shorter && a[start] === b[start]) start++;
  while (start + end < shorter && a.at(-1 - end) === b.at(-1 - end)) end++;
  return [start, end];
}

const withoutIndents = (text) => text.replace(/^ +| +$/gm, "");

/**
 * Types what differs, a line at a time. The editor indents by itself, so each round looks again and
 * corrects the indent; any other difference from what was typed is the editor's fault.
 */
export async function typeUntil(page, wanted) {
  assert.match(wanted, /^[ -~\n]*$/, "no key gives such a letter, so paste it");
  for (let round = 0; ; round++) {
    const { text } = await look(page);
    if (text === wanted) return;
    assert.ok(round < 200, `the editor keeps changing the text:\n${text}`);
    let [start, end] = commonEnds(text, wanted);
    const unwanted = text.length - start - end;
    if (unwanted > start + end + 10) {
      [start, end] = [0, 0];
      await pressWithControl(page, "a");
      await page.keyboard.press("Delete");
    } else {
      await moveCaret(page, start);
      for (let i = 0; i < unwanted; i++) await page.keyboard.press("Delete");
    }
    const [line] = wanted.slice(start, wanted.length - end).match(/^.*\n?/);
    await page.keyboard.type(line);
    const typed = text.slice(0, start) + line + text.slice(text.length - end);
    // Enter between two brackets opens an empty line.
    const squeezed = (code) => withoutIndents(code).replace(/\n+/g, "\n");
    assert.equal(squeezed((await look(page)).text), squeezed(typed));
  }
}
