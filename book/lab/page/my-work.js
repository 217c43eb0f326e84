// "My work", beside the contents, and the contents' own marks of what is solved.
import { all, element, setText } from "../../live/dom.js";
import { showHistory } from "./history-view.js";
import { safetyOf, safetySigns } from "./safety.js";
import { offerEarlierWork } from "./take-over.js";
import { button, fileChooser, tell } from "./widgets.js";

/**
 * @param {import("./store.js").Store} store
 * @param {() => Promise<import("./workshop.js").Workshop>} workshop
 * @param {() => void} restore
 */
export function showMyWork(store, workshop, restore) {
  const chapters = all("[data-exercises]").map((link) => ({
    names: link.dataset.exercises?.split(" ") ?? [],
    mark: link.appendChild(element("span", { class: "solved" })),
  }));
  const names = new Set(chapters.flatMap((chapter) => chapter.names));
  const exercises = all("[data-exercise], [data-asked]");
  const badges = exercises.map((exercise) => ({
    name: exercise.dataset.exercise ?? exercise.dataset.asked ?? "",
    word: exercise.dataset.check === "written" ? "Answered" : "Solved",
    mark: exercise.querySelector(".exercise-name p")?.appendChild(element("span", { class: "solved" })),
  }));

  const download = () => button("Download my answers", async () => (await workshop()).archive.download());
  const safety = element("p", { class: "small" });
  const [count, tweaks, undo] = [
    element("p"),
    element("div"),
    button(
      "",
      () => (
        store.undo(),
        tell(
          "Done. What stood there until now is kept, in case you want it back.",
          button("Change it back", () => store.undo()),
        )
      ),
    ),
  ];
  const summary = element("summary", {}, "My work");
  const panel = element("details", { class: "my-work" }, summary, safetySigns()[0], count, download(), safety);
  panel.append(
    ...fileChooser("Open a downloaded zip", ".zip", async (file) => (await workshop()).archive.open(file)),
    button("History", () => showHistory(store)),
    offerEarlierWork(store),
    tweaks,
    undo,
    button("Finish on this computer", async () => (await workshop()).archive.finish()),
  );
  document.querySelector("header > :last-child")?.before(panel);
  exercises.at(-1)?.after(element("p", { class: "hand-in" }, download()));

  let listed = "";
  store.listeners.push(() => {
    const answers = store.all("answer");
    const solved = (/** @type {Iterable<string>} */ among) =>
      [...among].filter((name) => answers.get(name)?.passed).length;
    for (const { names: own, mark } of chapters)
      setText(mark, solved(own) ? ` ✓\u00A0${solved(own)}\u00A0of\u00A0${own.length}` : "");
    for (const { name, word, mark } of badges) if (mark) setText(mark, solved([name]) ? ` ✓\u00A0${word}` : "");
    setText(count, `You have solved ${solved(names)} of the ${names.size} exercises.`);

    setText(safety, safetyOf(store));

    const last = store.all("undo").get("last");
    undo.toggleAttribute("hidden", !last);
    setText(undo, last?.label.startsWith("undoing ") ? last.label.replace("undoing", "Redo") : `Undo ${last?.label}`);

    const files = [
      ...new Set([...store.all("listing").values(), ...store.all("point").values()].map(({ file }) => file)),
    ];
    if (listed === `${files}`) return;
    listed = `${files}`;
    const save = (/** @type {string} */ file) =>
      button(`Download ${file.split("/").pop()}`, async () => (await workshop()).archive.downloadChapter(file));
    tweaks.replaceChildren(
      ...(files.length
        ? [element("p", {}, "You have tweaked:"), ...files.map(save), button("Restore the whole book", restore)]
        : []),
    );
  });
}
