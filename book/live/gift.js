// The script of a page that is given away. The page ends with a call of `playSketch`.
import "../page/filling.js";
import { all } from "./dom.js";
import { machineFor } from "./own-machine.js";
import { unpack } from "./packing.js";
import { Player } from "./player.js";

/** @param {string[]} packed its name, its source and its module */
async function playSketch([packedName, packedSource, module]) {
  const textOf = async (/** @type {string} */ packed) => new TextDecoder().decode(await unpack(packed));
  const name = await textOf(packedName);
  const player = new Player(name, `The moving picture of ${name}`);
  player.onPicture = (title) => void (document.title !== (title || name) && (document.title = title || name));
  all("pre")[0].textContent = await textOf(packedSource);
  await player.play(machineFor(() => unpack(module), "sketch"));
  all("main")[0].replaceChildren(player.root);
  player.focus();
}

Object.assign(window, { playSketch });
