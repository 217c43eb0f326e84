// Play, pause, step and slow motion. Frames are counted by elapsed time, whatever the screen's refresh rate.
import { element, keyButton, relabel } from "./dom.js";

const framesASecond = { "full speed": 60, slow: 15, "very slow": 3 };
const longestPause = 250; // ms; a longer gap means that the tab was hidden, so no frames are due for it

export class Clock {
  playing = false;
  onScreen = false;
  /** True while the reader holds a point. */
  held = false;
  due = 0;
  request = 0;

  /**
   * @param {HTMLElement} watched the clock stands still while this is off screen
   * @param {() => void} run takes the frames that are due, and draws
   */
  constructor(watched, run, { hasKeys = true } = {}) {
    this.run = run;
    this.playButton = keyButton(hasKeys ? "P" : "", "Play", () => this.play(!this.playing));
    const step = keyButton(hasKeys ? "S" : "", "Step", () => {
      this.play(false);
      this.advance(1);
    });
    const speeds = Object.entries(framesASecond).map(([name, rate]) => new Option(name, `${rate}`));
    this.speed = element("select", { "aria-label": "Speed" }, ...speeds);
    this.controls = [this.playButton, step, this.speed];
    new IntersectionObserver((entries) => {
      this.onScreen = entries[entries.length - 1].isIntersecting;
      this.play(this.playing);
    }).observe(watched);
  }

  /** @param {number} frames */
  advance(frames) {
    this.due += frames;
    this.run();
  }

  take() {
    const frames = this.due;
    this.due = 0;
    return frames;
  }

  /** @param {boolean} playing */
  play(playing) {
    this.playing = playing;
    relabel(this.playButton, playing ? "Pause" : "Play");
    cancelAnimationFrame(this.request);
    let before = -Infinity;
    let owed = 0.5; // starting at half a frame hides the jitter of a 60 Hz screen
    const tick = (/** @type {number} */ now) => {
      this.request = requestAnimationFrame(tick);
      if (now - before < longestPause && !this.held) {
        owed += ((now - before) / 1000) * Number(this.speed.value);
      }
      before = now;
      const frames = Math.floor(owed);
      owed -= frames;
      if (frames) this.advance(frames);
    };
    if (playing && this.onScreen) this.request = requestAnimationFrame(tick);
  }
}
