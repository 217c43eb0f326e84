// Whatever a reader does, in any order, each text that was Run or Checked can be had back.
// Run by lab-work.bats. SEED and STEPS choose another walk.
import assert from "node:assert/strict";
import { onPage } from "./reader.js";
import { dialog, goBackTo, historyOf, openZip, pressInDialog, visitBeforeTheWorkComes } from "./saving.js";
import { step } from "./screen.js";
import { Site } from "./site.js";
import { Answer, download, Listing, myWork } from "./student.js";

const url = "02-crossing.html";
const STEPS = Number(process.env.STEPS ?? 30);
let state = Number(process.env.SEED ?? 20);
const anyOf = (choices) => choices[(state = (state * 16807) % 2147483647) % choices.length];

const pieces = [
  { open: (page) => Answer.open(page, "aim"), giveUp: "Start again", submitted: new Set() },
  { open: (page) => Answer.open(page, "landing"), giveUp: "Start again", submitted: new Set() },
  { open: (page) => Listing.edit(page, "place the rower"), giveUp: /^(Restore|Close)$/, submitted: new Set() },
];

onPage("every text that was Run or Checked comes back", { url: "index.html" }, async (_, test) => {
  const site = await Site.withoutCompiler(test);
  const { page } = site;
  const zips = [];
  let texts = 0;

  /** An edited listing opens by itself, before the first exercise does. */
  const open = (piece) => pieces[0].open(page).then(() => piece.open(page));

  async function type(piece) {
    const workplace = await open(piece);
    await workplace.inEditor(async () => {
      await page.keyboard.press(anyOf(["Control+a", "Control+End"]));
      await page.keyboard.type(`// ${++texts}`);
    });
    return workplace;
  }
  const deeds = {
    type,
    async submit(piece) {
      const workplace = await type(piece);
      workplace.triesBothWidths = false;
      piece.submitted.add(await workplace.text());
      await (workplace.run ?? workplace.check).call(workplace);
    },
    giveUp: async (piece) => (await open(piece)).button(piece.giveUp).click(),
    async undo() {
      const undo = await myWork(page, /^(Undo|Redo) /);
      if (await undo.isVisible()) await undo.click();
    },
    async download(piece) {
      await deeds.submit(piece);
      await download(page, "Download my answers", `${zips.length}.zip`);
      zips.push(`${zips.length}.zip`);
    },
    async openZip() {
      await openZip(page, anyOf(zips));
      const choice = anyOf(["Use the zip’s", "Keep what is here"]);
      if (await dialog(page).count()) await pressInDialog(page, choice);
    },
    reload: () => site.visit(url),
    async comeLate(piece) {
      const letItCome = await visitBeforeTheWorkComes(site, url);
      await deeds.submit(piece);
      await deeds[anyOf(["type", "giveUp"])](anyOf(pieces));
      await letItCome();
    },
  };

  // The page waits five seconds for its saved work.
  await site.computer.addInitScript(() => {
    const wait = setTimeout;
    window.setTimeout = (action, milliseconds) => wait(action, milliseconds === 5000 ? 500 : milliseconds);
  });
  await site.visit(url);
  await deeds.download(pieces[0]);
  const done = [];
  while (done.length < STEPS) {
    done.push(anyOf([...Object.keys(deeds), "submit"]));
    // The screen is left to the other tests, as a remark may lie over the place of the next deed.
    await step(page, () => deeds[done.at(-1)](anyOf(pieces)), "body");
  }
  assert.equal(new Set(done).size, Object.keys(deeds).length, `too few steps: ${done}`);

  await site.visit(url);
  for (const piece of pieces) {
    const { submitted } = piece;
    const workplace = await open(piece);
    const history = await historyOf(workplace);
    for (const text of submitted) assert.ok(history.includes(text), `after ${done}, this is lost:\n${text}`);
    const [first] = submitted;
    if (first !== (await workplace.text())) await goBackTo(workplace, first);
    assert.equal(await workplace.text(), first);
  }
});
