// A course keeps its own work. This offers to copy in what was saved in the book without a course.
import { all } from "../../live/dom.js";
import { ask, button, replaceWork } from "./widgets.js";

/**
 * The earlier pieces that belong to this course and would overwrite none of its work. Ticks are not copied, since this
 * course's checker may differ.
 * @param {import("./store.js").Store} store
 * @returns {[string, unknown][]}
 */
function piecesToCopy(store) {
  const exercises = new Set(all("[data-exercises]").flatMap(({ dataset }) => dataset.exercises?.split(" ") ?? []));
  const files = new Set(all("a[data-file]").map(({ dataset }) => dataset.file));
  const tweakedHere = new Set(
    [...store.all("listing").values(), ...store.all("point").values()].map(({ file }) => file),
  );
  return [...store.earlier].flatMap(
    /** @returns {[string, unknown][]} */ ([key, { text, hints, ...tweak }]) => {
      const [kind, name] = key.split("/");
      if (kind === "sketch") return store.get(key) ? [] : [[key, { text, ...tweak }]];
      if (kind !== "answer")
        return files.has(tweak.file) && !tweakedHere.has(tweak.file) ? [[key, { text, ...tweak }]] : [];
      const isFree = store.all("answer").get(name)?.text === undefined;
      return exercises.has(name) && text !== undefined && isFree ? [[key, { text, hints }]] : [];
    },
  );
}

/** @param {[string, unknown][]} pieces */
function inWords(pieces) {
  /** @type {(keys: RegExp, one: string, many: string) => string[]} */
  const counted = (keys, one, many) => {
    const n = pieces.filter(([key]) => keys.test(key)).length;
    return n ? [`${n} ${n > 1 ? many : one}`] : [];
  };
  return [
    ...counted(/^answer\//, "answer", "answers"),
    ...counted(/^(listing|point)\//, "tweak", "tweaks"),
    ...counted(/^sketch\//, "sketch", "sketches"),
  ].join(" and ");
}

/**
 * Asks once. The button that it gives stays for as long as there is something to copy.
 * @param {import("./store.js").Store} store
 */
export function offerEarlierWork(store) {
  const answered = () => store.set([["choice/earlier-work", { isAnswered: true }]]);
  const copy = () => {
    answered();
    const remark = "Your earlier work is copied into this course. Check each answer again to earn its tick.";
    replaceWork(store, "copying your earlier work", remark, piecesToCopy(store));
  };
  const offer = button("Copy in my earlier work", copy, { hidden: "" });
  store.listeners.push(() => offer.toggleAttribute("hidden", !piecesToCopy(store).length));
  store.ready.then(() => {
    if (!piecesToCopy(store).length || store.all("choice").has("earlier-work")) return;
    ask(
      `This browser has earlier work from the same book, without a course: ${inWords(piecesToCopy(store))}. Copy it into this course?`,
      button("Copy it", copy, { class: "primary" }),
      button("No, thanks", answered),
    );
  });
  return offer;
}
