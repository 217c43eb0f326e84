// A plain web server with the book in a folder, and a new computer that visits it.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { newComputer } from "./reader.js";

const TYPES = { html: "text/html", css: "text/css", js: "text/javascript", woff2: "font/woff2" };

export class Site {
  /** The paths that were asked for. */
  asked = [];
  /** Nothing is sent for such a file. */
  isLost = () => false;
  /** Pages beside the book's, by path. */
  pages = new Map();
  held = new Map();

  /** @param {import("node:test").TestContext} test at whose end it closes */
  static async open(test) {
    const site = new Site();
    const server = createServer((request, response) => site.answer(request, response));
    await once(server.listen(0, "127.0.0.1"), "listening");
    site.address = `http://127.0.0.1:${server.address().port}/course`;
    site.computer = await newComputer();
    site.page = await site.computer.newPage();
    test.after(async () => {
      await site.computer.close();
      server.closeAllConnections();
      server.close();
    });
    return site;
  }

  /** For the tests that do not need a verdict, as the compiler is slow to load. */
  static async withoutCompiler(test) {
    return Object.assign(await Site.open(test), { isLost: (path) => path.includes("compiler") });
  }

  async answer({ url }, response) {
    const path = url.replace(/^\/course|\?.*/g, "");
    this.asked.push(path);
    await this.held.get(path);
    response.writeHead(200, { "content-type": TYPES[path.split(".").pop()] });
    response.end(this.isLost(path) ? "" : (this.pages.get(path) ?? readFileSync(`book/html${path}`)));
  }

  visit = (url) => this.page.goto(`${this.address}/${url}`, { waitUntil: "domcontentloaded" });

  /** Keeps a file back, and gives the function that lets it go. */
  hold(path) {
    let release;
    this.held.set(path, new Promise((resolve) => (release = resolve)));
    return release;
  }
}
