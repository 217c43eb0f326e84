// What every page loads: the saved work and the controls. The editor comes when it is needed.
import { all, element } from "../../live/dom.js";
import { loadPart } from "../../live/parts.js";
// @ts-expect-error: esbuild makes it text
import styles from "./lab.css";
// @ts-expect-error: and this
import sketchbookStyles from "./sketchbook.css";
// @ts-expect-error: and this
import formStyles from "./forms.css";
import { showHistory } from "./history-view.js";
import { showMyWork } from "./my-work.js";
import { watchSafety } from "./safety.js";
import { Store } from "./store.js";
import { button, replaceWork, tell } from "./widgets.js";

/** @param {import("../../live/chapter.js").Chapter} chapter */
async function start(chapter) {
  const store = new Store();
  /** @type {Promise<import("./workshop.js").Workshop> | undefined} */
  let opening;
  const workshop = (isForAnEdit = false) => {
    opening ??= store.ready.then(() => loadPart("workshop")).then((open) => open(chapter, store, isForAnEdit));
    opening.catch(() => (opening = undefined));
    return opening;
  };

  document.head.append(element("style", {}, styles, sketchbookStyles, formStyles));
  document.querySelector("main")?.append(element("div", { class: "notice", role: "status" }));
  for (const listing of all(".listing[data-source]")) {
    const label = `Edit listing ${listing.querySelector(".number")?.textContent}`;
    const edit = async () => (await workshop(true)).tweaks.edit(listing);
    listing.firstElementChild?.append(button("Edit", edit, { class: "edit", "aria-label": label }));
  }
  for (const exercise of all("[data-exercise], [data-asked]")) {
    const open = async () => (await workshop()).openExercise(exercise);
    const opener = exercise.appendChild(button("Write your answer", open, { class: "opener" }));
    const watcher = new IntersectionObserver(
      (seen) => seen.some((it) => it.isIntersecting) && (watcher.disconnect(), opener.click()),
      { rootMargin: "300px" },
    );
    watcher.observe(exercise);
  }

  for (const desk of all(".desk")) {
    desk.replaceChildren(element("p", {}, "Opening the sketchbook…"));
    workshop()
      .then((opened) => opened.openSketchbook(desk))
      .catch(tell);
  }

  for (const place of all(".marking-desk")) {
    place.replaceChildren(element("p", {}, "Opening…"));
    workshop()
      .then((opened) => opened.openMarkingDesk(place))
      .catch(tell);
  }

  chapter.onDrag = (key, to) =>
    store.set([[`point/${key}`, { ...to, file: chapter.code.inputs.find((it) => it.key === key)?.file }]]);
  chapter.restore = () => {
    const tweaks = [...store.entries.keys()].filter((key) => /^(listing|point)\//.test(key));
    replaceWork(
      store,
      "restoring the book",
      "The book is as it was printed. Your answers are kept.",
      tweaks.map((key) => [key, null]),
    );
  };
  showMyWork(store, workshop, chapter.restore);

  if (history.state?.hasFinished) {
    history.replaceState(null, "");
    tell(new Error("Your work is cleared from this browser. Take the zip with you, and delete it from this computer."));
  }
  watchSafety(store);
  store.onClash = () =>
    tell(
      new Error("Your saved work came late, and is now shown. What you typed before it came is in History."),
      button("History", () => showHistory(store)),
    );

  store.listeners.push((isTyped) => {
    if (!isTyped) chapter.setPoints(new Map([...store.all("point")].map(([key, { x, y }]) => [key, { x, y }])));
    if (opening) return;
    /** @param {string} text */
    const say = (text) => ((chapter.banner.edits = { text, areStale: text !== "" }), chapter.banner.draw());
    if (!store.all("listing").size) return say("");
    say("Applying your edits…");
    workshop().catch((error) => say(`Your edits could not be applied. ${error.message}`));
  });
}

const { liveChapter } = /** @type {any} */ (window);
if (liveChapter) start(liveChapter);
