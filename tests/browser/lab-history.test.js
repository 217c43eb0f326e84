// No work is lost. Run by lab-work.bats, in a copy of the fixture that it may change.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test as plainTest } from "node:test";
import { adding, MOST_CHARACTERS, MOST_OF_A_PIECE } from "../../book/lab/page/history.js";
import { assertAccessible, onPage } from "./reader.js";
import { dialog, goBackTo, historyOf, openZip, pressInDialog, visitBeforeTheWorkComes, zipOf } from "./saving.js";
import { Site } from "./site.js";
import { Answer, download, Listing, myWork } from "./student.js";

const url = "02-crossing.html";

plainTest("the history drops the oldest of the largest piece, at its two limits", () => {
  const kept = new Map();
  const keep = (key, text, at) => {
    for (const [name, version] of adding(kept, [{ key, value: { text }, at }])) {
      version ? kept.set(name.slice("history/".length), version) : kept.delete(name.slice("history/".length));
    }
  };
  const timesOf = (piece) => [...kept.values()].filter(({ key }) => key === piece).map(({ at }) => at);
  for (let at = 1; at <= MOST_OF_A_PIECE + 2; at++) keep("answer/small", `text ${at}`, at);
  assert.deepEqual([timesOf("answer/small").length, Math.min(...timesOf("answer/small"))], [MOST_OF_A_PIECE, 3]);
  for (let at = 101; at <= 106; at++) keep("answer/large", `${at}`.padEnd(MOST_CHARACTERS / 4), at);
  assert.deepEqual(timesOf("answer/large"), [104, 105, 106]);
  assert.equal(timesOf("answer/small").length, MOST_OF_A_PIECE);
});

onPage("work has a history", { url: "index.html" }, async (_, test) => {
  const site = await Site.withoutCompiler(test);
  const { page } = site;
  await site.computer.addInitScript(() => (StorageManager.prototype.persist = async () => (window.wasAsked = true)));
  await site.visit(url);
  const [aim, landing] = [await Answer.open(page, "aim"), await Answer.open(page, "landing")];

  await test.test("Start again in two exercises, and Restore in two listings, lose nothing", async () => {
    for (const answer of [aim, landing]) {
      await answer.write("// mine");
      await answer.button("Start again").click();
    }
    for (const old of ["30.0", "strokes < 10"]) {
      const listing = await Listing.edit(page, old);
      await listing.replace(old, `${old}0`);
      await listing.button("Restore").click();
    }
    await goBackTo(aim, "// mine");
    assert.equal(await aim.text(), "// mine");
    assert.deepEqual(await historyOf(landing), ["// mine"]);
    await (await myWork(page, "History")).click();
    await assertAccessible(page);
    await dialog(page).getByRole("combobox").selectOption({ label: "the listing “place the rower” of chapter 2" });
    assert.match(await dialog(page).locator("pre").textContent(), /\{30\.00, 0\.0\}/);
    await pressInDialog(page, "Close");
  });

  await test.test("a zip names what it would replace, and either choice keeps the other version", async () => {
    const asked = await openZip(page, zipOf("one.zip", { "answers/aim.c": "// one", "answers/landing.c": "// new" }));
    assert.match(asked, /would replace your work here in:Exercise 2\.3W/);
    await pressInDialog(page, "Use the zip’s");
    await openZip(page, zipOf("two.zip", { "answers/aim.c": "// two" }));
    await pressInDialog(page, "Keep what is here");
    assert.deepEqual([await aim.text(), await landing.text()], ["// one", "// new"]);
    assert.deepEqual((await historyOf(aim)).sort(), ["// mine", "// two"]);
  });

  await test.test("a zip opens in each shape that the grader takes", async () => {
    const inner = readFileSync(zipOf("inner.zip", { "answers/aim.c": "// 5" }));
    const shapes = [
      { "aim.c": "// 0" },
      { "answers 2/aim.c": "// 1", "__MACOSX/answers 2/._aim.c": "rubbish" },
      { "answers\\aim.c": "// 2" },
      { "Week 1/AIM.C.txt": "// 3" },
      { "aim.c": "// older", "aim (2).c": "// 4" },
      { "answers.zip": inner },
    ];
    for (const [n, files] of shapes.entries()) {
      await openZip(page, zipOf(`shape-${n}.zip`, files));
      await pressInDialog(page, "Use the zip’s");
      assert.equal(await aim.text(), `// ${n}`);
    }
  });

  await test.test("typing before the saved work has come writes over none of it", async () => {
    const letItCome = await visitBeforeTheWorkComes(site, url);
    await (await Answer.open(page, "aim")).write("// too soon");
    await (await Answer.open(page, "headway")).write("// new today");
    await letItCome();
    await page.getByText("Your saved work came late").waitFor();
    await site.visit(url);
    assert.equal(await (await Answer.open(page, "headway")).text(), "// new today");
    assert.equal(await (await Answer.open(page, "aim")).text(), "// 5");
    assert.ok((await historyOf(aim)).includes("// too soon"));
  });

  await test.test("the page asks to keep the work, and tells when it was last downloaded", async () => {
    assert.match(await aim.check(), /^not tested/);
    assert.ok(await page.evaluate(() => window.wasAsked));
    assert.match(await page.locator(".my-work").textContent(), /You have not downloaded it yet\. A private window/);
    await download(page, "Download my answers", "early.zip");
    await page.getByText(/You last downloaded it on .*\d/).waitFor();
  });

  await test.test("Finish clears nothing until it has seen all of the work in a file, and then all of it", async () => {
    await aim.write("// alice");
    await (await myWork(page, "Finish on this computer")).click();
    await dialog(page).locator("input").setInputFiles("early.zip");
    await page.getByText("early.zip lacks some of your work in Exercise 2.3").waitFor();
    const [file] = await Promise.all([page.waitForEvent("download"), pressInDialog(page, "Download my answers")]);
    await file.saveAs("alice.zip");
    await Promise.all([page.waitForEvent("load"), dialog(page).locator("input").setInputFiles("alice.zip")]);
    await page.getByText("Your work is cleared from this browser").waitFor();
    const isBlankForm = ([key, json]) => key.includes("/draft/") && JSON.parse(json).over === "";
    const left = await page.evaluate(() => Object.entries(localStorage));
    assert.deepEqual(
      left.filter((entry) => !isBlankForm(entry)),
      [],
    );

    await (await Answer.open(page, "landing")).write("// bob");
    await download(page, "Download my answers", "bob.zip");
    assert.doesNotMatch(execSync("bsdtar -xOf bob.zip").toString(), /alice|mine/);
    await openZip(page, "alice.zip");
    await pressInDialog(page, "Use the zip’s");
    assert.ok((await historyOf(await Answer.open(page, "aim"))).includes("// too soon"));
  });

  await test.test("in a frame that blocks downloads, the risk is told and the work can be copied", async () => {
    const frame = `<iframe sandbox="allow-scripts allow-same-origin" src="${url}" width="1100" height="700"></iframe>`;
    site.pages.set("/site.html", `<link rel="icon" href="data:,">${frame}`);
    site.computer.removeAllListeners("console"); // the browser logs the download that it blocks
    await site.visit("site.html");
    const book = page.frameLocator("iframe").first();
    await book.locator(".my-work summary").click();
    await book.locator(".my-work .at-risk, .my-work .small", { hasText: "inside another page" }).waitFor();
    await book.locator(".my-work").getByRole("button", { name: "Download my answers" }).click();
    await book.getByRole("button", { name: "No, show my work as text" }).click();
    assert.match(await book.getByLabel("Your work", { exact: true }).inputValue(), /Exercise 2\.3\n\/\/ alice\n/);
  });
});
