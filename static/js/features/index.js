// The views. Each is a folder with a `view.js`, and perhaps a `style.css`, served at `/NAME`.
import * as practice from "./practice/view.js";

/** The view at `/`. It is part of the first script, so that the first hand waits for no other. */
export const HOME = "practice";

/** @type {Record<string, () => Promise<{ open: (signal: AbortSignal) => void }>>} */
export const VIEWS = {
  practice: async () => practice,
  play: () => import("./play/view.js"),
  learn: () => import("./learn/view.js"),
  teach: () => import("./teach/view.js"),
  sprint: () => import("./sprint/view.js"),
  daily: () => import("./daily/view.js"),
  versus: () => import("./versus/view.js"),
  set: () => import("./set/view.js"),
  challenge: () => import("./challenge/view.js"),
  progress: () => import("./progress/view.js"),
  me: () => import("./me/view.js"),
  solve: () => import("./solve/view.js"),
  projector: () => import("./projector/view.js"),
  class: () => import("./room/view.js"),
  classes: () => import("./classes/view.js"),
  work: () => import("./work/view.js"),
  join: () => import("./join/view.js"),
};
