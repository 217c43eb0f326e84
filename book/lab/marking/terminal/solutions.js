// The digest of each solution's bare code. Run by itself, it prints them for the page, which gets no solution.
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { bareCode } from "../concerns.js";

export const digestOf = (/** @type {Uint8Array} */ bytes) => createHash("sha256").update(bytes).digest("hex");

export function solutionDigests() {
  const files = fs.existsSync("chapters/solutions") ? fs.readdirSync("chapters/solutions").sort() : [];
  const names = files.filter((file) => file.endsWith(".nw")).map((file) => file.slice(0, -".nw".length));
  return new Map(
    names.map((name) => [name, digestOf(bareCode(fs.readFileSync(`chapters/solutions/${name}.nw`, "utf8")))]),
  );
}

if (process.argv[1].endsWith("solutions.js")) console.log(JSON.stringify([...solutionDigests()]));
