// This player's pack and level, or her class's. The server keeps them, and they come in the page.
/** @import { Setup } from "../../net/protocol.js" */
import { fromQuery, isSameSetup, STANDARD } from "../../core/setup.js";
import { askOnce } from "../../net/ask-once.js";
import { recall, remember } from "../../ui/preferences.js";

/** Where earlier releases kept them, for the whole browser. */
const OLD_MEMORIES = ["setup", "duel-setup", "sprint-setup"];
const HEIR = "old-setup-for";

const page = document.body.dataset;

/** @returns {Setup} */
export const ownSetup = () => (page.setup ? JSON.parse(page.setup) : STANDARD);

/** @param {Setup} setup */
export function keepOwnSetup(setup, ifUnchosen = false) {
  page.setup = JSON.stringify(setup);
  return askOnce({ type: "choose_setup", setup, if_unchosen: ifUnchosen });
}

let lastHeard = ownSetup();

/**
 * A teacher may have chosen another. Only a change counts, since her own choice may still be on its way.
 * @param {Setup} setup as the server has it
 */
export function followOwnSetup(setup) {
  if (!isSameSetup(setup, lastHeard)) page.setup = JSON.stringify(setup);
  lastHeard = setup;
}

/** What the browser had kept goes to whoever was playing on it, and to nobody after. */
export async function handOverOldSetup() {
  const old = OLD_MEMORIES.map(recall).find((each) => each !== null);
  if (!old || !page.profile) return;
  if (!recall(HEIR)) remember(HEIR, page.profile);
  if (recall(HEIR) !== page.profile) return;
  const reply = page.setup ? null : await keepOwnSetup(fromQuery(new URLSearchParams(old)), true);
  if (reply?.type !== "error") remember(HEIR, "nobody");
}
