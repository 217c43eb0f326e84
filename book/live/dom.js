// Making and updating elements.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, `${value}`);
  made.append(...children);
  return made;
}

/**
 * Leaves equal text alone, so that it can be selected and is not read out again.
 * @param {Node} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * A button that shows its key. The figure presses it when that key is typed.
 * @param {string} key or none
 * @param {string} label
 * @param {() => void} [action]
 */
export function keyButton(key, label, action) {
  const button = element("button", { type: "button" }, element("kbd"), " ", element("span", {}, label));
  if (key) giveKey(button, key);
  button.onclick = action ?? null;
  return button;
}

/**
 * @param {HTMLElement} button made by keyButton
 * @param {string} key
 */
export function giveKey(button, key) {
  button.setAttribute("aria-keyshortcuts", key);
  setText(button.children[0], key);
}

/**
 * @param {HTMLElement} button
 * @param {(isHeld: boolean) => void} hold told when a finger or the mouse takes it, and lets it go
 */
export function holdWhilePressed(button, hold) {
  button.onpointerdown = ({ pointerId }) => {
    button.setPointerCapture(pointerId);
    hold(true);
  };
  button.onlostpointercapture = () => hold(false);
  button.oncontextmenu = () => false; // which a long press would open
}

/**
 * @param {HTMLElement} button made by keyButton
 * @param {string} label
 */
export function relabel(button, label) {
  setText(button.children[1], label);
}

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
export const all = (selector, within = document) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
