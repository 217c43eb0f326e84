// Trouble in our own tools is no verdict. Run by sweeps/lab-slips.bats, since it waits for the time limits.
import assert from "node:assert/strict";
import { addressOf, newComputer, onPage } from "./reader.js";
import { Site } from "./site.js";
import { Answer, Listing, tweak } from "./student.js";

onPage(
  "a download of the compiler that stalls can be stopped, and tried again",
  { url: "index.html" },
  async (_, test) => {
    const site = await Site.open(test);
    site.hold("/lab/compiler-2.js");
    await site.visit("02-crossing.html");
    const listing = await Listing.edit(site.page, "vec2 current = {30.0");
    await listing.replace("30.0", "90.0");
    const runAndStop = () =>
      listing
        .button("Run")
        .click()
        .then(() => listing.button("Stop").click());
    const stopped = await listing.run(runAndStop);
    assert.match(stopped, /^It has not finished\. .*says nothing about your code/);
    assert.doesNotMatch(stopped, /laws?\b/);

    site.held.clear(); // the request that stalled is never answered
    assert.match(await listing.run(), /^\d+ values moved/);
  },
);

/** In each worker, the first program of each kind of call takes longer to compile than a reader's code may be silent. */
function delayCompiling() {
  const inWorker = () => {
    const [{ compile }, delayed] = [WebAssembly, new Set(["tool"])];
    let kind;
    addEventListener("message", ({ data }) => (kind = data.argument?.isTool ? "tool" : data.method));
    WebAssembly.compile = async (bytes) => {
      if (!delayed.has(kind)) await new Promise((resolve) => setTimeout(resolve, 16_000, delayed.add(kind)));
      return compile(bytes);
    };
  };
  window.Blob = class extends Blob {
    constructor(parts, options) {
      super(options?.type === "text/javascript" ? [`(${inWorker})();`, ...parts] : parts, options);
    }
  };
}

const aimThat = (statement) => `#include <unistd.h>
#include "vec2.h"
vec2 aim(vec2 track, vec2 current) {
    ${statement}
    return vec2_sub(track, current);
}
`;

onPage("a browser that is slow to start a program does not fail it", { url: "index.html" }, async (_, test) => {
  const computer = await newComputer();
  test.after(() => computer.close());
  await computer.addInitScript(delayCompiling);
  const page = await computer.newPage();
  await page.goto(addressOf("02-crossing.html"));
  const { report } = await tweak(page, "vec2 current = {30.0", "vec2 current = {90.0");
  assert.match(report, /^\d+ values moved/);
  const answer = await Answer.open(page, "aim");
  assert.match(await answer.check(aimThat("")), /^passed/);
  assert.doesNotMatch(await page.locator("main").textContent(), /was stopped/);
});

onPage("code that waits is stopped, in a listing and in an answer", { url: "02-crossing.html" }, async (page) => {
  const { report } = await tweak(page, "vec2 current = {30.0", "unsigned sleep(unsigned); sleep(99); vec2 current = {30.0");
  assert.match(report, /was stopped after 15 s; is it waiting for something\?/);
  const answer = await Answer.open(page, "aim");
  assert.match(await answer.check(aimThat("sleep(99);")), /waiting/);
});
