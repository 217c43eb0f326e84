// Checking an answer in the page. Run by lab-exercises.bats, on the fixture.
import assert from "node:assert/strict";
import { assertAccessible, onPage } from "./reader.js";
import { DESKTOP, PHONE } from "./screen.js";
import { Site } from "./site.js";
import { Answer, solutionTo } from "./student.js";

onPage("an exercise is done from a plain web server", { url: "index.html" }, async (_, test) => {
  const site = await Site.open(test);
  const { page } = site;
  await site.visit("01-arrows.html");
  const answer = await Answer.open(page, "midway");

  await test.test("the compiler comes when it is needed, and a part that fails is asked for again", async () => {
    assert.deepEqual(
      site.asked.filter((path) => path.includes("compiler")),
      [],
    );
    site.isLost = (path) => path.includes("compiler-3");
    await answer.replace("return a;", "return b;");
    assert.match(await answer.check(), /compiler-3\.js did not load/);
    site.isLost = () => false;
    const [verdict] = await Promise.all([answer.check(), answer.place.getByText("Loading the compiler").waitFor()]);
    assert.match(verdict, /^wrong: /);
    assert.doesNotMatch(await answer.place.innerText(), /make exercise|answers\//);
  });

  await test.test("a wrong answer gets its diagnosis, its printing and its picture", async () => {
    await page.setViewportSize(PHONE);
    await answer.replace("return b;", 'printf("<i>%g</i>\\n", a.x);\n    return vec2_add(a, b);');
    await answer.replace("\n\n", '\nint main(void) { printf("mine\\n"); }\n');
    await answer.scrollToTheFoot();
    assert.match(await answer.check(), /printed {3}<i>70<\/i>\n {2}checking[^]*that is the sum of the ends/);
    const labels = await answer.place.locator("svg text").allTextContents();
    assert.deepEqual(labels.filter((label) => /yours|expected/.test(label)).sort(), ["expected", "yours"]);
    const [all, byMain] = await answer.place.locator(".printout pre").allTextContents();
    assert.equal(all.split("\n").length, 200);
    assert.equal(byMain, "mine\n");
  });

  await test.test("hints come one at a time, and in view", async () => {
    for (const number of [1, 2, 3, 3]) {
      await answer.button("Hint").evaluate((button) => button.scrollIntoView({ block: "end" }));
      await answer.hint(number);
    }
    const hints = await answer.place.locator(".hints strong").allTextContents();
    assert.deepEqual(hints, ["Hint 1 of 3.", "Hint 2 of 3.", "Hint 3 of 3."]);
  });

  await test.test("a slip is explained at its line", async () => {
    await page.setViewportSize(DESKTOP);
    await answer.replace("vec2_add(a, b)", "a + b");
    await answer.scrollToTheFoot();
    assert.match(await answer.check(), /^does not compile/);
    assert.match((await answer.messages()).join(" "), /cannot add vectors/);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      await assertAccessible(page);
    }
  });

  await test.test("a solved exercise stays solved, after an edit that is undone too", async () => {
    const tick = answer.place.locator(".solved", { hasText: "Solved" });
    assert.match(await answer.check(solutionTo("midway")), /^passed/);
    await page.keyboard.type("x");
    await tick.waitFor({ state: "detached" });
    await page.keyboard.press("Backspace");
    await tick.waitFor();
    await page.reload();
    await tick.waitFor();
  });
});
