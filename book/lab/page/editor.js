// CodeMirror, with messages under their lines, and each changed value beside the written one.
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { bracketMatching, HighlightStyle, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Annotation, EditorState, StateEffect, StateField, Transaction } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, MatchDecorator, ViewPlugin, WidgetType } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { element } from "../../live/dom.js";
import { MOST_SOURCE } from "../../live/packing.js";
import { hiddenFoot, hiddenHead } from "./reveal.js";
import { tell } from "./widgets.js";

/** @typedef {{line: number, kind: string, text: string}} Message */

class Label extends WidgetType {
  /** @param {string} style @param {string} text */
  constructor(style, text) {
    super();
    // The text is an attribute, since an input method that replaces a line would take a span's text as part of it.
    this.label = () => element("span", { class: style, "data-text": text });
    this.key = style + text;
  }

  /** @param {Label} other */
  eq = (other) => other.key === this.key;
  toDOM = () => this.label();
}

/** A set of decorations that stays with its text, until it is replaced whole. */
function layer() {
  /** @type {import("@codemirror/state").StateEffectType<import("@codemirror/view").DecorationSet>} */
  const replace = StateEffect.define();
  const field = StateField.define({
    create: () => Decoration.none,
    update: (set, { changes, effects }) => effects.find((effect) => effect.is(replace))?.value ?? set.map(changes),
    provide: (own) => EditorView.decorations.from(own),
  });
  return { field, replace };
}
const [messageLayer, valueLayer, coverLayer] = [layer(), layer(), layer()];
const notTyped = Annotation.define();

// The classes of pandoc's highlighting, which book.css colours.
const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.standard(tags.typeName), tags.processingInstruction], class: "kw" },
  { tag: [tags.number, tags.string, tags.character], class: "fl" },
  { tag: tags.comment, class: "co" },
]);

// A chunk's name is not C, so an apostrophe in it must not be coloured as the start of a character.
const chunkUses = new MatchDecorator({
  regexp: /^\s*<<.*>>\s*$/g,
  decorate: (add, from) => add(from, from, Decoration.line({ class: "uses-chunk" })),
});
const plainChunkNames = ViewPlugin.define(
  (view) => ({
    lines: chunkUses.createDeco(view),
    /** @param {import("@codemirror/view").ViewUpdate} update */
    update(update) {
      this.lines = chunkUses.createDeco(update.view);
    },
  }),
  { decorations: ({ lines }) => lines },
);

export class Editor {
  /**
   * @param {string} text
   * @param {{label: string, onType: (text: string) => void, onRun: () => void,
   *   extensions?: import("@codemirror/state").Extension}} how
   */
  constructor(text, { label, onType, onRun, extensions = [] }) {
    const isTooLong = () => (
      tell(new Error("That would pass the limit of 128 KiB for one editor, so it was left out.")),
      false
    );
    this.extensions = [
      extensions,
      [
        lineNumbers(),
        history(),
        cpp(),
        syntaxHighlighting(colours),
        plainChunkNames,
        bracketMatching(),
        indentOnInput(),
        indentUnit.of("    "),
      ],
      // Tab is left to move the focus.
      keymap.of([
        ...["Mod-Enter", "Ctrl-Enter"].map((key) => ({ key, run: () => (onRun(), true) })),
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      [EditorView.lineWrapping, messageLayer.field, valueLayer.field, coverLayer.field],
      EditorView.atomicRanges.of(({ state }) => state.field(coverLayer.field)),
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorState.changeFilter.of(
        (change) =>
          change.annotation(notTyped) ||
          change.newDoc.length <= Math.max(MOST_SOURCE, change.startState.doc.length) ||
          isTooLong(),
      ),
      EditorView.scrollMargins.of(() => ({ top: hiddenHead(), bottom: hiddenFoot() })),
      // Tab brings only the editor's edge into view, which may be under the bar.
      EditorView.domEventHandlers({ keyup: ({ key }) => void (key === "Tab" && this.focus()) }),
      EditorView.updateListener.of(({ transactions }) => {
        if (transactions.some((change) => change.docChanged && !change.annotation(notTyped))) onType(this.text);
      }),
    ];
    this.view = new EditorView({ doc: text, extensions: this.extensions });
    this.root = this.view.dom;
  }

  /** @param {string} text the text of a different piece of work. Ctrl+Z cannot bring back the previous piece */
  begin(text) {
    this.view.setState(EditorState.create({ doc: text, extensions: this.extensions }));
  }

  /** Takes the keyboard, with the caret in view. */
  focus() {
    this.view.focus();
    this.view.dispatch({ scrollIntoView: true });
  }

  get text() {
    return this.view.state.doc.toString();
  }

  set text(text) {
    if (text === this.text) return;
    const effects = messageLayer.replace.of(Decoration.none);
    const annotations = [notTyped.of(true), Transaction.addToHistory.of(false)]; // Ctrl+Z must not unload saved work
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert: text }, annotations, effects });
  }

  /** @param {Message[]} messages */
  showMessages(messages) {
    const { doc } = this.view.state;
    const marks = messages.flatMap(({ line, kind, text }) => {
      const { from, to } = doc.line(Math.max(1, Math.min(line, doc.lines)));
      // The message is an inline widget. Above a block widget, typing a letter can delete the line break.
      const widget = new Label(`message ${kind}`, text);
      return [Decoration.line({ class: `has-${kind}` }).range(from), Decoration.widget({ widget, side: 1 }).range(to)];
    });
    this.view.dispatch({ effects: messageLayer.replace.of(Decoration.set(marks, true)) });
  }

  /**
   * @param {(line: number) => string | undefined} valueOn
   * @param {string} [covered] the book's text, if the reader is yet to guess its values
   */
  showValues(valueOn, covered) {
    const marks = [];
    const covers = [];
    for (let n = 1; n <= this.view.state.doc.lines; n++) {
      const { from, text } = this.view.state.doc.line(n);
      const [now, [, before, written] = []] = [valueOn(n), /^(.*\/\/\s*=>\s*)(.*?)\s*(\[.*)?$/.exec(text) ?? []];
      if (before === undefined) continue;
      const [end, hasMoved] = [from + before.length + written.length, now !== undefined && now !== written];
      if (written && covered?.includes(`=> ${written}`)) {
        covers.push(Decoration.replace({ widget: new Label("guess", "?") }).range(from + before.length, end));
        continue;
      }
      if (written)
        marks.push(Decoration.mark({ class: hasMoved ? "written old" : "written" }).range(from + before.length, end));
      if (hasMoved) marks.push(Decoration.widget({ widget: new Label("now changed", `${now}`), side: 1 }).range(end));
    }
    const effects = [valueLayer.replace.of(Decoration.set(marks, true)), coverLayer.replace.of(Decoration.set(covers))];
    this.view.dispatch({ effects });
  }
}
