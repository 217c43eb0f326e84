// The sketchbook. Run by sketchbook.bats, in a copy of the fixture that holds ../sketches/.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { addressOf, assertAccessible, newComputer, onPage, phone } from "./reader.js";
import { dialog, goBackTo, openZip, pressInDialog, saveFrom } from "./saving.js";
import { step } from "./screen.js";
import { Sketch, Sketchbook } from "./sketcher.js";
import { download, myWork } from "./student.js";

const sh = (command) => execSync(command, { stdio: "pipe" }).toString();
const read = (path) => readFileSync(path, "utf8");
const framing = (line) => `#include "sketch.h"\nvoid setup(void) {}\nvoid frame(void) {\n${line}\n}\n`;

const faults = [
  [framing("paint_disc(mouse(), 5, 0)"), 4, /A ; is missing/],
  [framing("boat b = boat_preset();"), 4, /boat needs the line #include "boat\.h"/],
  [framing("").replace("frame", "draw"), 1, /needs a function void frame\(void\)/],
  [framing("int *none = 0; if (frame_count() == 2) *none = 1;"), 4, /the sketch crashed/],
  [framing("static int a[9], b; for (int i = 0; i <= 9; i++) a[i] = b;"), 4, /crashed: a bad pointer or index/],
  [framing("ellipse(mouseX, 1, 2);"), 4, /no ellipse\. Use paint_disc/],
  [framing("paint_disc(vec2_of(mouse.x, 0), 5, 0);"), 4, /needs \(\) after it/],
  [framing("lives--;").replace("{}", "{ int lives = 3; }"), 4, /lives exists only from line 2/],
  [framing("vec2 v; vec2_try_normalize(mouse(), v);"), 4, /needs the address of a vec2\. Write &/],
  [framing("while (frame_count() == 2) continue;"), 4, /the sketch was stopped; does a loop never end/],
  [framing("for (;;) paint_disc(mouse(), 5, 0);"), 4, /painted over 20000 shapes/],
];

onPage(
  "a sketch is made",
  { url: "02-crossing.html", permissions: ["clipboard-read", "clipboard-write"] },
  async (page, test) => {
    const loaded = [];
    page.on("request", (request) => loaded.push(request.url()));
    await page.getByRole("link", { name: "Sketchbook" }).click();
    const book = await Sketchbook.on(page);
    const sketch = await Sketch.find(page);

    await test.test("it opens on one that moves, with no compiler, and can pause and step", async () => {
      await page.waitForFunction(() => document.querySelector(".player").dataset.frames > 5);
      assert.deepEqual(
        loaded.filter((url) => url.includes("compiler")),
        [],
      );
      await assertAccessible(page);
      await sketch.button("Pause").click();
      const [frames, drawing] = [await sketch.frames(), await sketch.drawing()];
      await sketch.button("Step").click();
      await sketch.root.getByText(`frame ${frames}`).waitFor();
      assert.equal(await sketch.frames(), frames + 1);
      assert.notEqual(await sketch.drawing(), drawing);
    });

    await test.test("a name is completed, the reference has it, and a change is run and kept", async () => {
      await book.replace("    paint_disc(ball", '    printf("<i>%d</i>\\n", 7);\n    paint_disc(ball');
      await page.keyboard.press("Control+End");
      await page.keyboard.type("boat_pre");
      await page.getByRole("option", { name: /^boat_preset/ }).waitFor();
      await page.waitForTimeout(200); // the editor ignores a key that comes at once
      await page.keyboard.press("Tab");
      assert.match(await book.text(), /\nboat_preset$/);
      await book.write((await book.text()).replace(/boat_preset$/, ""));
      assert.match(await page.locator(".reference").textContent(), /void paint_disc[^]*The boat one frame later/);
      assert.equal(await book.run(), "It runs.");
      assert.match(await book.printed(), /^<i>7<\/i>\n/);
      assert.deepEqual(await book.mine(), ["my-sketch"]);
    });

    await test.test("each fault is told at its line, and History brings back what ran", async () => {
      const sound = await book.text();
      for (const [text, line, cause] of faults) {
        await book.run(text);
        await book.place.locator(".bad .headline", { hasText: cause }).waitFor();
        assert.deepEqual(
          (await book.marks()).map((mark) => mark.line),
          [line],
        );
      }
      assert.equal(await book.run(framing("static vec2 p; vec2_add(p, p);")), "It runs.");
      assert.match((await book.messages()).join(), /gives a new vector and changes none/);
      assert.equal(await book.run(`int lives;\n${framing("int lives = 3; paint_background(lives);")}`), "It runs.");
      assert.match((await book.messages()).join(), /hides an earlier one of the same name/);
      await goBackTo(book, sound);
      assert.equal(await book.text(), sound);
    });

    await test.test("a sketch is optimized only if it asks to be", async () => {
      const probe = framing('#ifdef __OPTIMIZE__\nsketch_title("fast");\n#else\nsketch_title("plain");\n#endif');
      await book.run(`#define SKETCH_OPTIMIZE\n${probe}`);
      await sketch.tells("fast");
      await book.run(`// #define SKETCH_OPTIMIZE\n${probe}`);
      await sketch.tells("plain");
    });

    await test.test("keys go by their letters, a tap is never missed, and a tone sounds", async () => {
      await book.run(read("inputs.c"));
      const keys = await page.context().newCDPSession(page);
      const strike = async (key, code) => {
        for (const type of ["keyDown", "keyUp"]) await keys.send("Input.dispatchKeyEvent", { type, key, code });
      };
      for (const [key, code, meant] of [
        ["z", "KeyY", "Z"],
        ["&", "Digit1", "1"],
        ["ф", "KeyA", "A"],
      ]) {
        await strike(key, code);
        await sketch.tells(`key ${meant}`);
      }
      for (const key of ["ArrowLeft", "ShiftRight", "Enter"]) await page.keyboard.press(key);
      const scrolled = await page.evaluate(() => scrollY);
      await page.keyboard.down("Space");
      await sketch.tells("3 presses, held 1");
      await sketch.root.blur();
      await sketch.tells("held 0");
      await page.keyboard.up("Space");
      assert.equal(await page.evaluate(() => scrollY), scrolled);
      const { x, y, width, height } = await sketch.root.locator("canvas").boundingBox();
      await page.mouse.click(x + width / 3, y + height / 4);
      await sketch.tells("1 clicks, 1 releases at 10 5");
      await page.evaluate(
        () =>
          (OscillatorNode.prototype.stop = function () {
            window.heard = this.frequency.value;
          }),
      );
      await page.keyboard.press("t");
      await page.waitForFunction(() => window.heard === 440);
    });

    await test.test(
      "the same seed and keys give the same shapes here, in a window, and in both pages to give away",
      async () => {
        await book.name().fill("<i>probe</i>");
        await book.run(read("probe.c"));
        const printed = sh("make -s play SKETCH=probe.c FRAMES=20 PICTURE=first.png");
        sh("build/play other --frames 20 --picture other.png && make -s page SKETCH=probe.c");
        await book.place.locator(".printout").getByText(printed).waitFor();
        assert.equal(await saveFrom(book.button("Download as a web page"), "given.html"), "i-probe-i.html");
        assert.ok(statSync("given.html").size < 100_000);

        const friend = await (await newComputer({ offline: true })).newPage();
        for (const file of [undefined, "given.html", "probe.html"]) {
          if (file) await friend.goto(pathToFileURL(file).href);
          const played = file ? await Sketch.find(friend) : sketch;
          await played.tells(`seed 7 at ${printed.split(" ")[0]}`);
          const [first, other] = [readFileSync("first.png"), readFileSync("other.png")];
          assert.ok((await played.differenceFrom(first)) < 0.01 && (await played.differenceFrom(other)) > 0.05, file);
          await played.root.press("k");
          await played.tells("seed 8");
          assert.ok((await played.differenceFrom(other)) < 0.01, file);
          if (file) assert.equal(await friend.locator("pre").textContent(), read("probe.c"));
        }
        await friend.context().close();
      },
    );

    await test.test("a link shows its code and replaces nothing, and a damaged one says so", async () => {
      await book.button("Copy link").click();
      await page.getByText("The link is copied").waitFor();
      const link = await page.evaluate(() => navigator.clipboard.readText());
      await book.replace("seed = 7", "seed = 9");
      await page.goto(link);
      await book.button("Keep a copy").waitFor();
      assert.deepEqual([await book.text(), await book.name().inputValue()], [read("probe.c"), "<i>probe</i>"]);
      await book.button("Keep a copy").click();
      assert.deepEqual(await book.mine(), ["<i>probe</i>-2", "<i>probe</i>"]);

      const bomb = gzipSync(" ".repeat(1 << 24)).toString("base64url");
      for (const [bad, cause] of [
        [link.slice(0, -40), "damaged, or was cut short"],
        [link.replace(/code=.*/, `code=${bomb}`), "over the limit"],
      ]) {
        await step(page, () => page.goto(bad).then(() => page.getByText(cause).waitFor()), ".notice");
      }
      await page.goto(link.replace(/code=.*/, `code=${gzipSync("oops").toString("base64url")}`));
      await book.place.locator(".bad .headline").waitFor();
      await sketch.button("Restart").click();
      assert.ok(await sketch.button("Play").isVisible(), "the last sketch is not played in its place");
      assert.equal((await book.mine()).length, 2);
    });

    await test.test(
      "sketches are in the download, where no grader takes one for an answer, and a deleted one comes back",
      async () => {
        writeFileSync("aim.c", `\uFEFF${framing("// from a file").replaceAll("\n", "\r\n")}`);
        await step(page, () => book.place.locator('input[type="file"]').setInputFiles("aim.c"), "body");
        await book.code.getByText("// from a file").waitFor();
        sh("mkdir class");
        await download(page, "Download my answers", "class/ada.zip");
        assert.equal(sh("bsdtar -xOf class/ada.zip sketches/aim.c"), framing("// from a file"));
        assert.match(sh("bsdtar -xOf class/ada.zip sketches/i-probe-i.c"), /seed = 9/);
        assert.match(sh("make -s grade CLASS=class NAME=aim && cat class/ada.feedback.txt"), /missing/);

        await page.locator(".my-work summary").click();
        await book.button("Run").click();
        await book.name().fill("renamed");
        await book.button("Delete").click();
        await (await myWork(page, "History")).click();
        assert.equal(await dialog(page).locator("option").first().textContent(), "the sketch “renamed”");
        await pressInDialog(page, "Close");
        assert.equal((await book.mine()).length, 2);
        assert.match(await openZip(page, "class/ada.zip"), /is back/);
        assert.equal(await dialog(page).count(), 0);
        await page.goto(addressOf("sketchbook.html"));
        assert.equal(await (await Sketchbook.on(page)).text(), framing("// from a file"));
      },
    );
  },
);

onPage(
  "on a phone, each key that a sketch asks about has a button",
  { url: "sketchbook.html", ...phone },
  async (page) => {
    await Sketchbook.on(page);
    const sketch = await Sketch.find(page);
    assert.deepEqual(await sketch.root.locator(".pads button:visible kbd").allTextContents(), ["←", "→"]);
    await sketch.button("←").tap();
  },
);
