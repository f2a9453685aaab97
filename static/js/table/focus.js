// Keeps the keyboard's focus on something useful while cards and buttons come and go.
/** @import { Table } from "./table.js" */

/**
 * Move the focus on if what had it has gone, is the bare felt, or is a card that is out of play.
 * @param {Table} table
 */
export function keepFocus({ elements: { root, outcome, actions }, board, canPlay, selection }) {
  const focused = document.activeElement;
  // On a wall the ring would mark a card for the whole class, so the main button takes it.
  const onward = outcome.querySelector(".primary") ?? actions.querySelector(".primary");
  const isDone = board.element.contains(focused) && !canPlay;
  const isSpent = focused === board.element ? board.cards.size : onward && isDone;
  if (root.contains(focused) && focused?.getClientRects().length && !isSpent) return;
  if (onward instanceof HTMLElement) onward.focus();
  else board.focus(selection.left ?? 0);
}
