// The actions that every table has: for moving cards, or for writing an answer with them.
/** @import { Action } from "./actions.js" */
/** @import { AnswerBox } from "./answer-box.js" */
/** @import { Game } from "./game.js" */
/** @import { Selection } from "./selection.js" */
import { _ } from "../text.js";

/** @param {Game} game @param {Selection} selection @param {(change: () => void) => void} input @returns {Action[]} */
export function edits(game, selection, input) {
  const untouched = !game.isPlayable || !game.plays.length;
  /** @param {"undo" | "swap" | "restart"} name @param {string} label @param {string[]} keys @param {boolean} disabled */
  const edit = (name, label, keys, disabled) => {
    const change = () => {
      game[name]();
      selection.reset(game.plays.at(-1)?.right);
    };
    return { name, icon: name, label, keys, disabled, run: () => input(change) };
  };
  return [
    edit("undo", _("Undo"), ["u", "z", "Backspace"], untouched),
    edit("swap", _("Swap"), ["s"], !game.canSwap),
    edit("restart", _("Start over"), ["r"], untouched),
  ];
}

/** With the cards and the operators, these make a whole keypad. @param {AnswerBox} box @returns {Action[]} */
export function keypad(box) {
  return [
    { name: "bracket-open", label: "(", run: () => box.insert("(") },
    { name: "bracket-close", label: ")", run: () => box.insert(")") },
    { name: "erase", icon: "erase", label: _("Delete"), run: () => box.erase() },
  ];
}
