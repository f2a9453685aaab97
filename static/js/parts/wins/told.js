// The latest of the player's hands whose moments this browser has shown.
import { recall, remember } from "../../ui/preferences.js";

const name = () => `told.${document.body.dataset.profile}`;

/** A browser that is new to her begins from now, and does not go through her past. */
export const toldUpTo = () => Number(recall(name()) ?? document.body.dataset.latestHand ?? 0);

/** @param {number} hand */
export function noteTold(hand) {
  if (recall(name()) !== `${hand}`) remember(name(), `${hand}`);
}
