// A class's files and its results, on a disk.
import { execFileSync, spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { DAMAGED, MEBIBYTE, MOST_FILES, TOO_MANY, tooLarge, Unopened } from "../archives.js";

/** @typedef {import("../archives.js").Entry} Entry */

const DEEPEST = 16; // deeper than the limit on any one student's folders

/**
 * Hidden folders are listed, and not entered. A name is kept as bytes, since it may be in any encoding.
 * @param {string | Buffer} folder
 * @returns {Entry[]}
 */
export function entriesIn(folder, within = "") {
  return fs
    .readdirSync(folder, { encoding: "buffer" })
    .sort(Buffer.compare)
    .flatMap((name) => {
      const place = Buffer.concat([Buffer.from(folder), Buffer.from("/"), name]);
      const [path, about] = [`${within}${name}`, fs.lstatSync(place)];
      const read = async () => new Uint8Array(fs.readFileSync(place));
      /** @type {Entry} */
      const entry = { path, kind: about.isFile() ? "file" : "other", size: about.size, time: about.mtimeMs, read };
      try {
        if (about.isFile()) fs.accessSync(place, fs.constants.R_OK);
        if (!about.isDirectory()) return [entry];
        const isEntered = !`${name}`.startsWith(".") && path.split("/").length < DEEPEST;
        return [{ ...entry, kind: "folder" }, ...(isEntered ? entriesIn(place, `${path}/`) : [])];
      } catch {
        return [{ ...entry, kind: "other" }];
      }
    });
}

/**
 * The size that an archive states may be false, so it is measured. bsdtar writes nothing outside the
 * folder, through .. or a link.
 * @param {string} archive
 * @param {string} folder
 * @param {number} mebibytes
 */
export function unpack(archive, folder, mebibytes) {
  const env = { ...process.env, LC_ALL: "C.UTF-8" };
  /** @type {(flag: string, unit: string, most: number) => boolean} */
  const exceeds = (flag, unit, most) => {
    const script = `bsdtar --passphrase none -f "$0" ${flag} 2>/dev/null | head -${unit === "l" ? "n" : "c"} ${most + 1} | wc -${unit}`;
    return Number(execFileSync("sh", ["-c", script, archive], { env })) > most;
  };
  if (exceeds("-t", "l", MOST_FILES)) throw new Unopened(TOO_MANY);
  if (exceeds("-xO", "c", mebibytes * MEBIBYTE)) throw new Unopened(tooLarge(mebibytes));
  fs.mkdirSync(folder, { recursive: true });
  const flags = ["--passphrase", "none", "-xf", archive, "-C", folder, "--no-same-owner", "--no-same-permissions"];
  const { status } = spawnSync("bsdtar", flags, { env, stdio: "ignore" });
  execFileSync("chmod", ["-R", "u+rwX", folder]);
  if (status !== 0) throw new Unopened(DAMAGED);
}

/** Each file is written whole or not at all. */
export class ResultsFolder {
  /** @param {string} path */
  constructor(path) {
    this.path = path;
  }

  /** @param {string} name */
  get(name) {
    const path = `${this.path}/${name}`;
    return fs.existsSync(path) ? new Uint8Array(fs.readFileSync(path)) : undefined;
  }

  /** @type {(name: string, bytes: Uint8Array) => void} */
  set(name, bytes) {
    fs.mkdirSync(`${this.path}/.grading`, { recursive: true });
    fs.writeFileSync(`${this.path}/.grading/draft`, bytes);
    fs.renameSync(`${this.path}/.grading/draft`, `${this.path}/${name}`);
  }

  /** @param {string} name */
  delete = (name) => fs.rmSync(`${this.path}/${name}`, { force: true });
}
