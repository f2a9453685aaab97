// The setup that a view opens with, and choosing another.
/** @import { Setup } from "../../net/protocol.js" */
/** @import { Offer } from "./rules-dialog.js" */
import { address, fromQuery, namesSetup, toQuery } from "../../core/setup.js";
import { recall, remember } from "../../ui/preferences.js";
import { whenLoaded } from "../../ui/when-loaded.js";

/** @type {{ setup: Setup, to: string } | null} */
let carried = null;

/**
 * Have these rules go along from the table to the solver, or back.
 * @param {Setup} setup @param {string} to
 */
export function carry(setup, to) {
  // The solver has no level or deck, so those come back from it as they went.
  const dealing = { ...(carried?.setup ?? setup).dealing, count: setup.dealing.count };
  carried = { setup: to === "/" ? { ...setup, dealing } : setup, to };
}

/** The table's or the solver's address, with the rules last in force on the other. @param {string} path */
export const carrying = (path) => (carried?.to === path ? address(path, carried.setup) : path);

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
