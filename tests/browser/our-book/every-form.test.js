// Every exercise of chapters 2 and 11, wrongly and then rightly, and then back from the download.
// The right answers are worked out here, from the numbers in the page.
import assert from "node:assert/strict";
import { Goals, Question } from "../forms.js";
import { addressOf, newComputer, numbersIn, onPage, phone } from "../reader.js";
import { openZip } from "../saving.js";
import { Answer, download, solutionTo } from "../student.js";

const onTheFace = (hour) => ((hour - 1) % 12) + 1;

/** Each takes the numbers in the question's opening, and gives its answers. A pair is a point. */
const workings = {
  "level-rope": ([down]) => [onTheFace(down + 3), onTheFace(down + 6), "none"],
  "find-d": ([, , bx, by, gx, gy]) => {
    const share = (bx * gy - by * gx) / (bx * bx + by * by);
    return [[bx - share * by, by + share * bx], share.toPrecision(3)];
  },
  "pinball-third-peak": ([p, q, height]) => [height * (p / q) ** 2, height * (p / q) ** 6, "just as high"],
  "pinball-free-flight": ([, , vx, vy, , g, t]) => [`${vx} ${vy + g * t}`, [vx * t, vy * t + (g * t * t) / 2]],
};

async function doQuestion(page, name) {
  const question = await Question.open(page, name);
  for (const isWrong of [true, false]) {
    const opening = await question.place.locator(".form p").first().textContent();
    const answers = workings[name](numbersIn(opening.replaceAll("−", "-")));
    for (const answer of answers.filter(Array.isArray)) await question.point(...answer.map(Math.round));
    const typed = answers.map((answer) => (Array.isArray(answer) ? undefined : `${answer}`));
    if (isWrong) typed[0] = name.includes("-d") || name.includes("flight") ? "(−7, 17)" : "17,5";
    await question.answer(...typed);
    assert.match(await question.check(), isWrong ? /Wrong\..*\s+The answer is/ : /Right\.\s+Another/);
    assert.equal(await question.isSolved(), !isWrong);
    if (process.env.SCREENSHOTS)
      await question.place.screenshot({ path: `${process.env.SCREENSHOTS}-${name}-${isWrong}.png` });
    if (isWrong) await question.another();
  }
}

async function doCode(page) {
  for (const name of await page.locator("[data-exercise]").evaluateAll((all) => all.map((it) => it.dataset.exercise))) {
    const answer = await Answer.open(page, name);
    assert.doesNotMatch(await answer.check(), /^passed/);
    assert.match(await answer.check(solutionTo(name, process.env.SOLUTIONS)), /^passed/);
  }
}

async function finish(goals) {
  if (process.env.SCREENSHOTS) await goals.place.screenshot({ path: `${process.env.SCREENSHOTS}-${goals.name}.png` });
  await goals.press(goals.button("Restore the book"));
  await goals.page.locator(".notice").getByText("Close").click();
  assert.ok(await goals.isSolved());
}

const progress = async (page) => (await page.locator("[data-exercises] .solved").allTextContents()).filter(Boolean);

for (const [where, device] of [
  ["at a desk", {}],
  ["on a phone", phone],
]) {
  onPage(`chapters 2 and 11 are done ${where}`, { url: "02-construction.html", ...device }, async (page) => {
    await doQuestion(page, "level-rope");
    let goals = await Goals.open(page, "hidden-gravity");
    await goals.openListing();
    await goals.attempt("{0.0, 200.0}", "{0.0, 0.0}", "0 of 2");
    await goals.attempt("{0.0, 0.0}", "{160.0, 120.0}", "1 of 2");
    assert.doesNotMatch(await page.locator("main").innerText(), /Move them apart|\?%|[-−]\d+ ulp/);
    await goals.attempt("120.0}", "320.0}", "All goals met");
    await finish(goals);
    await doCode(page);
    await doQuestion(page, "find-d");

    await page.goto(addressOf("11-coming-to-rest.html"));
    await doQuestion(page, "pinball-third-peak");
    await doCode(page);
    await doQuestion(page, "pinball-free-flight");
    goals = await Goals.open(page, "pinball-steep-slope");
    await goals.openListing();
    await goals.attempt("(30.0)", "(48.0)", "0 of 2");
    await goals.attempt("(48.0)", "(53.1)", "1 of 2");
    await goals.predict("faster");
    assert.match(await goals.attempt("10.0, 0.5", "10.0, 1.0", "All goals met"), /faster[^]*0\.800 of gravity/);
    await finish(goals);

    const done = await progress(page);
    assert.equal(done.length, 2);
    for (const count of done) assert.match(count, /(\d+)\sof\s\1$/);
    const zip = `${process.env.BATS_TEST_TMPDIR}/answers.zip`;
    await download(page, "Download my answers", zip);
    const elsewhere = await (await newComputer(device)).newPage();
    await elsewhere.goto(addressOf("11-coming-to-rest.html"));
    await openZip(elsewhere, zip);
    assert.deepEqual(await progress(elsewhere), done);
    assert.match(await (await Goals.open(elsewhere, "pinball-steep-slope")).text(), /You predicted: faster/);
  });
}
