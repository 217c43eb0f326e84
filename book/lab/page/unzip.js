// Finds the work in a zip. It takes an answer wherever ../marking/work.js would.
import { unzipSync } from "fflate";
import { MOST_BYTES } from "../engine/answer.js";
import { readName } from "../marking/names.js";

export const MOST_ZIP_BYTES = 16 << 20;
const MOST_NESTING = 2;

const NO_WORK = /(^|\/)(\.[^/.][^/]*|__macosx|tangled|sketches|chapters\/solutions|tests\/exercises)\/|(^|\/)\._[^/]*$/;
const A_PROJECTS_OWN = /^(book|build|figures|tests)\//;

/**
 * @typedef {object} Found
 * @property {string} path as it is shown, and in lower case
 * @property {Uint8Array<ArrayBuffer>} bytes
 * @property {string} stem its name, without what a download or a copy adds
 * @property {number[]} rank the latest work sorts highest
 */

/** Windows may write a backslash between folders. */
const tidy = (/** @type {string} */ path) => path.replaceAll("\\", "/").toLowerCase();

/** An answer at this path is kept even if the book has no such exercise, since another course may have it. */
const downloadedAs = (/** @type {string} */ path) => /(?:^|\/)answers\/([a-z0-9-]+)\.(?:c|nw)$/.exec(path)?.[1];

/**
 * @param {Uint8Array} zip
 * @param {Set<string>} exercises
 * @returns {{answers: Found[], record?: Uint8Array}} the answers with the latest first, and work.json
 */
export function findWork(zip, exercises) {
  let total = 0;
  const isRecord = (/** @type {string} */ path) => /(^|\/)work\.json$/.test(path);
  const isAnswer = (/** @type {string} */ path) =>
    downloadedAs(path) || (/\.(c|nw|txt)$/.test(path) && exercises.has(readName(path, exercises).stem));

  /** @type {(bytes: Uint8Array, within: string, nesting: number, zipsVersion: number) => Found[]} */
  const filesIn = (bytes, within, nesting, zipsVersion) => {
    /** @type {string[]} */
    const projects = [];
    /** @type {import("fflate").UnzipFileFilter} */
    const filter = ({ name, originalSize }) => {
      const path = tidy(name);
      projects.push(...(/^(.*\/|)chapters\//.exec(path)?.slice(1) ?? []));
      const isZip = path.endsWith(".zip") && nesting < MOST_NESTING;
      if (NO_WORK.test(path) || !(isZip || isRecord(path) || isAnswer(path))) return false;
      if (isAnswer(path) && originalSize > MOST_BYTES) throw new RangeError(`${name} is over the limit of 1 MiB`);
      if ((total += originalSize) > MOST_ZIP_BYTES) throw new RangeError("it unpacks past the limit of 16 MiB");
      return true;
    };
    return Object.entries(unzipSync(bytes, { filter })).flatMap(([name, content]) => {
      const own = tidy(name);
      if (projects.some((root) => own.startsWith(root) && A_PROJECTS_OWN.test(own.slice(root.length)))) return [];
      const path = within + own;
      const { stem, version } = readName(path, exercises);
      if (path.endsWith(".zip")) return filesIn(content, `${path}/`, nesting + 1, zipsVersion + version);
      const place = /(^|\/)chapters\//.test(path) ? 0 : /(^|\/)answers\//.test(path) ? 2 : 1;
      const rank = [Math.sign(place), zipsVersion, version, place, -path.split("/").length];
      const known = exercises.has(stem) ? stem : (downloadedAs(path) ?? stem);
      return [{ path, bytes: new Uint8Array(content), stem: known, rank }];
    });
  };

  try {
    /** @type {(a: Found, b: Found) => number} */
    const latestFirst = (a, b) => b.rank.map((part, i) => part - a.rank[i]).find(Boolean) ?? 0;
    const found = filesIn(zip, "", 1, 0).sort(latestFirst);
    const record = found.find(({ path }) => isRecord(path))?.bytes;
    return { answers: found.filter(({ path }) => !isRecord(path)), record };
  } catch (error) {
    throw error instanceof RangeError ? error : new Error("it is not a zip, or it is damaged");
  }
}
