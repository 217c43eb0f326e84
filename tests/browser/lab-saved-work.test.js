// The reader's saved work. Run by lab-work.bats, in a copy of the fixture that it may change.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { addressOf, LiveFigure, newComputer, onPage } from "./reader.js";
import { openZip, pressInDialog, zipOf } from "./saving.js";
import { Answer, download, Listing, myWork, published, reportOn, solutionTo } from "./student.js";

const crossing = { url: "02-crossing.html" };
const sh = (command) => execSync(command, { stdio: "pipe" }).toString();

onPage("answers are kept", crossing, async (page, test) => {
  await test.test("neither Ctrl+Z nor a second Start again loses one", async () => {
    await (await Answer.open(page, "aim")).write("// mine");
    await page.reload();
    const answer = await Answer.open(page, "aim");
    await answer.code.press("Control+z");
    assert.equal(await answer.text(), "// mine");
    await answer.button("Start again").dblclick();
    assert.match(await answer.text(), /return track;/);
    await page.getByRole("button", { name: "Undo", exact: true }).click();
    assert.equal(await answer.text(), "// mine");
  });

  await test.test("a file that is not the reader's work is refused, and a terminal's answers open", async () => {
    const answer = await Answer.open(page, "aim");
    writeFileSync("text.zip", "not a zip");
    for (const [zip, cause] of [
      ["text.zip", /not a zip/],
      [zipOf("other.zip", { "essay.txt": "words" }), /holds no answers/],
      [zipOf("broken.zip", { "work.json": "{" }), /work\.json is damaged/],
      [zipOf("odd.zip", { "work.json": '{"work": {"point/a": {"x": "far"}}}' }), /damaged entry, point\/a/],
      [zipOf("newer.zip", { "work.json": '{"format": 2}' }), /newer edition/],
      [zipOf("large.zip", { "answers/aim.c": " ".repeat(2 << 20) }), /aim\.c is over the limit of 1 MiB/],
    ]) {
      assert.match(await openZip(page, zip), cause);
      assert.equal(await answer.text(), "// mine");
    }
    const fromWindows = `\uFEFF${readFileSync("chapters/solutions/aim.nw", "utf8").replaceAll("\n", "\r\n")}`;
    await openZip(page, zipOf("terminal.zip", { "answers/aim.nw": fromWindows }));
    await pressInDialog(page, "Use the zip’s");
    assert.match(await answer.check(), /^passed/);
  });

  await test.test("two tabs share them, and their download is graded", async () => {
    const other = await page.context().newPage();
    await other.goto(addressOf(crossing.url));
    const landing = await Answer.open(other, "landing");
    await landing.paste(`${await landing.text()}int θ_attempted;`);
    await page.bringToFront();
    assert.match(await (await Answer.open(page, "aim")).check(`${solutionTo("aim")}// again\n`), /^passed/);
    await (await Listing.edit(page, "{30.0, 0.0}")).replace("{30.0, 0.0}", "{90.0, 0.0}");
    await (await Answer.open(other, "aim")).code.getByText("// again").waitFor();
    await other.close();
    await page.goto(addressOf("index.html"));
    await page.locator(".full-contents").getByText("✓ 1 of 6").waitFor();

    mkdirSync("class");
    await download(page, "Download my answers", "class/ada.zip");
    sh("make -s grade CLASS=class CHAPTER=2");
    assert.match(readFileSync("class/grades.csv", "utf8"), /^"?ada"?,0,1,0,1\s*$/m);
  });
});

onPage("work comes from elsewhere", crossing, async (page, test) => {
  await test.test("the download opens on another computer, and that can be undone", async () => {
    const draft = await Answer.open(page, "aim");
    assert.match(await draft.text(), /return track;/, "nothing is saved here");
    await draft.write("// a draft");
    await (await LiveFigure.find(page, "crossing")).nudge("b", 10, 0);
    assert.match(await openZip(page, "class/ada.zip"), /would replace your work here in:Exercise 2\.3the point b of/);
    await pressInDialog(page, "Use the zip’s");
    assert.equal(await draft.text(), `${solutionTo("aim")}// again\n`);
    assert.match(await (await Answer.open(page, "landing")).text(), /θ_attempted/);
    await reportOn(page);
    assert.equal(await published(page, "note-3").textContent(), "(290.0, 140.0)");
    await (await myWork(page, "Undo opening ada.zip")).click();
    assert.equal(await draft.text(), "// a draft");
  });

  await test.test("work that is stored in the first format opens", async () => {
    const file = "chapters/02-crossing.nw";
    const text = "double speed = 7.0;";
    const work = {
      "answer/aim": { text: "// stored", passed: true, hints: 2 },
      "point/02-crossing/crossing/b": { x: 210, y: 140, file },
      [`listing/${file}/find the speed/1`]: { was: "?", text, file, name: "find the speed" },
    };
    await page.evaluate((entries) => {
      localStorage.clear();
      for (const [key, value] of entries) localStorage.setItem(`paper-boats/1/${key}`, JSON.stringify(value));
    }, Object.entries(work));
    await page.reload();
    await reportOn(page);
    assert.equal(await published(page, "note-2").textContent(), "(10.0, 40.0)");
    assert.equal(await page.locator(".listing .cm-line").textContent(), text);
    assert.equal(await (await Answer.open(page, "aim")).text(), "// stored");
  });
});

onPage("a browser that refuses storage is told of, and the work can be downloaded", { url: "index.html" }, async () => {
  const computer = await newComputer();
  await computer.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  const page = await computer.newPage();
  await page.goto(addressOf(crossing.url));
  const answer = await Answer.open(page, "aim");
  await answer.write("// unsaved");
  await answer.place.getByText("not saving your work").waitFor();
  await download(page, "Download my answers", "unsaved.zip");
  assert.equal(sh("bsdtar -xOf unsaved.zip answers/aim.c"), "// unsaved");
  await computer.close();
});
