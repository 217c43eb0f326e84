// The page agrees with the terminal on the whole book. Run by ../../sweeps/lab-verdicts.bats, in a scratch copy.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { onPage } from "../reader.js";
import { DESKTOP, PHONE } from "../screen.js";
import { Answer, Listing, valuesOn } from "../student.js";

const read = (path) => readFileSync(path, "utf8");

// Each compiler words its own messages and has its own rubbish for a variable with no value. Only
// the terminal has a file for the picture.
const ours = (verdict) =>
  verdict
    .replace(/^does not compile.*/, "does not compile")
    .replace(/answers\/[\w-]+\.c:(\d+)(:\d+)?/g, "line $1")
    .replace(/\n( {2}(The compiler warned|picture)|answers\/|line \d|\n)[^]*/, "")
    .replace(/ got .*(nan|e\+303).*(?=\n {2}Such a result)/, " got rubbish")
    .trimEnd();

// The first line must be the same. Below it, another maths library may round the numbers otherwise.
function areAlike(...verdicts) {
  const [a, b] = verdicts.map((verdict) => verdict.split(/(-?\d[\d.]*(?:e[-+]\d+)?)/));
  const isNear = (piece, i) =>
    piece === b[i] || (i % 2 && Math.abs(piece - b[i]) <= 1e-7 * Math.max(1, Math.abs(piece)));
  return verdicts[0].split("\n")[0] === verdicts[1].split("\n")[0] && a.length === b.length && a.every(isNear);
}

function inTerminal(name, text) {
  mkdirSync("answers", { recursive: true });
  writeFileSync(`answers/${name}.c`, text);
  const { stdout } = spawnSync("bash", ["book/classroom/exercise.sh", "exercise"], {
    env: { ...process.env, CHOSEN_NAME: name },
  });
  return stdout.toString().split(`answers/${name}.c\n`)[1];
}

function attemptsAt(name, starter) {
  const solution = read(`chapters/solutions/${name}.nw`);
  const edits = read(`chapters/solutions/${name}.variants`)
    .trim()
    .split("\n")
    .map((line) => line.replace(/^[^:]*: /, "").split(" ==> "));
  const sources = [solution, ...edits.map(([old, fresh]) => solution.replace(old, () => fresh))];
  return [
    starter,
    `${starter}int attempted;\n`,
    ...sources.map((input) => execFileSync("notangle", [`-R${name}.c`], { input }).toString()),
  ];
}

const HEADERS = '#include "vec2.h"\n#include <stdio.h>\n#include <stdlib.h>\n';
const slide = (body) => `${HEADERS}vec2 slide(vec2 bead, vec2 post, vec2 gravity) {${body}}\n`;

// The stack can run out at a function's head or at its call, so these two share a line.
const recursion = slide(" return slide(post, bead, gravity); ");

const accidents = [
  "for (;;) {}",
  "vec2 *none = 0;\nreturn vec2_of(none->x, 0);",
  "volatile int zero = 0;\nbead.x = (int)post.x / zero;\nreturn bead;",
  "abort();",
  "exit(0);",
  'for (;;) printf("%900s\\n", "again");',
  "for (;;) *(volatile char *)malloc(1 << 20) = 1;",
  "if (bead.x < 0) return bead;",
  "vec2 unset;\nreturn vec2_add(unset, bead);",
  "return vec2_scale(bead, 1/2 * M_PI);",
  "return bead - post;",
].map((body) => slide(`\n${body}\n`));

for (const file of readdirSync("chapters").filter((name) => /^[0-8]\d-.*\.nw$/.test(name))) {
  onPage(
    `${file}: nothing moves, and every verdict is the terminal's`,
    { url: file.replace(/nw$/, "html") },
    async (page) => {
      const printed = await valuesOn(page);
      assert.equal(
        await page.locator(".listing[data-source] .edit").count(),
        await page.locator(".listing:not([data-exercise] *)").count(),
      );
      assert.match(await (await Listing.edit(page, "≡")).run(), /^0 values moved\. All \d+ laws still hold\.$/);
      assert.deepEqual(await valuesOn(page), printed);

      const names = [...read(`chapters/${file}`).matchAll(/^::: exercise (\S+) code/gm)].map(([, name]) => name);
      assert.equal(await page.locator("[data-exercise]").count(), names.length);
      for (const [i, name] of names.entries()) {
        await page.setViewportSize(i % 2 ? DESKTOP : PHONE);
        const answer = await Answer.open(page, name);
        answer.triesBothWidths = false;
        const mishaps = name === "bead" ? [recursion, ...accidents] : [];
        for (const text of [...attemptsAt(name, await answer.text()), ...mishaps]) {
          const verdict = await answer.check(text);
          const [got, wanted] = [verdict, inTerminal(name, text)].map(ours);
          assert.ok(areAlike(got, wanted), `${text}\nThe page:\n${got}\nThe terminal:\n${wanted}`);
          assert.equal(await answer.place.locator("svg").count(), verdict.startsWith("wrong") ? 1 : 0);
        }
      }
    },
  );
}
