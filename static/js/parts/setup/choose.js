// The setup that a view opens with, and choosing another.
/** @import { Setup } from "../../net/protocol.js" */
/** @import { Offer } from "./rules-dialog.js" */
import { fromQuery, namesSetup, toQuery } from "../../core/setup.js";
import { recall, remember } from "../../ui/preferences.js";
import { whenLoaded } from "../../ui/when-loaded.js";

/** The link's setup if it has one or names its cards, else the one last chosen. @param {string} memory */
export function openingSetup(memory) {
  const query = new URLSearchParams(location.search);
  return fromQuery(namesSetup(query) ? query : new URLSearchParams(recall(memory) ?? ""));
}

/**
 * Open the rules dialog.
 * @param {Setup} setup @param {string} memory the preference that keeps the choice
 * @param {(chosen: Setup) => void} use @param {Offer} [offer]
 */
export async function chooseSetup(setup, memory, use, offer = {}) {
  const { showRulesDialog } = await whenLoaded(import("./rules-dialog.js"));
  showRulesDialog(setup, offer, (chosen) => {
    remember(memory, toQuery(chosen).toString());
    use(chosen);
  });
}
