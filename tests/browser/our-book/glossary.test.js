// Our glossary, against the sections to which it sends a reader.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { onPage } from "../reader.js";

/** The words of a section, from its heading to the next. */
function sectionText([html, id]) {
  const heading = new DOMParser().parseFromString(html, "text/html").querySelector(`h2#${id}`);
  let words = heading?.textContent ?? "";
  for (let next = heading?.nextElementSibling; next && !next.matches("h2"); next = next.nextElementSibling) {
    words += next.textContent;
  }
  return words;
}

onPage("each entry leads to a section that has its term", { url: "96-glossary.html" }, async (page) => {
  const termsAndLinks = (rows) =>
    rows.map((row) => [row.cells[0].textContent, [...row.querySelectorAll("a")].at(-1).getAttribute("href")]);
  const entries = await page.locator("table").last().locator("tbody tr").evaluateAll(termsAndLinks);
  assert.ok(entries.length > 40);
  const faults = [];
  for (const [term, address] of entries) {
    const [file, id] = address.split("#");
    const html = readFileSync(`book/html/${file || "96-glossary.html"}`, "utf8");
    const text = await page.evaluate(sectionText, [html, id]);
    if (!text.toLowerCase().includes(term.toLowerCase().replace(/e$/, ""))) faults.push(term);
  }
  assert.deepEqual(faults, []);
});
