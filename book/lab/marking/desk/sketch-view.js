// Plays a student's sketches, compiled from their source.
import { element } from "../../../live/dom.js";
import { MOST_SOURCE, unpack } from "../../../live/packing.js";
import { Player } from "../../../live/player.js";
import { decode } from "../../engine/files.js";
import { startMachine } from "../../engine/live.js";
import { conclusionFrom } from "../../engine/run.js";
import { SketchBuild } from "../../engine/sketch.js";
import { button, folded } from "../../page/widgets.js";
import { quoted } from "../feedback.js";

export class SketchView {
  root = element("div", { class: "sketches" });
  stage = element("div");
  player = new Player("The student’s sketch", "The picture that the student’s sketch paints");
  turn = 0;

  /** @param {import("../../engine/toolchain.js").Toolchain} tools */
  constructor(tools) {
    this.tools = tools;
  }

  /** @param {import("../work.js").Work["sketches"]} sketches */
  offer(sketches) {
    this.turn++;
    this.player.clear();
    this.stage.replaceChildren();
    const buttons = sketches.map((sketch) => button(`Play ${sketch.name}`, () => this.play(sketch)));
    this.root.replaceChildren(...(sketches.length ? [element("p", { class: "actions" }, ...buttons), this.stage] : []));
  }

  /** @param {import("../work.js").Work["sketches"][0]} sketch */
  async play(sketch) {
    const turn = ++this.turn;
    const status = element("p", { role: "status" }, "Compiling…");
    this.player.clear();
    this.stage.replaceChildren(status);
    try {
      const read = await sketch.read();
      const source = "source" in read ? read.source : decode(new Uint8Array(await unpack(read.packed, MOST_SOURCE)));
      status.after(folded("Its source", quoted(source, Infinity)));
      const build = new SketchBuild(this.tools, source);
      const program = await build.program();
      if (turn !== this.turn) return;
      status.replaceWith(this.player.root);
      await this.player.play(() => startMachine(build, program, "the sketch", ({ text }) => text), true);
      this.player.root.scrollIntoView({ block: "nearest" });
      this.player.focus();
    } catch (error) {
      status.textContent = conclusionFrom(/** @type {Error} */ (error)).headline.replace(/ That says nothing.*/, "");
    }
  }
}
