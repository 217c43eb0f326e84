// What the terminal makes of a chapter that the page has downloaded. TERMINAL is a second copy of the book.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { download } from "./student.js";

const folder = process.env.TERMINAL;

/**
 * Runs `make try` and `make html` on the reader's chapter.
 * @param {string} file the chapter's
 * @returns the report, and a way to read the pages that were woven
 */
export async function inTerminal(page, file) {
  const path = `${folder}/chapters/${file}`;
  assert.equal(await download(page, `Download ${file}`, path), file);
  const tried = spawnSync("sh", ["-c", `make -s try CHAPTER=${file} ALL=yes 2>&1`], { cwd: folder });
  execFileSync("make", ["-s", "html"], { cwd: folder, stdio: "pipe" });
  writeFileSync(path, readFileSync(`chapters/${file}`));

  const textsIn = ([html, selector]) =>
    [...new DOMParser().parseFromString(html, "text/html").querySelectorAll(selector)].map((it) => it.textContent);
  async function texts(url, selector = "[data-at]") {
    const found = await page.evaluate(textsIn, [readFileSync(`${folder}/book/html/${url}`, "utf8"), selector]);
    assert.notEqual(found.length, 0);
    return found;
  }
  return { report: tried.stdout.toString(), texts };
}
