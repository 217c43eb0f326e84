// Search, by MiniSearch. The library and the book's text are loaded at the first use.
"use strict";
{
  /** @typedef {{id: number, address: string, chapter: string, title: string, text: string, covered: string, names: string[], isAppendix: boolean}} Piece */

  const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("search"));
  const [input, status, list] = [...dialog.querySelectorAll("input, [role=status], .found")];
  const MOST_IN_A_CHAPTER = 5;

  /** @type {(tag: string, properties: object, ...children: (Node | string)[]) => HTMLElement} */
  const element = (tag, properties, ...children) => {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  };

  /** Without its accents, so that kyu finds kyū. It keeps its length. */
  const folded = (/** @type {string} */ text) =>
    text.replace(/[A-Z\u00C0-\u024F]/g, (letter) => letter.normalize("NFD")[0].toLowerCase());

  /**
   * Japanese has no spaces, so each character and each pair counts as a word. So does each part of vec2_dot.
   * @param {string} text
   */
  const words = (text) =>
    (folded(text).match(/[\u3040-\u30FF\u3400-\u9FFF]+|(?:(?![\u3040-\u9FFF])[\p{L}\p{N}_])+/gu) ?? []).flatMap(
      (word) =>
        /[\u3040-\u9FFF]/.test(word)
          ? [...word].flatMap((letter, i) => [letter, word.slice(i, i + 2)])
          : [...new Set([word, ...word.split("_")])],
    );

  /** @param {string} src */
  const load = (src) =>
    new Promise((onload, reject) => {
      const onerror = () => reject(new Error(`${src} did not load. To build it, run: make setup book`));
      document.head.append(element("script", { src, onload, onerror }));
    });

  /** @type {Promise<{pieces: Piece[], index: any}> | undefined} */
  let loading;
  const loadIndex = async () => {
    await Promise.all(["lab/minisearch.js", "search-text.js"].map(load));
    const { MiniSearch, bookText } = /** @type {any} */ (window);
    /** @type {Piece[]} */
    const pieces = bookText.map(
      (/** @type {any[]} */ [address, chapter, title, text, covered, names, isAppendix], /** @type {number} */ id) => ({
        id,
        address,
        chapter,
        title,
        text,
        covered,
        names: folded(names).split("|"),
        isAppendix,
      }),
    );
    // Ranks teaching text above code, and code above scaffolding.
    const boostDocument = (/** @type {number} */ id) => {
      const { address, isAppendix } = pieces[id];
      if (/#L/.test(address)) return isAppendix ? 0.1 : 0.5;
      if (isAppendix) return /#term-/.test(address) ? 1 : 0.2;
      return /#s(ec-|\w+x)/.test(address) ? 2 : 1;
    };
    const index = new MiniSearch({
      fields: ["title", "text", "covered"],
      tokenize: words,
      searchOptions: { prefix: true, combineWith: "AND", boost: { title: 3 }, boostDocument },
    });
    index.addAll(pieces);
    return { pieces, index };
  };

  /**
   * @param {string} text
   * @param {string[]} terms of letters, digits and underscores
   */
  const excerpt = (text, terms) => {
    const found = [...folded(text).matchAll(new RegExp([...terms].sort((a, b) => b.length - a.length).join("|"), "g"))];
    const longest = found.reduce((best, match) => (match[0].length > best[0].length ? match : best), found[0]);
    const start = text.lastIndexOf(" ", Math.max(0, (longest?.index ?? 0) - 50)) + 1;
    const end = text.indexOf(" ", start + 150) + 1 || text.length;
    /** @type {(Node | string)[]} */
    const parts = [start > 1 ? "… " : ""];
    let at = start;
    for (const { index, 0: term } of found.filter((match) => match.index >= start && match.index < end)) {
      parts.push(text.slice(at, index), element("mark", {}, text.slice(index, (at = index + term.length))));
    }
    return [...parts, text.slice(at, end), end < text.length ? "…" : ""];
  };

  /**
   * Exact matches of a name come first: an exercise, a listing, a term, or a function's definition.
   * @param {string} query
   * @param {Piece[]} pieces
   * @param {any} index
   * @returns {{hits: {id: number, terms: string[]}[], isNear: boolean}}
   */
  const hitsOf = (query, pieces, index) => {
    const name = folded(query)
      .replace(/^listing |\(\)?$/g, "")
      .replace(/\s+/g, " ");
    const named = pieces.filter(({ names }) => name && names.includes(name));
    const first = named.map(({ id }) => ({ id, terms: words(name) }));
    if (first.length && /\d\.\d/.test(name)) return { hits: first, isNear: false };
    /** @type {(options?: object) => typeof first} */
    const others = (options) =>
      index.search(query, options).filter((/** @type {{id: number}} */ { id }) => !named.includes(pieces[id]));
    const hits = [...first, ...others()];
    return hits.length ? { hits, isNear: false } : { hits: others({ fuzzy: 0.2 }), isNear: true };
  };

  const find = async () => {
    const { pieces, index } = await (loading ??= loadIndex());
    const query = /** @type {HTMLInputElement} */ (input).value.trim();
    /** @type {Map<string, HTMLElement[]>} best first */
    const chapters = new Map();
    const { hits, isNear } = hitsOf(query, pieces, index);
    for (const { id, terms } of hits) {
      const { address, chapter, title, text } = pieces[id];
      const entry = element(
        "li",
        {},
        element("a", { href: address }, title),
        element("p", {}, ...excerpt(text, terms)),
      );
      chapters.set(chapter, [...(chapters.get(chapter) ?? []), entry]);
    }
    status.textContent = !query
      ? ""
      : hits.length
        ? `Found${isNear ? ", with another spelling," : ""} in ${hits.length} ${hits.length > 1 ? "places" : "place"}.`
        : `Nothing has all of “${query}”.`;
    list.replaceChildren(
      ...[...chapters].flatMap(([chapter, entries]) => {
        // An exercise is never folded away: it is what a student most often looks for.
        const more = entries.filter((entry, i) => i >= MOST_IN_A_CHAPTER && !entry.querySelector('[href*="#ex-"]'));
        const rest = element("details", {}, element("summary", {}, `${more.length} more`), element("ul", {}, ...more));
        return [
          element("h2", {}, chapter),
          element("ul", {}, ...entries.filter((entry) => !more.includes(entry))),
          more.length ? rest : "",
        ];
      }),
    );
  };
  const attempt = () => find().catch((error) => ((loading = undefined), (status.textContent = error.message)));

  const opener = /** @type {HTMLElement} */ (document.querySelector(".bar button"));
  opener.hidden = false;
  opener.onclick = () => (dialog.showModal(), /** @type {HTMLInputElement} */ (input).select(), attempt());
  input.addEventListener("input", attempt);
  input.addEventListener("keydown", (event) => {
    const { key, isComposing } = /** @type {KeyboardEvent} */ (event);
    if (isComposing || !["Enter", "ArrowDown", "Escape"].includes(key)) return;
    event.preventDefault();
    if (key === "Escape") dialog.close();
    else if (key === "Enter") attempt().then(() => list.querySelector("a")?.click());
    else list.querySelector("a")?.focus();
  });
  dialog.onclick = ({ target }) =>
    (target === dialog || /** @type {Element} */ (target).closest("a, button")) && dialog.close();
}
