// Plays a sketch's tones: triangle waves that die away, as in ../sketch/sound.c.

const [VOICES, LOUDNESS] = [8, 0.12];

export class Sound {
  /** @type {AudioContext | undefined} there is none, and so no sound, until the reader joins in */
  context;
  /** @type {OscillatorNode[]} the oldest first */
  voices = [];

  /** A browser allows this only at a key or a tap. */
  wake() {
    this.context ??= window.AudioContext && new AudioContext();
    this.context?.resume().catch(() => {});
  }

  /**
   * @param {number} frequency
   * @param {number} seconds
   */
  play(frequency, seconds) {
    const { context, voices } = this;
    if (context?.state !== "running") return;
    const [wave, volume] = [new OscillatorNode(context, { type: "triangle", frequency }), new GainNode(context)];
    volume.gain.setValueAtTime(LOUDNESS, context.currentTime).linearRampToValueAtTime(0, context.currentTime + seconds);
    wave.connect(volume).connect(context.destination);
    wave.start();
    wave.stop(context.currentTime + seconds);
    if (voices.push(wave) > VOICES) voices.shift()?.stop();
  }
}
