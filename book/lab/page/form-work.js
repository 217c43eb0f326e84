// The saved form of one exercise that is not code.
//
// A first blank form is not yet work, and practice must not remove a tick that has been earned. So such forms are saved
// as a draft beside the answer. The draft is ignored once the answer is replaced from elsewhere.
import { Asker } from "../engine/asker.js";
import { isFilledIn, valueIn } from "../engine/form.js";
import { showHistory } from "./history-view.js";
import { button } from "./widgets.js";

export class FormWork {
  /** @type {{form: string, over: string} | undefined} the draft, if the browser refuses to save */
  unsavedDraft;

  /**
   * @param {HTMLElement} place
   * @param {import("./store.js").Store} store
   * @param {import("../engine/toolchain.js").Toolchain} tools
   */
  constructor(place, store, tools) {
    this.store = store;
    this.name = place.dataset.asked ?? "";
    this.key = `answer/${this.name}`;
    this.asker = new Asker(tools, this.name);
    this.historyButton = button("History", () => showHistory(store, this.key));
  }

  get saved() {
    return this.store.get(this.key) ?? {};
  }

  get draft() {
    const draft = this.unsavedDraft ?? this.store.all("draft").get(this.name);
    return draft?.over === (this.saved.text ?? "") ? draft.form : undefined;
  }

  /** The current form, or "" before there is one. */
  get form() {
    return this.draft ?? this.saved.text ?? "";
  }

  get hasPassed() {
    return this.draft === undefined && this.saved.passed === true;
  }

  /** Whether any version with these numbers has had its true answer shown. */
  get wasShown() {
    const seed = valueIn(this.form, "seed");
    const forms = this.store.versions(this.key).map(({ value }) => value.text ?? "");
    return forms.some((form) => valueIn(form, "seed") === seed && valueIn(form, "shown"));
  }

  /** @param {string} form */
  setDraft(form) {
    const { store } = this;
    const draft = { form, over: this.saved.text ?? "" };
    // The store would warn of unsaved work, to a reader who has done none.
    this.unsavedDraft = store.isRefused || !store.isRead ? draft : undefined;
    store.set(this.unsavedDraft ? [] : [[`draft/${this.name}`, draft]]);
  }

  /**
   * @param {string} form
   * @param {boolean} passed
   */
  save(form, passed) {
    if (this.draft !== undefined && this.saved.passed && !passed) return this.setDraft(form);
    if (this.draft !== undefined) this.store.keep([this.key]);
    this.unsavedDraft = undefined;
    this.store.set([
      [this.key, { text: form, passed: passed || undefined }],
      [`draft/${this.name}`, null],
    ]);
  }

  /** @param {"Run" | "Checked"} [why] */
  keep(why) {
    const { key, form: text } = this;
    if (this.draft === undefined) this.store.keep([key], why);
    else if (isFilledIn(text)) this.store.keepVersions([{ key, value: { text }, at: Date.now(), why }]);
  }

  async drawAnother() {
    const blank = await this.asker.blank(valueIn(this.form, "seed"));
    this.keep();
    if (this.saved.text === undefined || this.saved.passed) this.setDraft(blank);
    else this.save(blank, false);
  }

  /**
   * Calls `show` now, and whenever the form is changed by anything but this page's own typing.
   * @param {() => Promise<void>} show
   * @param {(error: Error) => void} complain
   */
  async follow(show, complain) {
    const update = async () => {
      if (!this.form) await this.drawAnother();
      await show();
    };
    let seen = this.form;
    this.store.listeners.push((isTyped) => {
      const isNew = seen !== this.form;
      seen = this.form;
      if (isNew && !isTyped) update().catch(complain);
    });
    await update().catch(complain);
  }
}
