// Our own lab in WebKitGTK, which has Safari's engine. Run by ../../sweeps/lab-webkit.bats.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { addressOf } from "../reader.js";
import { WebKit } from "../webkit.js";

const END = "\uE010";
const browser = await WebKit.launch();
after(() => browser.close());

/** Types at the end of an editor's last line, presses Run or Check, and gives the report's headline. */
async function submit(place, typed, report) {
  await browser.click(`${place} .cm-line:last-child`);
  await browser.type(END + typed);
  await browser.click(`${place} .actions .primary`);
  return browser.textOf(`${report}[aria-busy="false"]:not(.outdated) .headline`);
}

async function runIn(url, code, typed) {
  await browser.visit(addressOf(url));
  const find = (text) => [...document.querySelectorAll(".listing")].find((it) => it.textContent.includes(text)).id;
  const place = `#${await browser.evaluate(find, code)}`;
  // The text moves as each figure comes to life, and a click would miss.
  await browser.find("main:not(:has(figure:is([data-live], [data-sketch]) > svg))");
  await browser.clickUntil(`${place} .edit`, `${place} .cm-line`);
  return submit(place, typed, ".lab.report");
}

test("a Run moves the values", async () => {
  const headline = await runIn("02-construction.html", "vec2 gravity = {0.0, 200.0}", " gravity.x = 50.0;");
  assert.match(headline, /^[1-9]\d* values moved.* All \d+ laws still hold/);
});

test("a Check gives its verdict", async () => {
  await browser.find("#ex-bead");
  assert.match(await submit("#ex-bead", "int attempted;", "#ex-bead .report"), /^wrong: in \d+ of/);
});

test("a Run works in a second chapter, and the peak of memory is told", async (context) => {
  assert.match(await runIn("05-moving-ground.html", "place the ground", " d.x += 10.0;"), /^[1-9]\d* values moved/);
  const [allocated, withLibraries] = Object.values(browser.peak).map((bytes) => Math.round(bytes / 2 ** 20));
  context.diagnostic(`the peak was ${allocated} MiB, or ${withLibraries} MiB with the browser's own libraries`);
});

/** Has three workers compile a program again and again, and marks the page when all have answered. */
function compileOften(source, times) {
  const Helper = new Function(`${source}; return Helper`)();
  const inWorker = `${source}; serve({ compile: async (bytes) => void (await WebAssembly.compile(bytes)) })`;
  const helpers = Array.from({ length: 3 }, () => new Helper(inWorker));
  const emptyProgram = new TextEncoder().encode("\0asm\x01\0\0\0");
  const calls = Array.from({ length: times }, (_, n) => helpers[n % 3].call("compile", emptyProgram));
  Promise.all(calls).then(() => document.body.classList.add("has-compiled"));
}

test("a worker never sleeps through the end of a compilation", async () => {
  await browser.visit("about:blank");
  await browser.evaluate(compileOften, readFileSync("book/lab/engine/worker.js", "utf8").replace(/^export /gm, ""), 9000);
  await browser.find(".has-compiled");
});
