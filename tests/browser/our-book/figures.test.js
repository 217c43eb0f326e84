// Every label of every figure is drawn whole and inside its picture, in both books.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { onPage } from "../reader.js";

const squeezed = (text) => text.replace(/\s/g, "");

/** The texts in a graph's script, as far as they are not filled in by a format. */
function labelsSetFor(name) {
  if (!existsSync(`figures/${name}.gp`)) return [];
  const script = readFileSync(`figures/${name}.gp`, "utf8").replace(
    /^\s*#.*|(eq|ne) "[^"]*"|rgb "[^"]*"|dt "[^"]*"/gm,
    "",
  );
  return [...script.matchAll(/"([^"]*)"/g)].map(([, text]) => squeezed(text.split(/%|\\n/)[0])).filter(Boolean);
}

/** For each figure: its labels' text, those that are cut, those that overlap, and the smallest type. */
const measure = (figures) =>
  figures.map((figure) => {
    const svg = figure.querySelector("svg");
    const frame = svg.getBoundingClientRect();
    const labels = [...svg.querySelectorAll("text")].filter((label) => label.textContent.trim());
    const boxes = labels.map((label) => label.getBoundingClientRect());
    const scale = frame.width / svg.viewBox.baseVal.width;
    const slack = 3 * scale; // a line's box is taller than its ink
    const isCut = (box) =>
      box.left < frame.left - slack ||
      box.right > frame.right + slack ||
      box.top < frame.top - slack ||
      box.bottom > frame.bottom + slack;
    const overlap = (a, b) =>
      Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 2 * slack;
    return {
      name: figure.id.replace("fig-", ""),
      text: labels.map((label) => label.textContent).join(""),
      cut: labels.filter((_, i) => isCut(boxes[i])).map((label) => label.textContent),
      overlapping: labels
        .filter((_, i) => boxes.some((other, j) => i !== j && overlap(boxes[i], other)))
        .map((label) => label.textContent),
      smallest: Math.min(...labels.map((label) => parseFloat(getComputedStyle(label).fontSize) * scale)),
    };
  });

/** Fills the page with whatever holds a figure on any of the pages. One layout is much quicker than many. */
function gatherFigures(pages) {
  const textOf = (html) => new DOMParser().parseFromString(html, "text/html").querySelector("main");
  const parts = pages.flatMap((html) => [...textOf(html).children]);
  const figure = "figure[id^=fig-]";
  document.querySelector("main").replaceChildren(...parts.filter((part) => part.matches(`${figure}, :has(${figure})`)));
}

onPage("labels are whole, apart and legible", { url: "index.html", javaScriptEnabled: false }, async (page) => {
  const files = readdirSync("book/html").filter((file) => file.endsWith(".html"));
  await page.evaluate(
    gatherFigures,
    files.map((file) => readFileSync(`book/html/${file}`, "utf8")),
  );
  const faults = [];
  for (const width of [1200, 390]) {
    await page.setViewportSize({ width, height: 900 });
    const figures = await page.locator("figure[id^=fig-]").evaluateAll(measure);
    assert.ok(figures.length > 50);
    for (const { name, text, cut, overlapping, smallest } of figures) {
      const missing = labelsSetFor(name).filter((label) => !squeezed(text).includes(label));
      for (const [fault, labels] of Object.entries({ missing, cut, overlapping }))
        if (labels.length) faults.push(`${name} at ${width}: ${fault} ${labels}`);
      if (smallest < 11) faults.push(`${name} at ${width}: type of ${smallest} px`);
    }
  }
  assert.deepEqual(faults, []);
});

test("the PDF's figures hold each label, inside the picture", () => {
  const names = readdirSync("figures/rendered").filter((file) => file.endsWith(".pdf"));
  assert.ok(names.length > 50);
  const faults = names.flatMap((file) => {
    const page = execFileSync("pdftotext", ["-raw", "-bbox", `figures/rendered/${file}`, "-"]).toString();
    const [width, height] = page
      .match(/<page width="(.*?)" height="(.*?)"/)
      .slice(1)
      .map(Number);
    const words = [...page.matchAll(/xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</g)];
    const text = words
      .map((word) => word[5])
      .join("")
      .replaceAll("&apos;", "'")
      .normalize("NFKC");
    const cut = words
      .filter(([, left, top, right, bottom]) => Math.min(left, top, width - right, height - bottom) < -2)
      .map((word) => word[5]);
    return [...cut, ...labelsSetFor(file.slice(0, -4)).filter((label) => !text.includes(label.normalize("NFKC")))].map(
      (label) => `${file}: ${label}`,
    );
  });
  assert.deepEqual(faults, []);
});
