// Does the exercises that are not code, as a student does.
import { step } from "./screen.js";
import { Listing } from "./student.js";

export class Form {
  static async open(page, name) {
    const selector = `[data-asked="${name}"]`;
    const form = Object.assign(new this(), { page, name, selector, place: page.locator(selector) });
    await form.place.evaluate((place) => place.scrollIntoView({ block: "start" }));
    await form.place.locator(".form").first().waitFor();
    return form;
  }

  button = (name) => this.place.getByRole("button", { name, exact: true });
  text = async () => (await this.place.innerText()).replaceAll("−", "-").replaceAll("\u00A0", " ");
  isSolved = async () => (await this.place.locator(".solved").textContent()) !== "";
  part = (number) => this.place.locator(".parts > li").nth(number - 1);

  /** Clicks or taps, as the page's device does. */
  async press(target, options) {
    const hasTouch = await this.page.evaluate(() => navigator.maxTouchPoints > 0);
    await target.evaluate((it) => it.scrollIntoView({ block: "center" }));
    await (hasTouch ? target.tap(options) : target.click(options));
  }

  async type(box, text) {
    await this.press(box);
    await this.page.keyboard.press("Control+A");
    await this.page.keyboard.type(text);
  }
}

export class Question extends Form {
  /** Types each answer, or picks the choice with those words. */
  async answer(...answers) {
    for (const [index, text] of answers.entries()) {
      const part = this.part(index + 1);
      if (text === undefined) continue;
      if (await part.getByRole("radio").count()) await this.press(part.getByRole("radio", { name: text, exact: true }));
      else await this.type(part.getByRole("textbox"), text);
    }
  }

  /** Presses the paper at a dot, which it finds by the numbers along its edges. */
  async point(x, y) {
    const paper = this.place.locator(".form .paper svg");
    const position = await paper.evaluate(
      (svg, [across, down]) => {
        const { left, top } = svg.getBoundingClientRect();
        const centres = (text) =>
          [...svg.querySelectorAll("text")]
            .filter((label) => label.textContent === text)
            .map((label) => label.getBoundingClientRect())
            .map((box) => ({ x: box.x + box.width / 2 - left, y: box.y + box.height / 2 - top }));
        const [[zeroAbove, zeroBeside], [twoAbove]] = [centres("0"), centres("2")];
        const square = (twoAbove.x - zeroAbove.x) / 2;
        return { x: zeroAbove.x + across * square, y: zeroBeside.y + down * square };
      },
      [x, y],
    );
    await this.press(paper, { position });
  }

  /** Gives the whole exercise as it then reads. */
  async check() {
    const verdict = this.place.locator(".headline");
    const flagged = "li:has(.report:not(.good))";
    const first = `${this.selector} ${flagged}:not(${flagged} ~ li) .report > :first-child`;
    const result = `${first}, ${this.selector}:not(:has(li .report:not(.good))) .headline`;
    await step(this.page, () => this.press(this.button("Check")).then(() => verdict.waitFor()), result);
    return this.text();
  }

  async another() {
    const settled = () => this.place.locator(".headline").waitFor({ state: "detached" });
    await step(this.page, () => this.press(this.button("Another")).then(settled), `${this.selector} .form`);
  }
}

export class Goals extends Form {
  async listing() {
    const open = this.place.locator(".listing.is-editing");
    await open.waitFor();
    return new Listing(this.page, `#${await open.getAttribute("id")}`);
  }

  async openListing() {
    await step(this.page, () => this.press(this.button("Open the listing")).then(() => this.listing()));
    return this.listing();
  }

  async predict(text) {
    await this.type(this.place.getByRole("textbox", { name: "Predict first" }), text);
    await step(this.page, () => this.press(this.button("Commit to it")).then(() => this.listing()));
    return this.listing();
  }

  /** Changes the open listing and runs it, until the verdict says these words. */
  async attempt(old, fresh, words) {
    const listing = await this.listing();
    await listing.replace(old, fresh);
    const verdict = this.place.locator('[role="status"].report', { hasText: words });
    const run = () => this.press(listing.button("Run")).then(() => verdict.waitFor());
    await step(this.page, run, `${this.selector} [role="status"].report`);
    return verdict.innerText();
  }
}
