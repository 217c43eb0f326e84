// A reader's own sketch. It is built with the library as the book prints it, whatever has been tweaked.
import { pack } from "../../live/packing.js";
import { lineDeclaring } from "./blame.js";
import { Build, Failure } from "./build.js";
import { declarationsOf } from "./declarations.js";
import { decode, encode, only } from "./files.js";

const SOURCE = "sketches/mine.c";

/** @type {[names: RegExp, ours: string][]} what a reader may bring from p5.js or raylib */
const FOREIGN = [
  [/^(mouse[XY]|GetMouse[XY]|GetMousePosition)$/, "mouse().x and mouse().y"],
  [/^(mouseIsPressed|IsMouseButtonDown)$/, "mouse_down()"],
  [/^(keyIsDown|IsKeyDown)$/, "key_down(KEY_LEFT)"],
  [/^(keyPressed|IsKeyPressed)$/, "key_pressed('A')"],
  [/^(ellipse|circle|DrawCircleV?)$/, "paint_disc(centre, radius, colour)"],
  [/^(rect|square|DrawRectangleV?)$/, "paint_box(top_left, size, colour)"],
  [/^(line|DrawLine(V|Ex)?)$/, "paint_line(from, to, width, colour)"],
  [/^(text|DrawText)$/, "paint_text(top_left, size, colour, format)"],
  [/^(background|ClearBackground)$/, "paint_background(colour)"],
  [/^(fill|stroke|color|RED|GREEN|BLUE|WHITE|BLACK)$/, "a colour such as 0xFF0000, which each shape takes"],
  [/^(createCanvas|InitWindow)$/, "sketch_size(800, 600)"],
  [/^(width|height|GetScreen(Width|Height))$/, "the numbers that you give to sketch_size"],
  [/^(random|GetRandomValue)$/, "random_between(low, high)"],
  [/^(createVector|Vector2)$/, "vec2 and vec2_of(x, y)"],
  [/^frameCount$/, "frame_count()"],
];

export class SketchBuild extends Build {
  /**
   * @param {import("./toolchain.js").Toolchain} tools
   * @param {string} text
   */
  constructor(tools, text) {
    super(tools, "library", [{ file: SOURCE, line: 1, text, was: "" }]);
    this.text = text;
    this.files = new Map([
      ...only(tools.files, /^(library|book\/sketch|book\/runtime|build\/tables)\//),
      [SOURCE, encode(text)],
    ]);
  }

  program = () => this.linkSketch(SOURCE);

  /**
   * An unknown name may be another library's, or in a header that is not included.
   * @param {import("./messages.js").Message[]} messages
   */
  async failureToBuild(messages) {
    const error = messages.find(({ kind }) => kind === "error");
    const [, unknown] = /(?:undeclared \w+|unknown type name) '(\w+)'/.exec(error?.text ?? "") ?? [];
    const [, ours] = FOREIGN.find(([names]) => names.test(unknown)) ?? [];
    if (error && ours && !lineDeclaring(unknown, this.text)) {
      return new Failure(messages, { ...error, text: `A sketch has no ${unknown}. Use ${ours}.` });
    }
    const home = declarationsOf(this.files).find(({ name }) => name === unknown)?.header;
    if (!error || !home) return super.failureToBuild(messages);
    const header = this.text.includes("sketch.h") ? home : "sketch.h";
    return new Failure(messages, { ...error, text: `${unknown} needs the line #include "${header}" above it.` });
  }

  /**
   * The page to give away, as ../../live/gift.sh makes it.
   * @param {string} name
   */
  async page(name) {
    this.optimized.add(SOURCE);
    const { bytes } = await this.linkSketch(SOURCE, ["--strip-all"]);
    const packed = await Promise.all([name, this.text, bytes].map(pack));
    const template = decode(this.tools.files.get("build/live/gift.html"));
    return encode(`${template}<script>playSketch(${JSON.stringify(packed)})</script>\n`);
  }
}
