// Questions, goals and written answers in the fixture's pages. Run by lab-exercises.bats.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { Form, Goals, Question } from "./forms.js";
import { addressOf, newComputer, onPage, phone } from "./reader.js";
import { goBackTo, historyOf, openZip } from "./saving.js";
import { download } from "./student.js";

const url = "02-crossing.html";

async function numbersOf(question) {
  const [, down, right] = /stroke \(0, (\d)\), in the current \((-?\d), 0\)/.exec(await question.text());
  return [Number(right), Number(down)];
}

async function answerRightly(question) {
  const [right, down] = await numbersOf(question);
  await question.point(right, down);
  await question.answer(undefined, `${right / 2}`.replace(".", ","), "no");
}

onPage("a wrong answer is named and drawn, and new numbers earn the tick", { url, ...phone }, async (page) => {
  let question = await Question.open(page, "drift");
  const [right, down] = await numbersOf(question);
  assert.notDeepEqual([right, down], [3, 4], "the printed numbers have their answer in the book");

  await question.answer("no idea", `${right}`, "no");
  assert.match(await question.check(), /Write a vector as two numbers[^]*these numbers still count/);
  assert.doesNotMatch(await question.text(), /whole stroke/);
  await question.point(0, down);
  const verdict = await question.check();
  assert.match(verdict, new RegExp(`forgot the current\\.\\s+The answer is \\(${right}, ${down}\\)`));
  assert.match(verdict, /That is a whole stroke[^]*1 of 3 parts right/);
  assert.equal(await question.place.locator(".report svg", { hasText: "yours" }).count(), 2);

  await page.reload();
  question = await Question.open(page, "drift");
  assert.match(await question.text(), /1 of 3 parts right/);
  assert.equal(await question.button("Check").count(), 0);

  await question.another();
  assert.notDeepEqual(await numbersOf(question), [right, down]);
  await answerRightly(question);
  assert.match(await question.check(), /Right\.\s+Another/);
  assert.ok(await question.isSolved());

  await question.another();
  await question.answer("(9, 9)", "9", "yes");
  assert.match(await question.check(), /Wrong\. Your tick stands/);
  assert.ok(await question.isSolved());
});

onPage("a finger drags the point, and elsewhere on the paper it only scrolls", { url, ...phone }, async (page) => {
  const question = await Question.open(page, "drift");
  const answer = question.part(1).getByRole("textbox");
  await question.point(0, 2);
  const session = await page.context().newCDPSession(page);
  const swipe = async (right, down) => {
    const marker = await question.place.locator(".marker").boundingBox();
    const [x, y] = [marker.x + marker.width / 2 + right, marker.y + marker.height / 2];
    for (let i = 0; i <= 8; i++) {
      const touchPoints = [{ x, y: y + (down * i) / 8 }];
      await session.send("Input.dispatchTouchEvent", { type: i ? "touchMove" : "touchStart", touchPoints });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  await swipe(0, 150);
  assert.equal(await answer.inputValue(), "(0, 6)");
  await swipe(80, -80);
  assert.equal(await answer.inputValue(), "(0, 6)");
});

onPage("History brings back what was typed before Another", { url }, async (page) => {
  const question = await Question.open(page, "drift");
  const numbers = await numbersOf(question);
  await question.answer("(7, 7)");
  await question.button("Another").click();
  await page.waitForFunction(() => document.querySelector(".form input").value === "");
  await goBackTo(question, (await historyOf(question))[0]);
  await page.waitForFunction(() => document.querySelector(".form input").value === "(7, 7)");
  assert.deepEqual(await numbersOf(question), numbers);
});

onPage("History does not bring back numbers whose answer was shown", { url }, async (page) => {
  const question = await Question.open(page, "drift");
  await question.answer("(8, 8)", "8", "yes");
  await page.reload();
  await Question.open(page, "drift");
  await question.answer("(9, 9)");
  await question.check();
  await goBackTo(
    question,
    (await historyOf(question)).find((form) => form.includes("(8, 8)")),
  );
  await question.button("Check").waitFor();
  await answerRightly(question);
  assert.match(await question.check(), /Right, but the answer had been shown/);
  assert.ok(!(await question.isSolved()));
});

onPage("all three kinds are counted, downloaded and restored, and a terminal agrees", { url }, async (page) => {
  const goals = await Goals.open(page, "standstill");
  await goals.openListing();
  assert.match(await goals.attempt("{30.0, 0.0}", "{0.0, -30.0}", "0 of 2"), /Her speed is 10\./);
  assert.match(await page.evaluate(() => localStorage["paper-boats/1/answer/standstill"]), /edit 1 = .*-30\.0/);
  assert.match(await goals.attempt("-30.0", "-40.0", "1 of 2"), /Her speed is 0\./);
  assert.doesNotMatch(await goals.attempt("-40.0", "40.0", "Not yet"), /She goes at/);
  await goals.predict("twice as fast");
  assert.ok(!(await goals.isSolved()), "the run came before the prediction");
  assert.match(await goals.attempt("0.0, 40.0}", "0, 40}", "All goals met"), /twice as fast[^]*She goes at 80\./);
  await goals.press(goals.button("Restore the book"));
  await page.locator(".gap").waitFor({ state: "detached" });
  assert.ok(await goals.isSolved());

  const question = await Question.open(page, "drift");
  await answerRightly(question);
  await question.check();
  await question.type(question.place.getByRole("textbox", { name: "Why?" }), "I added them.\n# <b>seed = 1");
  const written = await Form.open(page, "still-water");
  await written.type(written.place.getByRole("textbox"), "As fast as she rows.");
  assert.match(await page.locator('[aria-current="page"] .solved').textContent(), /3\sof\s6/);

  const folder = process.env.BATS_TEST_TMPDIR;
  await download(page, "Download my answers", `${folder}/answers.zip`);
  execFileSync("unzip", ["-q", "answers.zip"], { cwd: folder });
  const outcomeOf = (name) =>
    /outcome\t(\w+)/.exec(
      execFileSync("build/questions/ask", ["check", name, `form=${folder}/answers/${name}.txt`]),
    )[1];
  assert.deepEqual(["drift", "standstill", "still-water"].map(outcomeOf), ["passed", "passed", "written"]);

  const elsewhere = await (await newComputer()).newPage();
  await elsewhere.goto(addressOf(url));
  await openZip(elsewhere, `${folder}/answers.zip`);
  assert.match(await elsewhere.locator('[aria-current="page"] .solved').textContent(), /3\sof\s6/);
  const restored = await Question.open(elsewhere, "drift");
  assert.deepEqual(await numbersOf(restored), await numbersOf(question));
  assert.equal(
    await restored.place.getByRole("textbox", { name: "Why?" }).inputValue(),
    "I added them.\n# <b>seed = 1",
  );
  assert.match(await (await Goals.open(elsewhere, "standstill")).place.textContent(), /current = \{0\.0, -40\.0\}/);
});
