// The theme, the contents and the maths. Every page reads well without this script.
"use strict";
{
  const root = document.documentElement;

  // Some browsers refuse storage to file:// pages; the choice then lasts for one page.
  /** @param {string} [theme] the new choice, or nothing to apply the stored one */
  const applyTheme = (theme) => {
    if (theme) root.dataset.theme = theme;
    try {
      if (theme) localStorage.setItem("theme", theme);
      root.dataset.theme = localStorage.getItem("theme") ?? "";
    } catch {
      return;
    }
  };
  applyTheme();

  addEventListener("DOMContentLoaded", () => {
    const button = /** @type {HTMLElement} */ (document.getElementById("theme"));
    button.hidden = false;
    button.onclick = () => applyTheme(getComputedStyle(root).colorScheme === "dark" ? "light" : "dark");

    const contents = /** @type {HTMLDetailsElement} */ (document.querySelector("header details"));
    const wide = matchMedia("(min-width: 66rem)");
    wide.onchange = () => (contents.open = wide.matches);
    contents.open = wide.matches;

    // pandoc's MathML is the fallback; KaTeX sets the same TeX better.
    const { katex } = /** @type {{katex?: {render: Function}}} */ (/** @type {unknown} */ (window));
    for (const math of katex ? document.querySelectorAll("math") : []) {
      const displayMode = math.getAttribute("display") === "block";
      const typeset = document.createElement("span");
      katex?.render(math.querySelector("annotation")?.textContent, typeset, { displayMode, throwOnError: false });
      math.replaceWith(typeset);
      if (displayMode) Object.assign(typeset, { className: "scrolls", tabIndex: 0 });
    }
  });
}
