// Someone to play against. The address says which duel, if any.
import { openDuel } from "./duel.js";
import { openMenu } from "./menu.js";
import { openSideBySide } from "./side-by-side.js";

/** @param {AbortSignal} signal */
export function open(signal) {
  const query = new URLSearchParams(location.search);
  if (query.has("sides")) openSideBySide(query, signal);
  else if (["opponent", "friends", "code"].some((name) => query.has(name))) openDuel(query, signal);
  else openMenu(signal);
}
