// A time limit on a reader's code, which ../wasm/tick.c checks. The limit is stated for an ordinary computer and grows
// on a slower one, so that slowness is never taken for an endless loop.
import { signOfLife } from "./worker.js";

const PROBE_STEPS = 2e7;
const PROBE_MILLISECONDS = 40; // the most that an ordinary computer needs for the probe
const MOST_SLOWNESS = 20;

export class Overdue extends Error {}

/** @param {number} steps */
function millisecondsFor(steps) {
  const start = performance.now();
  let state = 1;
  for (let i = 0; i < steps && state; i++) state = Math.imul(state, 69069) ^ (state >>> 16);
  return performance.now() - start;
}

function measureSlowness() {
  for (let round = 0; round < 10; round++) millisecondsFor(PROBE_STEPS / 20); // so that the browser optimises it
  return Math.min(millisecondsFor(PROBE_STEPS) / PROBE_MILLISECONDS, MOST_SLOWNESS);
}

export class Deadline {
  start = 0;
  seconds = Infinity;
  slowness = 1;
  lastSignOfLife = 0;

  /**
   * @param {number} seconds
   * @param {number} [spent] how many of those seconds have been used already
   */
  set(seconds, spent = 0) {
    this.start = performance.now() - spent * 1000;
    this.seconds = seconds;
  }

  get spent() {
    return (performance.now() - this.start) / 1000;
  }

  tick = () => {
    if (performance.now() - this.lastSignOfLife > 1000) {
      this.lastSignOfLife = performance.now();
      signOfLife();
    }
    if (this.spent <= this.seconds * this.slowness) return;
    this.slowness = Math.max(this.slowness, measureSlowness());
    if (this.spent > this.seconds * this.slowness) throw new Overdue();
  };
}
