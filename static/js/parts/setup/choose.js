// The setup that a view opens with, and choosing another.
/** @import { Setup } from "../../net/protocol.js" */
/** @import { Offer } from "./pack-dialog.js" */
import { address, fromQuery, namesSetup, toQuery } from "../../core/setup.js";
import { recall, remember } from "../../ui/preferences.js";
import { whenLoaded } from "../../ui/when-loaded.js";
import { keepOwnSetup, ownSetup } from "./own.js";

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

/** An address that only repeated a player's own setup is no link: the tab may have changed hands since. */
export const isLinked = () => namesSetup(new URLSearchParams(location.search)) && !history.state?.isOwnSetup;

/** @param {string} wanted @param {boolean} isOwnSetup whether it names nothing but that */
export function showSetupAddress(wanted, isOwnSetup) {
  const isShown = wanted === location.pathname + location.search && isOwnSetup === history.state?.isOwnSetup;
  if (!isShown) history.replaceState({ isOwnSetup }, "", wanted);
}

/**
 * The link's setup if it has one or names its cards, else the one last chosen.
 * @param {string} [memory] the preference that keeps a teacher's choice; with none it is the player's own
 */
export function openingSetup(memory) {
  if (isLinked()) return fromQuery(new URLSearchParams(location.search));
  return memory ? fromQuery(new URLSearchParams(recall(memory) ?? "")) : ownSetup();
}

/**
 * Open the picker of packs.
 * @param {Setup} setup @param {string | null} memory as for `openingSetup`
 * @param {(chosen: Setup) => void} use @param {Offer} [offer]
 */
export async function chooseSetup(setup, memory, use, offer = {}) {
  const { showPackDialog } = await whenLoaded(import("./pack-dialog.js"));
  showPackDialog(setup, offer, (chosen) => {
    if (memory) remember(memory, toQuery(chosen).toString());
    else keepOwnSetup(chosen);
    use(chosen);
  });
}
