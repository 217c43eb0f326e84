// Lets a figure fill the window. That is a step in the history, so that Back leaves it.
import { keyButton, relabel } from "./dom.js";

export class Filling {
  isStopped = false;

  /**
   * @param {HTMLElement} root
   * @param {string} name
   * @param {string} key its button's, or none
   */
  constructor(root, name, key) {
    this.root = root;
    this.name = name;
    this.button = keyButton(key, "Fill the window", () => this.set(!this.isOn));
    this.button.classList.add("fill");
    root.addEventListener("keydown", (event) => event.key === "Escape" && this.set(false));
    addEventListener("focusin", () => root.matches(":focus-within") || this.set(false));
    addEventListener("popstate", () => this.set(history.state?.filling === name && !this.isStopped));
  }

  get isOn() {
    return this.root.classList.contains("filling");
  }

  /** @param {boolean} isOn */
  set(isOn) {
    if (isOn === this.isOn) return;
    const isInHistory = history.state?.filling === this.name;
    if (isOn && !isInHistory) history.pushState({ filling: this.name }, "");
    if (!isOn && isInHistory) history.back();
    // The figure keeps its room in the text, so that the reader comes back to the same place.
    const room = this.root.parentElement;
    if (room) room.style.height = isOn ? `${room.offsetHeight}px` : "";
    this.root.classList.toggle("filling", isOn);
    relabel(this.button, isOn ? "Back to the page" : "Fill the window");
  }

  stop() {
    this.isStopped = true;
    this.set(false);
  }
}
