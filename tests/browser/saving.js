// Uses History and zips as a student does.
import { execSync } from "node:child_process";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { step } from "./screen.js";

export const dialog = (page) => page.locator("dialog.lab");
export const pressInDialog = (page, name) => dialog(page).getByRole("button", { name }).click();

/** Gives the texts in a listing's or an answer's History, the newest first. */
export async function historyOf(workplace) {
  await workplace.button("History").click();
  const texts = await dialog(workplace.page).locator(".versions pre").allTextContents();
  await pressInDialog(workplace.page, "Close");
  return texts;
}

export async function goBackTo(workplace, text) {
  const place = (await historyOf(workplace)).indexOf(text);
  await workplace.button("History").click();
  await dialog(workplace.page).locator(".versions li").nth(place).getByRole("button").click();
}

/** Presses a button, and saves what it downloads. Gives the file's name. */
export async function saveFrom(button, path) {
  const [file] = await Promise.all([button.page().waitForEvent("download"), button.click()]);
  await file.saveAs(path);
  return file.suggestedFilename();
}

/** Gives what the page says of it, or asks. */
export async function openZip(page, path) {
  const notice = page.locator(".notice");
  if (await notice.getByText("Close").count()) await notice.getByText("Close").click();
  const reply = notice.locator("p", { hasText: basename(path) }).or(dialog(page));
  const choose = () => page.locator(".my-work input").setInputFiles(path);
  await step(page, () => choose().then(() => reply.waitFor()), "dialog.lab, .notice:not(:empty)");
  return reply.textContent();
}

/** @param {Record<string, string | Buffer>} files by their paths in it */
export function zipOf(zip, files) {
  const folder = mkdtempSync("zipped-");
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(`${folder}/${path}`), { recursive: true });
    writeFileSync(`${folder}/${path}`, content);
  }
  execSync(`bsdtar -acf "${resolve(zip)}" *`, { cwd: folder });
  return zip;
}

/** Visits a page whose saved work is late, and gives the function that lets it come. */
export async function visitBeforeTheWorkComes(site, url) {
  const release = site.hold("/lab/store.html");
  await site.visit(url);
  await site.page.locator("html.is-unsaved").waitFor();
  return async () => {
    release();
    await site.page.locator("html:not(.is-unsaved)").waitFor();
  };
}
