// Saved work in courses. Run by course-work.bats, where book/html/ is the fixture without a course,
// and holds two courses, spring/ and autumn/. retitled/ is the first again, after its file was edited.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { addressOf, LiveFigure, onPage } from "./reader.js";
import { Answer, banner, download, myWork } from "./student.js";

const two = "02-crossing.html";
const solution = execSync("notangle -Rlanding.c chapters/solutions/landing.nw").toString();
const question = (page) => page.locator(".notice", { hasText: "Copy it into this course?" });
const isSolved = async (page) => (await page.locator('[data-exercise="landing"] .solved').textContent()) !== "";

async function visit(page, url) {
  await page.goto(addressOf(url));
  return Answer.open(page, "landing");
}

/** As the book without a course saves it. */
const saveEarlierWork = (page, work) =>
  page.evaluate((entries) => {
    for (const [key, value] of entries) localStorage.setItem(`paper-boats/1/${key}`, JSON.stringify(value));
  }, Object.entries(work));

onPage("each course keeps its own work, and its own ticks", { url: `spring/${two}` }, async (page) => {
  const spring = await Answer.open(page, "landing");
  const starter = await spring.text();
  assert.match(await spring.check(solution), /^passed/);
  await download(page, "Download my answers", "spring.zip");

  for (const url of [two, `autumn/${two}`]) {
    assert.equal(await (await visit(page, url)).text(), starter);
    assert.equal(await isSolved(page), false);
  }
  await page.locator(".my-work input").setInputFiles("spring.zip");
  await page.getByText("Your work from spring.zip is back").waitFor();
  const autumn = await Answer.open(page, "landing");
  assert.equal(await autumn.text(), solution);
  assert.equal(await isSolved(page), false);
  await autumn.replace("return", "return ");

  assert.equal(await (await visit(page, `retitled/${two}`)).text(), solution);
  assert.equal(await isSolved(page), true);
});

onPage("a course offers to copy earlier work in, and writes over none", { url: two }, async (page) => {
  await (await LiveFigure.find(page, "crossing")).nudge("b", 10, 0);
  await saveEarlierWork(page, {
    "answer/landing": { text: "// earlier", passed: true },
    "answer/aim": { text: "// earlier too" },
    "answer/coast": { text: "// of a chapter that is left out" },
  });

  await page.goto(addressOf(`spring/${two}`));
  assert.match(await question(page).textContent(), /2 answers and 1 tweak\./);
  await question(page).getByRole("button", { name: "No, thanks" }).click();
  const aim = await Answer.open(page, "aim");
  await aim.paste("// this course's");
  const landing = await visit(page, `spring/${two}`);
  assert.equal(await question(page).count(), 0);
  assert.doesNotMatch(await landing.text(), /earlier/);

  await (await myWork(page, "Copy in my earlier work")).click();
  assert.equal(await landing.text(), "// earlier");
  assert.equal(await isSolved(page), false);
  assert.equal(await (await Answer.open(page, "aim")).text(), "// this course's");
  await banner(page).getByText("You have set b").waitFor();
  await download(page, "Download my answers", "copied.zip");
  assert.doesNotMatch(execSync("bsdtar -xOf copied.zip").toString(), /left out|isAnswered/);

  await page.goto(addressOf(`autumn/${two}`));
  await question(page).getByRole("button", { name: "Copy it" }).click();
  assert.equal(await (await Answer.open(page, "aim")).text(), "// earlier too");
  assert.equal(await (await visit(page, two)).text(), "// earlier");
  assert.equal(await isSolved(page), true);
});
