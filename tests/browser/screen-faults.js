// Looks at what a page has drawn. The function is sent to the page, so it holds all that it needs.

/**
 * Lists the text that is over other text or outside its box, and says if a step's result is not in view.
 * A formula or a picture counts as one piece of text; our-book/figures.test.js looks inside the pictures.
 * @param {object} what
 * @param {boolean} [what.isWhole] the whole page, and not only what is in the window
 * @param {string} [what.result] a selector, whose last match must be in view. ":focus" may match nothing
 * @returns {string[]}
 */
export function screenFaults({ isWhole, result }) {
  const SLACK = 2; // pixels, for rounding and for a letter that leans out
  const PIECES = "svg, img, math, select, input, textarea, .katex-html > .base";
  // These are hidden on purpose, but for an editor's line numbers, which are placed only once they are in view.
  const LEFT_OUT = ".katex-mathml, .tag:not(:focus-visible), .skip:not(:focus), .cm-announced, .cm-gutters";
  const view = new DOMRect(0, 0, document.documentElement.clientWidth, innerHeight);
  const faults = new Set();
  const pieces = [];
  const covers = [];

  const tagOf = (element) => [element.localName, ...element.classList].join(".");
  const nameOf = (node) => {
    const words = node.textContent.trim().replace(/\s+/g, " ").slice(0, 40);
    return `“${words}” (${tagOf(node instanceof Text ? node.parentElement : node)})`;
  };
  const shared = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = ({ left, right, top, bottom }) => right - left > SLACK && bottom - top > SLACK;
  const EVERYWHERE = { left: -Infinity, right: Infinity, top: -Infinity, bottom: Infinity };

  /** A line's box is taller than its letters, so that the boxes of close lines overlap. */
  function inkOf({ left, right, top, bottom, height }) {
    const margin = Math.min(height / 5, 8);
    return { left, right, top: top + margin, bottom: bottom - margin };
  }

  function addPiece(node, rect, { across, down, clip, layer }) {
    const ink = inkOf(rect);
    // Spaces may hang over the end of a line, and a box's scrollWidth does not count them.
    const isPastTheEnd = ({ element, box }) =>
      ink.right > box.right + SLACK && element.scrollWidth > element.clientWidth;
    const left =
      across.find((holder) => ink.left < holder.box.left - SLACK || isPastTheEnd(holder)) ??
      down.find(({ box }) => ink.top < box.top - SLACK || ink.bottom > box.bottom + SLACK);
    if (left) faults.add(`${nameOf(node)} is outside its box, ${tagOf(left.element)}`);
    const drawn = shared(ink, clip);
    if (hasArea(drawn)) pieces.push({ node, layer, ...drawn });
  }

  /** What holds an element's text: the boxes that it must stay in, the part that is drawn, and its layer. */
  function surroundingsIn(element, style, box, outer) {
    let { across, down, clip, layer } = outer;
    if (style.position === "fixed") [across, down, clip] = [[], [], EVERYWHERE];
    // What floats over the page on a ground of its own hides the text below, and does not mix with it.
    if (/fixed|sticky|absolute/.test(style.position) && style.backgroundColor.startsWith("rgb(")) {
      layer = element;
      covers.push({ element, box });
    }
    // KaTeX's own boxes are no wider than the text, even round a formula that scrolls.
    const isBox = !/^(inline|contents|table-row.*)$/.test(style.display) && !element.matches("[class^=katex]");
    if (!isBox) return { across, down, clip, layer };

    // A negative margin leaves the outer boxes on purpose, and what scrolls may be any size.
    const isNegative = (...margins) => margins.some((margin) => margin.startsWith("-"));
    if (isNegative(style.marginLeft, style.marginRight)) across = [];
    if (isNegative(style.marginTop, style.marginBottom)) down = [];
    const holders = (others, overflow) => (/auto|scroll/.test(overflow) ? [] : [{ element, box }, ...others]);
    if (style.overflowX !== "visible") clip = shared(clip, { ...EVERYWHERE, left: box.left, right: box.right });
    if (style.overflowY !== "visible") clip = shared(clip, { ...EVERYWHERE, top: box.top, bottom: box.bottom });
    return { across: holders(across, style.overflowX), down: holders(down, style.overflowY), clip, layer };
  }

  const range = document.createRange();
  function visit(element, outer) {
    const box = element.getBoundingClientRect();
    const isFar = box.top > view.bottom || box.top + Math.max(box.height, element.scrollHeight) < 0;
    // The header and the text each hold something that is fixed in the window.
    if (!isWhole && isFar && !element.matches("header, main")) return;
    if (!element.checkVisibility() || element.matches(LEFT_OUT)) return;
    const style = getComputedStyle(element);
    if (style.visibility === "hidden") return;
    const inner = surroundingsIn(element, style, box, outer);
    if (element.matches(PIECES)) return addPiece(element, box, style.display === "inline" ? outer : inner);
    for (const child of element.childNodes) {
      if (child instanceof Element) visit(child, inner);
      if (!(child instanceof Text) || !child.data.trim()) continue;
      if (element.matches("details:not([open])")) continue;
      range.selectNodeContents(child);
      for (const rect of range.getClientRects()) if (rect.width) addPiece(child, rect, inner);
    }
  }

  function findOverlaps() {
    pieces.sort((a, b) => a.top - b.top);
    for (const [i, a] of pieces.entries()) {
      for (let j = i + 1; j < pieces.length && pieces[j].top < a.bottom; j++) {
        const b = pieces[j];
        const isOver = a.layer === b.layer && a.node !== b.node && hasArea(shared(a, b));
        if (isOver) faults.add(`${nameOf(b.node)} is drawn over ${nameOf(a.node)}`);
      }
    }
  }

  /** In an editor, the caret is what the reader watches. */
  function boxOf(element) {
    const editor = element.cmTile?.view;
    return editor?.coordsAtPos(editor.state.selection.main.head) ?? element.getBoundingClientRect();
  }

  /** All of a small result must show, and of a tall one a quarter of the window's height. */
  function findResult() {
    const element = [...document.querySelectorAll(result)].at(-1);
    if (!element && result === ":focus") return;
    if (!element?.checkVisibility()) return faults.add(`the result, ${result}, is not shown`);
    const box = boxOf(element);
    const seen = shared(box, view);
    const wanted = Math.min(box.bottom - box.top, view.height / 4) - SLACK;
    if (seen.bottom - seen.top < wanted || seen.right < seen.left) {
      return faults.add(`the result, ${nameOf(element)}, is outside the window`);
    }
    let height = seen.bottom - seen.top;
    for (const cover of covers) {
      const { left, right, top, bottom } = shared(seen, cover.box);
      if (right < left || bottom <= top || cover.element.contains(element) || element.contains(cover.element)) continue;
      if (!cover.element.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2))) continue;
      height -= bottom - top;
      if (height < wanted) return faults.add(`the result, ${nameOf(element)}, is under ${tagOf(cover.element)}`);
    }
  }

  const page = { across: [], down: [], clip: EVERYWHERE, layer: document.body };
  for (const part of document.body.children) visit(part, page);
  if (document.documentElement.scrollWidth > view.width) {
    const widest = pieces.find(({ right }) => right > view.right);
    faults.add(`the page is wider than the window${widest ? `, at ${nameOf(widest.node)}` : ""}`);
  }
  findOverlaps();
  if (result) findResult();
  return [...faults];
}
