// The sketchbook's reference, and its completion of names.
import { acceptCompletion, autocompletion, completeFromList, ifNotIn } from "@codemirror/autocomplete";
import { keymap } from "@codemirror/view";
import { element } from "../../live/dom.js";
import { declarationsOf } from "../engine/declarations.js";
import { decode } from "../engine/files.js";

/** @typedef {import("../engine/files.js").Files} Files */

const LETTERS_BEFORE_OFFERING = 3;

/** @param {Files} files */
export function completionOf(files) {
  const options = declarationsOf(files).map(({ name, type, header, signature = name, comment = "" }) => ({
    label: name,
    detail:
      type === "function" ? signature.slice(signature.indexOf("(")).replace(/(const )?\w+ \*?(?=\w+[,)])/g, "") : "",
    info: `${signature}\n${comment}${/^(sketch|vec2)\.h$/.test(header) ? "" : `\nNeeds #include "${header}"`}`,
  }));
  const fromList = completeFromList(options);
  /** @type {import("@codemirror/autocomplete").CompletionSource} */
  const source = (context) => {
    const typed = context.matchBefore(/\w+/)?.text ?? "";
    const isBegun = options.some(({ label }) => label !== typed && label.startsWith(typed));
    return context.explicit || (typed.length >= LETTERS_BEFORE_OFFERING && isBegun) ? fromList(context) : null;
  };
  return [
    autocompletion({
      override: [ifNotIn(["LineComment", "BlockComment", "String", "PreprocDirective"], source)],
      icons: false,
    }),
    keymap.of([{ key: "Tab", run: acceptCompletion }]),
  ];
}

/** @type {(title: string, ...content: HTMLElement[]) => HTMLDetailsElement} */
const section = (title, ...content) => element("details", {}, element("summary", {}, title), ...content);

/**
 * @param {Files} files
 * @param {string} [guide] the address of the book's own section on sketches
 */
export function referenceOf(files, guide) {
  const header = decode(files.get("book/sketch/sketch.h"))
    .replace(/^#.*\n|LIKE_PRINTF /gm, "")
    .replace(/\n{3,}/g, "\n\n");
  const coloured = header
    .trim()
    .split(/(\/\/.*)/)
    .map((part, i) => (i % 2 ? element("span", { class: "co" }, part) : part));
  const library = declarationsOf(files).filter((it) => it.signature && it.header !== "sketch.h");
  const entriesOf = (/** @type {string} */ name) =>
    library
      .filter((it) => it.header === name)
      .flatMap(({ signature = "", comment = "" }) => [
        element("dt", {}, element("code", {}, signature)),
        element("dd", {}, comment),
      ]);
  const names = [...new Set(["vec2.h", ...library.map((it) => it.header)])];
  return element(
    "section",
    { class: "reference" },
    element("h2", {}, "Reference"),
    guide
      ? element("p", {}, element("a", { href: guide }, "How to write a sketch"), ", with ideas for a project.")
      : "",
    Object.assign(section("sketch.h", element("pre", {}, element("code", {}, ...coloured))), { open: true }),
    ...names.map((name) =>
      section(
        name === "vec2.h" ? `${name}, which comes with it` : `#include "${name}"`,
        element("dl", {}, ...entriesOf(name)),
      ),
    ),
  );
}
