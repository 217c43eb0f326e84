// Loads a part of the book that few pages need. A file:// page can load only plain scripts, so each part is one,
// which leaves its value in `labParts`.

/** @type {Record<string, unknown>} */
const arrived = Object.assign(window, { labParts: /** @type {any} */ (window).labParts ?? {} }).labParts;

/**
 * @param {string} name
 * @param {string} [version] keeps a web server's older copy out
 * @param {string} [folder]
 * @returns {Promise<any>}
 */
export function loadPart(name, version = "", folder = "lab/") {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), {
      src: `${folder}${name}.js${version && "?"}${version}`,
    });
    script.onload = script.onerror = () => {
      script.remove();
      if (name in arrived) resolve(arrived[name]);
      else reject(new Error(`The file ${folder}${name}.js did not load. Unzip the whole book, or check your connection.`));
      delete arrived[name];
    };
    document.head.append(script);
  });
}
