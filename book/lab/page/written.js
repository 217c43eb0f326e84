// An exercise with no check: a box for an answer that a teacher reads.
import { all, element } from "../../live/dom.js";
import { valueIn, withValue } from "../engine/form.js";
import { FormWork } from "./form-work.js";
import { safetySigns } from "./safety.js";
import { tell } from "./widgets.js";

export class Written {
  box = element("textarea", { rows: 5, maxlength: 20000 });

  /**
   * @param {HTMLElement} place
   * @param {import("./store.js").Store} store
   * @param {import("../engine/toolchain.js").Toolchain} tools
   */
  constructor(place, store, tools) {
    this.place = place;
    this.work = new FormWork(place, store, tools);
  }

  async open() {
    const { place, work, box } = this;
    box.oninput = () => {
      const [form, isAnswered] = [withValue(work.form, "answer", box.value), box.value.trim() !== ""];
      work.save(form, isAnswered);
    };
    await work.follow(async () => {
      box.value = valueIn(work.form, "answer");
      if (box.value && !work.hasPassed) work.save(work.form, true);
    }, tell);
    const label = element("label", { class: "why" }, "Your answer. Nothing checks it; it goes in your download.", box);
    const hadFocus = place.matches(":focus-within");
    for (const old of all(".opener", place)) old.hidden = true;
    const controls = element("div", { class: "actions" }, work.historyButton);
    place.append(element("div", { class: "lab form" }, label, controls, ...safetySigns()));
    if (hadFocus) box.focus();
  }
}
