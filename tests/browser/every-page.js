// What must hold on every page of any web book.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { assertAccessible, onPage } from "./reader.js";
import { PHONE } from "./screen.js";

export const everyPage = readdirSync("book/html").filter((file) => file.endsWith(".html"));
assert.ok(everyPage.length > 5);

/**
 * A test on each page, once its figures are live, for a reader who has asked for less motion.
 * @param {(page: import("playwright-core").Page, url: string) => Promise<void>} body
 */
export function onLivePages(name, urls, how, body) {
  for (const url of urls) {
    onPage(`${url} ${name}`, { url, reducedMotion: "reduce", fakeScreen: true, ...how }, async (page) => {
      await page.waitForFunction(() => !document.querySelector("figure:is([data-live], [data-sketch]) > svg"), null, {
        polling: 20,
      });
      await body(page, url);
    });
  }
}

export async function assertAccessibleInBothThemes(page) {
  await assertAccessible(page);
  // The theme changes nothing but colours.
  await page.emulateMedia({ colorScheme: "dark" });
  await assertAccessible(page, ["color-contrast", "link-in-text-block"]);
}

export async function assertTypeset(page) {
  assert.equal(await page.locator(".katex-error, math:not(.katex math)").count(), 0);
  assert.equal(await page.locator('.katex [style*="#cc0000"]').count(), 0, "an unknown command");
}

export async function assertFitsAPhone(page) {
  await page.setViewportSize(PHONE);
  await page.evaluate(() => document.querySelectorAll(".uncover").forEach((button) => button.click()));
  const nothingIsHidden = () => {
    const isWide = (it) => it.scrollWidth > it.clientWidth + 1 && getComputedStyle(it).overflowX !== "visible";
    const wide = [...document.querySelectorAll("main :is(pre, div, span.scrolls)")].filter(isWide);
    const isSqueezed = (line) => parseFloat(getComputedStyle(line).paddingLeft) > line.offsetWidth / 3;
    return (
      ![...document.querySelectorAll(".line")].some(isSqueezed) &&
      wide.every((it) => it.matches(".too-wide")) &&
      [...document.querySelectorAll(".value")].every((it) => it.getBoundingClientRect().right <= innerWidth)
    );
  };
  await page.waitForFunction(nothingIsHidden, null, { polling: 20 });
}

/** A figure plays only once it has been told that it is in view, so this waits for the same news. */
export async function assertStill(page) {
  const movesInView = (live) =>
    new Promise((resolve) => {
      live.scrollIntoView();
      // An editor asks for a frame to measure itself. Only an animation goes on asking.
      const goesOn = () => (window.refresh(5, 0), window.isAnimating());
      const look = (seen, observer) => {
        if (!seen.at(-1).isIntersecting) return;
        observer.disconnect(); // or it would draw pictures later, when the test plays this figure
        setTimeout(() => resolve(goesOn()));
      };
      new IntersectionObserver(look).observe(live);
    });
  for (const figure of await page.locator(".live").all()) assert.equal(await figure.evaluate(movesInView), false);
}
