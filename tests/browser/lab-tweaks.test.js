// Editing and running the listings. Run by lab.bats, in a copy of the fixture that it may change.
// Steps share a page where they can, since the compiler is slow to load.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { addressOf, assertAccessible, LiveFigure, onPage } from "./reader.js";
import { DESKTOP, PHONE } from "./screen.js";
import { banner, download, Listing, myWork, published, reportOn, restoreTheBook, tweak, valuesOn } from "./student.js";
import { inTerminal } from "./terminal.js";

const crossing = { url: "02-crossing.html" };
const boat = { url: "03-boat.html" };
const sh = (command) => execSync(command, { stdio: "pipe" }).toString();
const isStale = async (page) => (await page.locator("html.stale").count()) === 1;

/** Gives the parts of the lab that the page asks for from now on. */
function partsLoadedBy(page) {
  const parts = [];
  page.on("request", (request) => parts.push(request.url().split("/").pop()));
  return (pattern) => parts.filter((part) => pattern.test(part));
}

/** The page's maths library may differ from the terminal's in the last digits. */
const portable = (values) => values.map((text) => text.replace(/\d+\.\d{10,}/g, (x) => Number(x).toFixed(9)));

onPage("a worked example is edited", crossing, async (page, test) => {
  await test.test("an edit shows what make try and make html would, and Restore undoes it", async () => {
    const picture = async () => page.locator("#fig-crossing .live:not([aria-busy]) svg").innerHTML();
    const [printed, drawn] = [await valuesOn(page), await picture()];
    const listing = await Listing.edit(page, "vec2 current = {30.0");
    await listing.replace("vec2 current = {30.0,", "// a line more\nvec2 current = {90.0,");
    assert.match(await banner(page).textContent(), /Not yet run/);
    assert.ok(await isStale(page));
    const report = await listing.run();
    assert.ok(!(await isStale(page)));
    assert.match(report, /L2\.2, line 3: track {2}\(30\.0, 40\.0\) -> \(90\.0, 40\.0\)/);
    assert.equal(await published(page, "note-5").getAttribute("data-was"), "0.9272952180016122");
    assert.notEqual(await picture(), drawn);
    assert.equal(await page.locator("#tbl-landings .changed").count(), 6);
    await assertAccessible(page);

    const terminal = await inTerminal(page, "02-crossing.nw");
    assert.equal(report.split("\n")[0], terminal.report.trim().split("\n").at(-1));
    assert.deepEqual(portable(await valuesOn(page)), portable(await terminal.texts(crossing.url)));
    const cells = "#tbl-landings td";
    assert.deepEqual(await page.locator(cells).allTextContents(), await terminal.texts(crossing.url, cells));

    await listing.button("Restore").click();
    await banner(page).waitFor({ state: "hidden" });
    assert.deepEqual(await valuesOn(page), printed);
    assert.equal(await picture(), drawn);
    await page.getByRole("button", { name: "Undo", exact: true }).click();
    assert.equal((await reportOn(page)).match(/\d+ values moved/)[0], report.match(/\d+ values moved/)[0]);
    await restoreTheBook(page);
  });

  await test.test("a mistake is explained at its line, at the foot of either window", async () => {
    const listing = await Listing.edit(page, "vec2 c = vec2_add(b, current)");
    const text = await listing.text();
    for (const [size, line, explanation] of [
      [PHONE, "vec2 q = b - a;", /cannot subtract vectors/],
      [DESKTOP, "vec2 *none = 0; a.x = none->x;", /crashed: a bad pointer/],
    ]) {
      await page.setViewportSize(size);
      await listing.write(`${line}\n${text}`);
      await listing.scrollToTheFoot();
      assert.match(await listing.run(), /^It does not run\. L2\.2, line 1/);
      assert.match((await listing.messages()).join(" "), explanation);
      assert.ok(await isStale(page));
    }
    await restoreTheBook(page);
  });

  await test.test("a drag and an edit of one listing both hold, in either order", async () => {
    const stroke = published(page, "note-2");
    await (await LiveFigure.find(page, "crossing")).nudge("b", 20, 0);
    const listing = await tweak(page, "vec2 a = {200.0, 100.0};", "vec2 a = {190.0, 100.0};");
    assert.equal(await stroke.textContent(), "(12.0, 40.0)");
    await (await LiveFigure.find(page, "crossing")).nudge("b", 0, -10);
    await stroke.getByText("(12.0, 39.0)").waitFor();
    assert.match(await listing.text(), /a = \{190\.0, 100\.0\};\nvec2 b = \{202\.0, 139\.0\};/);
    await page.reload();
    await reportOn(page);
    assert.equal(await stroke.textContent(), "(12.0, 39.0)");
    assert.match(await listing.text(), /b = \{202\.0, 139\.0\}/);
  });
});

onPage("a drag edits its listing, moves all that uses it, and loads no compiler", crossing, async (page) => {
  const loaded = partsLoadedBy(page);
  await (await LiveFigure.find(page, "crossing")).nudge("b", -30, 25);
  await page.reload();
  await banner(page).waitFor();
  assert.match(await page.locator("#L2x1 pre").textContent(), /vec2 b = \{197\.0, 142\.5\};/);
  assert.equal(await page.locator("#fig-drift .own-inputs").count(), 1);
  assert.deepEqual(loaded(/compiler|workshop/), []);
  assert.notDeepEqual(loaded(/live\.js/), []);

  const terminal = await inTerminal(page, "02-crossing.nw");
  for (const url of [crossing.url, boat.url]) {
    await page.goto(addressOf(url));
    await banner(page).waitFor();
    assert.deepEqual(portable(await valuesOn(page)), portable(await terminal.texts(url)), url);
  }
});

onPage("the library is edited", boat, async (page, test) => {
  await test.test("typing the book's point back puts the figure back too", async () => {
    const figure = await LiveFigure.find(page, "mooring");
    const printed = await figure.drawing();
    await figure.nudge("ferry", -20, 0);
    assert.notEqual(await figure.drawing(), printed);
    await (await Listing.edit(page, "vec2 post = {")).replace("240.0", "260.0");
    await banner(page).waitFor({ state: "hidden" });
    assert.equal(await figure.drawing(), printed);
  });

  await test.test("a formula follows, and a new mark gets its value", async () => {
    await page.getByRole("button", { name: /Show the answer/ }).click();
    const listing = await Listing.edit(page, "reach * 3e-7");
    await listing.replace("3e-7", "3e-6");
    await listing.write(`${await listing.text()}\nreach / 8.0;  // =>`);
    await listing.run();
    assert.equal(await page.locator("[data-tex].changed annotation").textContent(), "3.0 \\times 10^{-4}");
    const moved = await listing.place.locator(".now").evaluateAll((all) => all.map(({ dataset }) => dataset.text));
    assert.deepEqual(moved, ["about 3.0e-4", "12.5"]);
    await restoreTheBook(page);
  });

  await test.test("an edit reaches the simulator and the laws", async () => {
    const { report } = await tweak(page, "vec2_sub(current, b.velocity)", "vec2_sub(b.velocity, current)");
    assert.match(report, /of \d+ laws broke[^]*broke on trial \d+[^]*inputs +drag = 0\.\d+\n +current = \(/);
    const figure = await LiveFigure.find(page, "pond");
    await figure.press("s");
    await figure.root.getByText("(99.88, 295.00)").waitFor();
    const terminal = await inTerminal(page, "03-boat.nw");
    assert.equal(report.match(/\d+ of \d+ laws/)[0], terminal.report.match(/\d+ of \d+ laws/)[0]);
  });

  await test.test("and other chapters, but only those that use it load the compiler", async () => {
    await page.goto(addressOf("04-harbour.html"));
    await reportOn(page);
    assert.match(await banner(page).textContent(), /Your edit of listing L3\.2 is in force/);
    assert.equal(await page.locator(".value.changed").count(), 1);

    const loaded = partsLoadedBy(page);
    await page.goto(addressOf("01-arrows.html"));
    await page.locator(".banner .loading").waitFor({ state: "attached" }); // the edits have been looked at
    await banner(page).waitFor({ state: "hidden" });
    assert.deepEqual(loaded(/compiler/), []);
    await (await myWork(page, "Restore the whole book")).click();
    await page.goto(addressOf("04-harbour.html"));
    await page.locator(".my-work").getByText("You have solved").waitFor({ state: "attached" }); // the work is read
    assert.ok(await banner(page).isHidden());
  });
});

onPage("a simulator's endless loop is stopped, and again after a reload", { url: "90-support.html" }, async (page) => {
  await (await Listing.edit(page, "if (rows)")).replace("if (rows)", "while (due)");
  for (const load of [() => page.goto(addressOf(boat.url)), () => page.reload()]) {
    await load();
    await reportOn(page);
    const figure = await LiveFigure.find(page, "pond");
    await figure.press("p");
    await figure.root.getByText(/LA\.\d+, line 3: the code was stopped/).waitFor();
    await figure.root.getByRole("button", { name: "Play" }).waitFor();
    await page.waitForTimeout(300);
    assert.match(await figure.note(), /the code was stopped/, "the note stays");
    await figure.control("flow").fill("0");
    await figure.root.getByText("The water is still.").waitFor();
  }
});

onPage("edits outlast a rebuilt book, whatever became of their listings", crossing, async (page) => {
  for (const [old, fresh] of [
    ["{30.0, 0.0}", "{39.0, 0.0}"],
    ["strokes < 10", "strokes < 12"],
    ["track.x > 0.0", "track.x > 1.0"],
  ]) {
    await (await Listing.edit(page, old)).replace(old, fresh);
  }
  const rebuilt = readFileSync("chapters/02-crossing.nw", "utf8")
    .replace("## Two arrows", "More words.\n\n<<place the rower>>=\n// a namesake\n@\n\n## Two arrows")
    .replace("vec2 rower = a;", "vec2 rower = a;  // at the bank")
    .replace("double degrees", "const double degrees")
    .replaceAll("find the slant", "find the angle");
  writeFileSync("chapters/02-crossing.nw", rebuilt);
  sh("make -s html");
  await page.reload();
  await page.getByText(/no longer has the listing “find the slant/).waitFor();
  assert.match(await reportOn(page), /L2\.3, line 2: c {2}\(230\.0, 140\.0\) -> \(239\.0, 140\.0\)/);
  assert.equal(await page.getByText("The book has changed this listing").filter({ visible: true }).count(), 1);
  await download(page, "Download my answers", "work.zip");
  assert.match(sh("bsdtar -xOf work.zip chapters/old-edit-1.txt"), /track\.x > 1\.0/);
});
