// A teacher marks a class with only a browser, and make grade agrees. Run by marking-desk.bats, in a copy.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { addressOf, newComputer, onPage } from "./reader.js";
import { saveFrom, zipOf } from "./saving.js";
import { solutionTo } from "./student.js";

const url = "marking.html";
const [landing, aim] = ["landing", "aim"].map((name) => solutionTo(name));
const aimThat = (body) => aim.replace(/return .*;/, body);
const SKETCH = `#include "sketch.h"\nvoid setup(void) {}\nvoid frame(void) { paint_background(0xFF0000); }\n`;
const TIRES = "static int calls; return ++calls > 200 ? track : vec2_sub(track, current);";
const MARKUP = "<img src=x onerror=alert(1)>";

const grade = (...words) => execFileSync("make", ["-s", "grade", ...words], { encoding: "utf8" });
const textOf = (path) => readFileSync(path, "utf8");

function moodleDownload(name, works) {
  const files = works.flatMap(([student, id, own]) =>
    Object.entries(own).map(([file, text]) => [`${student}_${id}_assignsubmission_file/${file}`, text]),
  );
  return zipOf(name, Object.fromEntries(files));
}

function thirtyStudents() {
  const inZip = readFileSync(zipOf("inner.zip", { "answers/landing.c": landing, "sketches/red.c": SKETCH }));
  return [
    ["Ada", 1, { "landing.c": landing, "aim.c": aimThat("return vec2_sub(current, track);") }],
    ["Bo", 2, { "landing.c": landing, "aim.c": aimThat("for (;;) {}") }],
    ["Cy", 3, { "answers.zip": inZip, "aim.c": aimThat(TIRES) }],
    ["Di", 4, { "mine.c": aim }],
    [MARKUP, 5, { "aim.c": aimThat(`return trak; // ${MARKUP}`) }],
    ["Sam Lee", 6, { "aim.c": aimThat("return track;"), "notes.pdf": "%PDF" }],
    ...Array.from({ length: 24 }, (_, i) => [
      `=山田 ${i}`,
      100 + i,
      { "landing.c": landing, "aim.c": `${aim}// ${i % 3}\n` },
    ]),
  ];
}

const cellOf = (page, student, column) => page.getByRole("button", { name: `${student}, ${column}:` });
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const saved = (page, name, path) => saveFrom(page.getByRole("button", { name: `Save ${name}` }), path);

async function drop(page, path, words) {
  await page.locator('.drop input[accept=".zip"]').setInputFiles(path);
  await page.getByText(words).waitFor();
}

async function mark(page, ...labels) {
  for (const label of labels) await page.getByLabel(label).check();
  await press(page, "Mark");
  await page.getByText(/^Marked \d+ students/).waitFor();
}

onPage("a Moodle class is marked, changed, added to, saved and resumed", { url }, async (page, test) => {
  const view = page.locator(".answer-view");
  const exercises = ["NAME=landing aim"];

  await test.test("the marks are make grade's, and a hang costs one point", async () => {
    await drop(page, moodleDownload("week.zip", thirtyStudents()), "30 students, from Moodle.");
    await mark(page, "2.2 landing", "2.3 aim");
    assert.equal(await cellOf(page, "Bo", "total").textContent(), "1");
    assert.match(
      await page.locator(".summary").innerText(),
      /Di: mine\.c is not named[^]*1 × aim: too slow[^]*printed solution/,
    );
    await page.getByText("aim passes the known trials, but fails fresh ones: Cy.").waitFor();
    grade("CLASS=week.zip", ...exercises);
    for (const file of ["grades.csv", "moodle.csv"]) {
      await saved(page, file, `page-${file}`);
      assert.equal(textOf(`page-${file}`), textOf(`week/${file}`));
    }
  });

  await test.test("a cell shows the work as text, and marks are typed by keyboard", async () => {
    await cellOf(page, MARKUP, "landing").focus();
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Enter");
    assert.match(await view.innerText(), /return trak; \/\/ <img src=x[^]*Does not compile/);
    assert.equal(await page.locator("main img").count(), 0);
    await page.keyboard.press("Escape");
    await cellOf(page, "Ada", "aim").click();
    assert.match(await view.locator(".report svg").textContent(), /yours/);
    await page.keyboard.type("5");
    assert.match(await view.locator(".problem").textContent(), /above the 1 that it is worth/);
    await page.keyboard.press("Backspace");
    await page.keyboard.type("0,5");
    await page.keyboard.press("Tab");
    await page.keyboard.type("Nearly. Swap the two.");
    await page.keyboard.press("Control+Enter");
    assert.match(await view.locator("h2").textContent(), /^Bo: Exercise 2\.3/);
    for (const column of ["aim", "landing"]) {
      await press(page, "Next that waits");
      assert.match(await view.locator("h2").textContent(), RegExp(`^Di: .*${column}`));
      await page.keyboard.type(column === "aim" ? "1" : "0");
    }
    await press(page, "Open mine.c");
    await view.getByText("vec2_sub(track, current)").waitFor();
    await page.keyboard.press("Escape");
    await cellOf(page, "Sam Lee", "aim").click();
    await page.keyboard.type("0.25");
    await page.keyboard.press("Escape");
    await page.getByText("These need you").waitFor({ state: "detached" });
  });

  await test.test("a sketch is played", async () => {
    await cellOf(page, "Cy", "total").click();
    await press(page, "Play red.c");
    await page.waitForFunction(() => {
      const canvas = document.querySelector(".answer-view canvas");
      const copy = new OffscreenCanvas(1, 1).getContext("2d");
      if (canvas?.width) copy.drawImage(canvas, 0, 0, 1, 1);
      return `${copy.getImageData(0, 0, 1, 1).data}` === "255,0,0,255";
    });
    await press(page, "Close");
  });

  await test.test("a late download keeps the edits, and the marking goes on elsewhere", async () => {
    const late = [
      ["Bo", 2, { "landing.c": landing, "aim.c": aim }],
      ["Sam Lee", 7, { "aim.c": aim }],
    ];
    await drop(page, zipOf("other.zip", { "ada_1_9_aim.c": aim }), "that is from Canvas, so it was not added");
    await drop(page, moodleDownload("late.zip", late), "It replaces the work of Bo.");
    await press(page, "Add it");
    await page.getByText("Marked 31 students.").waitFor();
    await page.getByLabel("maximum").fill("100");
    await saved(page, "moodle.csv", "page-moodle.csv");
    const sheet = textOf("page-moodle.csv");
    for (const row of ['1,"Ada",75,', '2,"Bo",100,', '4,"Di",50,', '6,"Sam Lee (6)",12.5,', '7,"Sam Lee (7)",50,'])
      assert.ok(sheet.includes(`Participant ${row}`), `${row} in ${sheet}`);
    await saved(page, "feedback.zip", "feedback.zip");
    const adas = execFileSync("bsdtar", ["-xOf", "feedback.zip", "Ada_1_*"], { encoding: "utf8" });
    assert.match(adas, /<svg[^]*Your teacher says of aim: Nearly\. Swap the two\./);
    await saved(page, "the marking", "marking.zip");

    grade("CLASS=marking.zip", "OUT_OF=100", ...exercises);
    assert.equal(textOf("marking/moodle.csv"), sheet);
    assert.match(textOf("marking/Ada.feedback.txt"), /Swap the two/);
    const elsewhere = await (await newComputer()).newPage();
    await elsewhere.goto(addressOf(url));
    await drop(elsewhere, "marking.zip", "Marked 31 students.");
    await saved(elsewhere, "moodle.csv", "again.csv");
    assert.equal(textOf("again.csv"), sheet);
    await drop(elsewhere, "marking.zip", "A marking is open already");
  });
});

onPage("a Canvas class with a prediction gets the same files, also from a graded folder", { url }, async (page) => {
  const blank = execFileSync("build/questions/ask", ["blank", "drift", "seed=5"], { encoding: "utf8" });
  const form = blank.split("\t").at(-1).replaceAll("\\n", "\n");
  const download = zipOf("submissions.zip", {
    "kingada_11_900_aim.c": aimThat("return track;"),
    "kingada_11_950_aim-1.c": aim,
    "bo_LATE_12_99_drift.txt": `${form}answer 1 = 9 9\nanswer 2 = 9\nanswer 3 = a\n`,
    "anon_Ab3xZ_77_aim.c": aim,
  });
  await drop(page, zipOf("empty.zip", { "notes.txt": "" }), "That holds no student’s folder");
  await drop(page, download, "3 students, from Canvas.");
  await mark(page, "2.3 aim", "2.5 drift");
  grade("CLASS=submissions.zip", "NAME=aim drift");
  for (const file of ["grades.csv", "canvas.csv"]) {
    await saved(page, file, `page-${file}`);
    assert.equal(textOf(`page-${file}`), textOf(`submissions/${file}`));
  }

  execFileSync("sed", ["-i", 's/^"bo",0/"bo",0.5/', "submissions/grades.csv"]);
  await page.reload();
  await page.locator(".drop input[webkitdirectory]").setInputFiles("submissions");
  await page.getByText("Now drop the download").waitFor();
  await drop(page, download, "Marked 3 students.");
  assert.equal(await cellOf(page, "bo", "aim").textContent(), "0.5 ✎");
});
