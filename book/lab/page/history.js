// The earlier versions of each piece of work. Each has a key of its own in the store, so that two
// tabs never overwrite each other's. These functions only work out what the store must change.

/**
 * @typedef {{text?: string, passed?: boolean, x?: number, y?: number, name?: string, file?: string}} Piece
 *
 * @typedef {object} Version
 * @property {string} key the piece's
 * @property {Piece} value
 * @property {number} at when it was last kept, in milliseconds since 1970
 * @property {string} [why] "Run" or "Checked", if it was
 */

export const MOST_OF_A_PIECE = 50;
export const MOST_CHARACTERS = 500_000;

/** What the reader would call the work itself. An answer that is still the starter has none. */
export const contentOf = (/** @type {Piece} */ { text, x, y } = {}) =>
  text ?? (x === undefined ? undefined : `(${x}, ${y})`);

/** @param {Map<string, Version>} versions trimmed to the limits. The largest history loses its oldest first */
function trim(versions) {
  /** @type {Map<string, {ids: string[], characters: number}>} */
  const pieces = new Map();
  const sizeOf = (/** @type {string} */ id) => JSON.stringify(versions.get(id)).length;
  for (const [id, { key }] of [...versions].sort(([, a], [, b]) => a.at - b.at)) {
    const { ids = [], characters = 0 } = pieces.get(key) ?? {};
    pieces.set(key, { ids: [...ids, id], characters: characters + sizeOf(id) });
  }
  const dropOldest = (/** @type {{ids: string[], characters: number}} */ piece) => {
    const id = piece.ids.shift() ?? "";
    piece.characters -= sizeOf(id);
    versions.delete(id);
  };
  const all = [...pieces.values()];
  for (const piece of all) while (piece.ids.length > MOST_OF_A_PIECE) dropOldest(piece);
  while (all.reduce((sum, { characters }) => sum + characters, 0) > MOST_CHARACTERS) {
    dropOldest(all.reduce((a, b) => (b.characters > a.characters ? b : a)));
  }
}

/**
 * A text that is already in the history is not kept twice; its time is updated instead.
 * @param {Map<string, Version>} kept by id
 * @param {Version[]} fresh
 * @returns {[key: string, value: Version | null][]} the store's changes, with the removals last
 */
export function adding(kept, fresh) {
  const versions = new Map(kept);
  for (const version of fresh.filter(({ value }) => contentOf(value) !== undefined)) {
    const isSame = (/** @type {Version} */ { key, value }) =>
      key === version.key && contentOf(value) === contentOf(version.value);
    const newId = `${version.at}-${Math.random().toString(36).slice(2)}`;
    const [id, old] = [...versions].find(([, it]) => isSame(it)) ?? [newId];
    if (!old || old.at <= version.at) versions.set(id, { ...version, why: version.why ?? old?.why });
  }
  trim(versions);
  const written = [...versions].filter(([id, version]) => kept.get(id) !== version);
  const removed = [...kept.keys()].filter((id) => !versions.has(id)).map((id) => /** @type {const} */ ([id, null]));
  return [...written, ...removed].map(([id, version]) => [`history/${id}`, version]);
}

/**
 * Whether one change takes away more than a few words, as typing over a selection does.
 * @param {string} before
 * @param {string} after
 */
export function isSweeping(before, after) {
  const FEW_WORDS = 40;
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return before.length - head - tail > FEW_WORDS;
}
