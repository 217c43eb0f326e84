// Parses the names of uploaded files.

export const ARCHIVE = /\.(zip|tar|tgz|tar\.gz|7z|rar)$/i;
/** What marking writes beside the students' work. */
export const RESULT =
  /^(\.grading\/.*|grades\.csv|moodle\.csv|canvas\.csv|feedback\.zip|needs-teacher\.txt|worth-a-look\.txt|[^/]*\.(bak|feedback\.txt|feedback\.new\.txt|wrong\.svg))$/;

const ENDINGS = /(\.(nw|c|txt|json|zip|tar|tgz|gz|7z|rar))+$/;
// Suffixes of a repeated file. A browser or a file manager adds a number or "copy" to a second copy, and Canvas adds a
// UUID to an eighth.
const ADDED = /(?:[-_ ]+(\d{1,6})| ?\((\d{1,6})\)|[-_ ]+copy|-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})$/;

export const lastPartOf = (/** @type {string} */ path) => path.slice(path.lastIndexOf("/") + 1);

/**
 * Reads a name such as "Bead (2).nw.txt".
 * @param {string} path
 * @param {{has: (stem: string) => boolean}} known stems, which may themselves end in a number
 */
export function readName(path, known) {
  let stem = lastPartOf(path).toLowerCase().replace(ENDINGS, "");
  let version = 0;
  for (let added; !known.has(stem) && (added = ADDED.exec(stem)); stem = stem.slice(0, added.index)) {
    version += Number(added[1] ?? added[2] ?? 1);
  }
  return { stem, version };
}

/** A name as one line, without control characters. */
export const printable = (/** @type {string} */ name) => name.replace(/[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu, "?");

/** @type {(a: string, b: string) => number} the same order on any computer */
export const byCode = (a, b) => (a < b ? -1 : Number(a > b));
