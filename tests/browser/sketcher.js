// Plays a sketch, and uses the sketchbook, as a reader does.
import assert from "node:assert/strict";
import { Workplace } from "./student.js";

export class Sketch {
  /** @param {string} within a figure's selector, or the page's */
  static async find(page, within = "main") {
    const root = page.locator(`${within} .player[data-frames]`);
    await root.evaluate((player) => player.scrollIntoView({ block: "nearest" }));
    return Object.assign(new Sketch(), { page, root });
  }

  button = (name) => this.root.getByRole("button", { name });
  click = () => this.root.locator("canvas").click();
  title = () => this.root.getAttribute("data-title");
  frames = async () => Number(await this.root.getAttribute("data-frames"));
  drawing = () => this.root.locator("canvas").evaluate((canvas) => canvas.toDataURL());

  /** Waits for a title that holds this. */
  tells = (text) => this.root.and(this.page.locator(`[data-title*=${JSON.stringify(text)}]`)).waitFor();

  /** Lets at least so many frames pass on the fake screen, which draws so many pictures a second. */
  async watch(frames, perSecond = 15) {
    await this.page.waitForFunction(() => window.isAnimating(), null, { polling: 20 });
    const play = async (player, [count, gap]) => {
      const pause = () => new Promise((resolve) => setTimeout(resolve));
      const end = Number(player.dataset.frames) + count;
      for (let pictures = 0; player.dataset.frames < end; pictures++) {
        if (pictures > 100 + 10 * count) throw new Error("the sketch stands still");
        const before = player.dataset.frames;
        window.refresh(1, gap);
        for (let turn = 0; turn < 20 && player.dataset.frames === before; turn++) await (turn < 9 ? null : pause());
      }
    };
    await this.root.evaluate(play, [frames, 1000 / perSecond]);
  }

  /** Plays on the fake screen until the title matches, for a minute of frames at the most. */
  async watchUntil(title) {
    for (let frames = 0; frames < 3600 && !title.test(await this.title()); frames += 60) await this.watch(60);
    assert.match(await this.title(), title);
  }

  /** The share of the picture in which it clearly differs from a PNG. Edges and letters always do, a little. */
  differenceFrom = (png) =>
    this.root.locator("canvas").evaluate(async (canvas, base64) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))]));
      const { width, height } = image;
      const scale = Math.min(canvas.width / width, canvas.height / height);
      const shown = [
        (canvas.width - width * scale) / 2,
        (canvas.height - height * scale) / 2,
        width * scale,
        height * scale,
      ];
      const [ours, theirs] = [
        [canvas, ...shown],
        [image, 0, 0, width, height],
      ].map((source) => {
        const pen = new OffscreenCanvas(width, height).getContext("2d");
        pen.drawImage(...source, 0, 0, width, height);
        return pen.getImageData(0, 0, width, height).data;
      });
      return ours.filter((part, i) => Math.abs(part - theirs[i]) > 60).length / (3 * width * height);
    }, png.toString("base64"));
}

export class Sketchbook extends Workplace {
  static async on(page) {
    const book = new Sketchbook(page, ".desk");
    await page.locator('.running .report[aria-busy="false"]').waitFor();
    return book;
  }

  name = () => this.page.getByLabel("This sketch’s name");
  headline = () => this.place.locator(".headline").textContent();
  printed = () => this.place.locator(".printout pre").textContent();
  mine = () => this.place.locator('optgroup[label="Mine"] option').allTextContents();

  /**
   * Gives the headline.
   * @param {string} [text] a whole sketch, to paste first
   */
  async run(text) {
    if (text !== undefined) await this.paste(text);
    const finished = this.page.locator('.running .report[aria-busy="false"]:not(.outdated)');
    await this.inEditor(
      () => this.page.keyboard.press("Control+Enter").then(() => finished.waitFor()),
      ".player, .running",
    );
    return this.headline();
  }
}
