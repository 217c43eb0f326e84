// Covers the answers to predictions. Those that are opened are noted in the history's entry, so
// Back and a reload find them open, and a fresh visit does not.
"use strict";
{
  const answers = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".answer-to-guess")]);
  const visit = /** @type {PerformanceNavigationTiming | undefined} */ (performance.getEntriesByType("navigation")[0]);
  /** @type {number[]} */
  const opened = (visit?.type !== "navigate" && history.state?.uncovered) || [];

  const remember = () => {
    if (opened.length || history.state?.uncovered) history.replaceState({ ...history.state, uncovered: opened }, "");
  };
  remember();
  // A link within the page, or Back, moves to another entry.
  addEventListener("popstate", remember);
  addEventListener("hashchange", remember);

  /** @type {(className: string, textContent: string, onclick: () => void) => HTMLButtonElement} */
  const newButton = (className, textContent, onclick) =>
    Object.assign(document.createElement("button"), { type: "button", className, textContent, onclick });

  answers.forEach((answer, index) => {
    if (opened.includes(index)) return;
    const uncover = () => {
      answer.classList.remove("covered");
      const focused = buttons.find((button) => button === document.activeElement);
      const place = /** @type {HTMLElement} */ (focused?.closest(".filling") ?? answer);
      if (focused) Object.assign(place, { tabIndex: -1 }).focus({ preventScroll: true });
      for (const button of buttons) button.remove();
      opened.push(index);
      remember();
      dispatchEvent(new Event("uncover")); // for the lab
    };
    const buttons = [newButton("uncover", "Made your guess? Show the answer", uncover)];
    answer.classList.add("covered");
    // The first listings keep their code in sight, since that is what the reader predicts from.
    answer.insertBefore(buttons[0], answer.querySelector(":scope > :not(.listing)"));
    for (const heading of answer.querySelectorAll(".listing-name"))
      buttons.push(heading.appendChild(newButton("uncover-values", "Show the values", uncover)));

    const uncoverTarget = () => {
      const target =
        answer.matches(".covered") && answer.querySelector(`#${CSS.escape(location.hash.slice(1) || "none")}`);
      if (target) (uncover(), target.scrollIntoView());
    };
    addEventListener("hashchange", uncoverTarget);
    uncoverTarget();
  });
}
