// Keeps the keyboard's focus on something useful while cards and buttons come and go.
/** @import { Board } from "./board.js" */
import { byId } from "../dom.js";

export function isFocusInView() {
  return ["table", "page"].some((id) => byId(id).contains(document.activeElement));
}

/**
 * Move the focus on if what had it has gone, is the bare felt, or is a card that is out of play.
 * @param {Board} board @param {boolean} canPlay @param {number} place the card to prefer
 */
export function keepFocus(board, canPlay, place) {
  const focused = document.activeElement;
  // On a wall the ring would mark a card for the whole class, so the main button takes it.
  const onward = byId("outcome").querySelector(".primary") ?? byId("actions").querySelector(".primary");
  const isDone = board.element.contains(focused) && !canPlay;
  const isSpent = focused === board.element ? board.cards.size : onward && isDone;
  if (byId("table").contains(focused) && focused?.getClientRects().length && !isSpent) return;
  if (onward instanceof HTMLElement) onward.focus();
  else board.focus(place);
}
