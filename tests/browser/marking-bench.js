// Run by ../bench/marking.sh. Marks a download in the page, and prints the seconds that it took from the
// drop, and the milliseconds for which the page was longest busy.
import { addressOf, launch } from "./reader.js";

const [download, chapter] = process.argv.slice(2);
const browser = await launch();
const page = await browser.newPage();
await page.goto(addressOf("marking.html"));
await page.getByRole("button", { name: chapter, exact: true }).click();
await page.evaluate(() => {
  window.longest = 0;
  const note = (tasks) => (window.longest = Math.max(window.longest, ...tasks.getEntries().map((it) => it.duration)));
  new PerformanceObserver(note).observe({ type: "longtask" });
});
const start = performance.now();
await page.locator('.drop input[accept=".zip"]').setInputFiles(download);
await page.getByText(/students, from/).waitFor();
await page.getByRole("button", { name: "Mark", exact: true }).click();
await page.getByText(/^Marked \d+ students/).waitFor({ timeout: 0 });
const seconds = (performance.now() - start) / 1000;
console.log(seconds, Math.round(await page.evaluate(() => window.longest)));
await browser.close();
