// Gives each listing and figure a button that fills the window with it. A live figure has its own.
/* global Filling */
"use strict";
for (const part of document.querySelectorAll(".listing[id], figure[id]")) {
  const heading = part.querySelector(".listing-name, figcaption");
  if (!heading || !(part instanceof HTMLElement)) continue;
  const button = Object.assign(document.createElement("button"), { type: "button", className: "enlarge" });
  button.append(document.createElement("span"));
  const name = heading.querySelector(".number, strong")?.textContent?.replace(/\.$/, "");
  const describe = () => {
    button.title = button.textContent ?? "";
    button.ariaLabel = `${button.textContent}: ${name}`;
  };
  new MutationObserver(describe).observe(button, { childList: true, subtree: true });
  button.addEventListener("click", () => {
    const lengths = [...part.querySelectorAll(".line")].map((line) => line.textContent?.length ?? 0);
    part.style.setProperty("--lines", `${lengths.length || 1}`);
    part.style.setProperty("--columns", `${Math.max(1, ...lengths)}`);
  });
  new Filling(part, part.id, button);
  if (heading.matches("figcaption")) heading.prepend(button);
  else heading.firstElementChild?.after(button);
}
