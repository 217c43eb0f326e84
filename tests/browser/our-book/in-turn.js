// Lets the tests of one simulator share a page, since ours are slow to load.
import { LiveFigure, onPage } from "../reader.js";

/**
 * Gives a function that adds a test. The first test finds the simulator as the page starts it.
 * @param {Parameters<typeof onPage>[1]} how
 * @param {string} scene
 * @param {(figure: LiveFigure) => Promise<void>} reset what is done before each of the others
 * @returns {(name: string, body: (figure: LiveFigure) => Promise<void>) => void}
 */
export function inTurn(how, scene, reset) {
  const tests = [];
  onPage(scene, how, async (page, test) => {
    for (const [i, { name, body }] of tests.entries()) {
      await test.test(name, async () => {
        const figure = await LiveFigure.find(page, scene);
        if (i > 0) await reset(figure);
        await body(figure);
      });
    }
  });
  return (name, body) => tests.push({ name, body });
}
