// Short synthesised sounds, off until switched on.
import { recall } from "./preferences.js";

/** Each note is [hertz, start, length], in seconds. */
const TUNES = {
  move: [[440, 0, 0.07]],
  win: [
    [523, 0, 0.12],
    [659, 0.08, 0.12],
    [784, 0.16, 0.12],
    [1047, 0.24, 0.3],
  ],
  tick: [[880, 0, 0.05]],
  end: [
    [392, 0, 0.2],
    [262, 0.18, 0.45],
  ],
};

/** @type {AudioContext | undefined} */
let audio;

/** @param {keyof typeof TUNES} name */
export function sound(name) {
  if (recall("sound") !== "on") return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume();
  for (const [frequency, delay, length] of TUNES[name]) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
