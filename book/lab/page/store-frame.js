// The script of store.html, the one page that holds the storage. Firefox gives each file:// page a storage of its own,
// so every page of the book keeps its work through this hidden frame. The frame's address gives the prefix of the keys,
// and the prefix of the earlier work that a course may copy in.
const asked = new URLSearchParams(location.hash.slice(1));
const [PREFIX, EARLIER] = [asked.get("work") ?? "", asked.get("earlier")];
const origin = location.protocol === "file:" ? "*" : location.origin;

/** @param {() => void} use of the storage */
function attempt(use) {
  try {
    use();
  } catch {
    parent.postMessage({ refused: true }, origin);
  }
}

/** @param {string} prefix */
const under = (prefix) =>
  Object.entries(localStorage).flatMap(([key, json]) =>
    key.startsWith(prefix) ? [[key.slice(prefix.length), json]] : [],
  );

const report = () =>
  attempt(() => parent.postMessage({ entries: under(PREFIX), earlier: EARLIER ? under(EARLIER) : [] }, origin));

onmessage = ({ source, origin: from, data: { changes } }) => {
  if (source !== parent || (origin !== "*" && from !== origin)) return;
  if (!changes) return report();
  // It stops at the first refusal, so nothing is removed unless its undo was saved.
  attempt(() => {
    for (const [key, json] of changes) {
      if (json) localStorage.setItem(PREFIX + key, json);
      else localStorage.removeItem(PREFIX + key);
      parent.postMessage({ saved: [key, json] }, origin);
    }
  });
};
onstorage = ({ key }) => (key === null || key.startsWith(PREFIX)) && report();
report();

export {};
