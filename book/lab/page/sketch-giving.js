// Exports a sketch from the sketchbook, and imports a file into it.
import { element } from "../../live/dom.js";
import { linkTo, MOST_SOURCE } from "../../live/packing.js";
import { decode } from "../engine/files.js";
import { fileChooser, openWindow, tell } from "./widgets.js";

/** @param {import("./sketch-shelf.js").Draft} sketch */
export async function copyLink({ name, text }) {
  const link = await linkTo(name, text);
  const reach =
    location.protocol === "file:"
      ? "This book is on your own disk, so the link works only on this computer. For a friend, download the web page."
      : "Whoever opens it sees the code as it is now, and can run it.";
  try {
    await navigator.clipboard.writeText(link);
    tell(`The link is copied. ${reach}`);
  } catch {
    // A classroom's plain http server has no clipboard.
    const box = element("textarea", { readonly: "", rows: 6, "aria-label": "The link" }, link);
    openWindow("Copy this link", element("p", {}, reach), box);
    box.focus();
    box.select();
  }
}

/** @param {(sketch: import("./sketch-shelf.js").Draft) => unknown} use */
export function sketchChooser(use) {
  return fileChooser("Open a .c file", ".c", async (file) => {
    if (file.size > MOST_SOURCE) throw new Error(`${file.name} was not opened: it is over the limit of 128 KiB.`);
    const text = decode(new Uint8Array(await file.arrayBuffer())).replace(/\r\n?/g, "\n");
    if (text.includes("\0")) throw new Error(`${file.name} is not plain text. In a text editor, save it as UTF-8.`);
    return use({ name: file.name.replace(/\.c$/i, ""), text });
  });
}
