// Short synthesised sounds, off until switched on.
import { byId } from "./dom.js";
import { recall, remember } from "./preferences.js";

const [C, D, E, G, A] = [523.3, 587.3, 659.3, 784, 880];

/** Each note is [hertz, start, length], in seconds. All are from one scale, so that any two agree. */
const TUNES = {
  card: [[G / 2, 0, 0.05]],
  merge: [
    [C, 0, 0.08],
    [G, 0.05, 0.14],
  ],
  refusal: [
    [E / 2, 0, 0.12],
    [D / 2, 0.1, 0.2],
  ],
  win: [C, E, G, 2 * C].map((note, at) => [note, at * 0.07, 0.35]),
  countdown: [[A, 0, 0.07]],
  end: [
    [G / 2, 0, 0.25],
    [C / 2, 0.18, 0.5],
  ],
  finale: [
    ...[G / 2, C, E, G, E, G].map((note, at) => [note, at * 0.12, 0.22]),
    ...[C, E, G, 2 * C].map((note) => [note, 0.78, 1.1]),
  ],
};
/** A wooden bar's tone: each part is [times the pitch, loudness]. */
const PARTIALS = [
  [1, 0.16],
  [4, 0.025],
];

/** @type {AudioContext | undefined} */
let audio;

const isOn = () => recall("sound") === "on";

/** @param {keyof typeof TUNES} name */
export function sound(name) {
  if (!isOn()) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume();
  for (const [pitch, delay, length] of TUNES[name]) {
    const start = audio.currentTime + delay;
    for (const [times, loudness] of PARTIALS) {
      const tone = new OscillatorNode(audio, { frequency: pitch * times });
      const volume = new GainNode(audio, { gain: 0 });
      // A few milliseconds of rise, or each note would begin with a click.
      volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(loudness, start + 0.005);
      volume.gain.exponentialRampToValueAtTime(0.001, start + length);
      tone.connect(volume).connect(audio.destination);
      tone.start(start);
      tone.stop(start + length);
    }
  }
}

export function startSoundSwitch() {
  const button = byId("sound");
  const draw = () => button.setAttribute("aria-checked", String(isOn()));
  button.addEventListener("click", () => {
    remember("sound", isOn() ? "off" : "on");
    sound("merge");
  });
  for (const change of ["preference", "storage"]) addEventListener(change, draw);
  draw();
}
