// Draws a table as its game and its scene stand.
/** @import { Step } from "../core/position.js" */
/** @import { Op } from "../net/protocol.js" */
/** @import { Placement } from "./scene.js" */
/** @import { Table } from "./table.js" */
import { position } from "../core/position.js";
import { isForInfants } from "../core/setup.js";
import { actionButton } from "../ui/actions.js";
import { html, nothing, render } from "../ui/dom.js";
import { recall } from "../ui/preferences.js";
import { houseRules } from "../ui/setup-text.js";
import { _ } from "../ui/text.js";
import { outcomeActions, rowActions } from "./buttons.js";
import { keepFocus } from "./focus.js";
import { hintNote } from "./hint-words.js";
import { lookToCome } from "./look.js";
import { actionRow } from "./more.js";
import { guidance, stepLine, telling } from "./notes.js";

/** @param {Table} table @param {Placement} placement */
export function drawTable(table, { sheet }) {
  const { root } = table.elements;
  const hadFocus = root.contains(document.activeElement) || sheet?.hasFocus();
  drawFrame(table);
  sheet?.show(table.scene.page);
  const { deal, plays, hinted } = drawCards(table);
  drawWords(table, (deal && position(deal.cards, plays)?.steps) ?? []);
  drawControls(table, hinted?.op);
  if (hadFocus && !table.scene.page) keepFocus(table);
}

/** @param {Table} table */
export function drawCards(table) {
  const { game, selection, playback: ownPlayback, scene, board, input } = table;
  const { state } = game;
  const { example } = scene;
  const playback = example?.playback ?? ownPlayback;
  const isUntouched = example || (scene.writing && !scene.outcome);
  const plays = playback?.plays ?? scene.plays ?? (isUntouched ? [] : game.plays);
  const coming = playback?.coming;
  const hinted = playback || example ? coming : game.hint?.plays[0];
  const chosen =
    playback || example ? { left: coming?.left ?? null, op: coming?.op ?? null, right: null } : selection;
  const dealt = example?.deal ?? state?.deal ?? null;
  // The cards lie face down until their faces have come.
  const deal = lookToCome(dealt, state?.setup)?.then(() => table.draw()) ? null : dealt;
  const count = dealt?.cards.length ?? state?.setup.dealing.count ?? 4;
  const made = deal && plays.length === count - 1 && position(deal.cards, plays)?.steps.at(-1)?.value;
  const missed = Boolean(made && (made.bottom !== 1 || made.top !== deal.rules.target));
  const won =
    Boolean(made) && !missed && !example?.wasLost && (state?.status === "solved" || Boolean(playback));
  board.draw({ deal, setup: state?.setup, count, plays, chosen, hinted, won, missed });
  input.drag.prune();
  return { deal, plays, hinted };
}

/** @param {Table} table */
function drawFrame({ elements: { root, clock, input }, scene, game, box, isTyping }) {
  root.dataset.status = game.state?.status ?? "waiting";
  root.classList.toggle("keyless", recall("keys") === "off");
  root.classList.toggle("writing", Boolean(scene.writing));
  root.classList.toggle("typing", isTyping);
  root.classList.toggle("unfolded", Boolean(scene.showsAllActions));
  root.classList.toggle("watching", Boolean(scene.watching));
  // On a wall, another pupil's answer may follow.
  box.putAway(game.state?.status === "solved" && game.state.mode !== "projector");
  clock.classList.toggle("concealed", Boolean(scene.hidesClock));
  clock.classList.toggle("stopped", Boolean(scene.isPaused));
  clock.setAttribute("aria-label", scene.isPaused ? _("Paused") : _("Clock"));
  // The cards are the keypad, so no other should slide over them.
  input.inputMode = scene.writing ? "none" : "text";
  input.dataset.cards = game.state?.deal?.cards.join("") ?? "";
  input.placeholder = scene.writing ? _("Your whole answer") : _("Or type a whole answer");
}

/** @param {Table} table */
function advice({ game: { position, hint, state }, scene, selection, canPlay }) {
  if (!position || !state?.deal || !canPlay) return undefined;
  const { target } = state.deal.rules;
  if (hint) {
    const wrongTotal = position.piles.size === 1 ? guidance(position, selection, target, false) : undefined;
    return html`<span class="hint-line"
      >${scene.alarm ?? wrongTotal}${hintNote(hint, position, target, scene.writing)}</span
    >`;
  }
  if (scene.writing) return undefined;
  return guidance(
    position,
    selection,
    target,
    !["projector", "lesson"].includes(state.mode) && !scene.keepsNote,
  );
}

/** @param {Table} table @param {Step[]} steps */
function drawWords(table, steps) {
  const { elements, scene, playback } = table;
  const yourTurn = scene.writing
    ? _("Now it is your turn: write it as one answer.")
    : _("Now it is your turn: make the same moves.");
  const ending = playback?.isHint ? yourTurn : scene.verdict;
  const verdict = playback?.isAtEnd ? ending : undefined;
  const told = playback && telling(playback.text, steps.at(-1), !scene.watching);
  render(html`<div>${verdict ?? table.remark ?? told ?? advice(table) ?? scene.note}</div>`, elements.note);
  const { state } = table.game;
  const rules = state?.deal?.rules;
  // An infant sees which signs there are.
  const differences = rules && !isForInfants(state.setup) ? houseRules(rules) : "";
  render(
    [
      scene.caption ?? nothing,
      scene.caption && differences ? html`<span class="dot"> · </span>` : "",
      differences,
    ],
    elements.caption,
  );
  elements.board.classList.toggle("captioned", Boolean(scene.caption || differences));
  render(steps.map(stepLine), elements.steps);
  for (const slot of /** @type {const} */ (["start", "end", "extra", "bar", "cover"]))
    render(scene[slot] ?? nothing, elements[slot]);
}

/** @param {Table} table @param {Op | undefined} hinted */
function drawControls(table, hinted) {
  const { elements, game, selection } = table;
  const allowed = game.state?.deal?.rules.operators ?? "+-*/";
  for (const button of elements.operators.querySelectorAll("button")) {
    const op = button.dataset.op ?? "";
    button.setAttribute("aria-pressed", String(op === selection.op));
    button.classList.toggle("hinted", op === hinted);
    button.hidden = !allowed.includes(op);
  }
  const outcome = outcomeActions(table);
  elements.operators.hidden = Boolean(outcome);
  elements.outcome.hidden = !outcome;
  render(outcome?.map(actionButton) ?? nothing, elements.outcome);
  // Undo is not shown twice.
  const isUndoAbove = outcome?.[0]?.name === "undo-last";
  const row = rowActions(table).map((each) =>
    isUndoAbove && each.name === "undo" ? { ...each, disabled: true } : each,
  );
  render(actionRow(table, row), elements.actions);
}
