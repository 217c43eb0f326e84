// The maths, and the controls of listings and tables. Every page reads well without this script.
"use strict";
{
  const all = (/** @type {string} */ selector) =>
    /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

  /** @type {(className: string, textContent: string) => HTMLButtonElement} */
  const newButton = (className, textContent) =>
    Object.assign(document.createElement("button"), { type: "button", className, textContent });

  // Flags each element that is too wide for its box.
  const widths = new ResizeObserver((seen) => {
    const measured = seen.map(
      ({ target }) => /** @type {const} */ ([target, target.scrollWidth > target.clientWidth + 1]),
    );
    setTimeout(() => measured.forEach(([target, isWide]) => target.classList.toggle("too-wide", isWide)));
  });

  // pandoc's MathML is the fallback; KaTeX sets the same TeX better.
  const { katex } = /** @type {{katex?: {render: Function}}} */ (/** @type {unknown} */ (window));
  /** @type {(old: Element, tex: string, displayMode: boolean) => void} */
  const typeset = (old, tex, displayMode) => {
    const made = document.createElement("span");
    katex?.render(tex, made, { displayMode, throwOnError: false });
    if (katex) old.replaceWith(made);
    if (displayMode) widths.observe(Object.assign(made, { className: "scrolls", tabIndex: 0 }));
  };
  for (const math of all("math")) {
    const [tex, isDisplayed, next] = [
      math.querySelector("annotation")?.textContent ?? "",
      math.getAttribute("display") === "block",
      math.nextSibling,
    ];
    // KaTeX lets a line break between a formula and its full stop.
    if (!isDisplayed && tex.length < 25 && next instanceof Text && /^[.,;:?)]/.test(next.data)) {
      const whole = Object.assign(document.createElement("span"), { className: "unbroken" });
      next.splitText(1);
      math.before(whole);
      whole.append(math, next);
    }
    typeset(math, tex, isDisplayed);
  }
  // A formula that holds a value asks for this when the value moves.
  addEventListener("typeset", (event) => {
    const old = /** @type {Element} */ (/** @type {Element} */ (event.target).firstElementChild);
    typeset(old, /** @type {CustomEvent} */ (event).detail, old.matches(".scrolls"));
  });
  const measure = () => all(".scrolls").forEach((wide) => (widths.unobserve(wide), widths.observe(wide)));
  measure();
  document.fonts.addEventListener("loadingdone", measure);

  /** @param {HTMLElement} listing */
  const codeOf = (listing) => {
    const code = /** @type {HTMLElement} */ (listing.querySelector("pre")?.cloneNode(true));
    for (const use of code.querySelectorAll(".use"))
      use.textContent = `<<${use.textContent?.replace(/^⟨| L[\w.]+⟩$|⟩$/g, "")}>>`;
    return listing.dataset.edited ?? `${code.textContent}\n`;
  };
  for (const listing of all(".listing")) {
    const button = newButton("copy", "Copy");
    button.ariaLabel = `Copy listing ${listing.querySelector(".number")?.textContent}`;
    listing.firstElementChild?.append(button);
    button.onclick = () => {
      // Unlike navigator.clipboard, this also works on a classroom's plain http server.
      addEventListener(
        "copy",
        (event) => (event.clipboardData?.setData("text/plain", codeOf(listing)), event.preventDefault()),
        { once: true },
      );
      button.textContent = document.execCommand("copy") ? "Copied" : "Not copied";
      setTimeout(() => (button.textContent = "Copy"), 1500);
    };
  }
}
