// Drives WebKitGTK by plain WebDriver, since Playwright drives only its own build. It needs a screen.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { setTimeout as pause } from "node:timers/promises";
import { PATIENCE } from "./reader.js";

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Tries again while it fails. */
async function soon(attempt) {
  for (const start = Date.now(); ; await pause(200)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() - start > PATIENCE) throw error;
    }
  }
}

/**
 * The bytes in use by a process and all below it. Memory that they share is counted once.
 * @param {"Pss_Anon" | "Pss"} kind what they have allocated, or that and the files that they have mapped
 */
function memoryOf(pid, kind) {
  try {
    const read = (file) => readFileSync(`/proc/${pid}/${file}`, "utf8");
    const children = readdirSync(`/proc/${pid}/task`).flatMap(
      (task) => read(`task/${task}/children`).match(/\d+/g) ?? [],
    );
    const own = 1024 * read("smaps_rollup").match(`${kind}: +(\\d+)`)[1];
    return children.reduce((sum, child) => sum + memoryOf(child, kind), own);
  } catch {
    return 0; // it has just ended
  }
}

export class WebKit {
  peak = { allocated: 0, withLibraries: 0 };

  static async launch() {
    const [browser, port] = [new WebKit(), await freePort()];
    browser.driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
    browser.address = `http://127.0.0.1:${port}`;
    await soon(() => browser.send("GET", "status"));
    const { sessionId } = await browser.send("POST", "session", { capabilities: {} });
    browser.address += `/session/${sessionId}`;
    await browser.send("POST", "window/rect", { width: 1200, height: 900 });
    browser.meter = setInterval(() => browser.measure(), 200);
    return browser;
  }

  measure() {
    const { peak, driver } = this;
    peak.allocated = Math.max(peak.allocated, memoryOf(driver.pid, "Pss_Anon"));
    peak.withLibraries = Math.max(peak.withLibraries, memoryOf(driver.pid, "Pss"));
  }

  async send(method, path, body) {
    const response = await fetch(`${this.address}${path && "/"}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${value?.error} ${value?.message}`);
    return value;
  }

  visit = (url) => this.send("POST", "url", { url });
  evaluate = (code, ...args) => this.send("POST", "execute/sync", { script: `return (${code})(...arguments)`, args });

  async find(selector) {
    const found = await soon(() => this.send("POST", "element", { using: "css selector", value: selector }));
    await this.evaluate((it) => it.scrollIntoView({ block: "center" }), found);
    return `element/${Object.values(found)[0]}`;
  }

  click = async (selector) => this.send("POST", `${await this.find(selector)}/click`, {});
  type(text) {
    const actions = [...text].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
    return this.send("POST", "actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }

  /** WebDriver's click does not wait for its target to stand still. */
  clickUntil = (selector, result) =>
    soon(async () => {
      const isThere = () => this.evaluate((wanted) => document.querySelector(wanted) !== null, result);
      if (!(await isThere())) await this.click(selector).then(() => pause(1000));
      assert.ok(await isThere(), `${result} did not come`);
    });

  textOf = async (selector) => this.send("GET", `${await this.find(selector)}/text`);

  async close() {
    clearInterval(this.meter);
    await this.send("DELETE", "").finally(() => this.driver.kill());
  }
}
