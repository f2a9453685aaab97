/** @import { Action } from "./actions.js" */
import { showDialog } from "../dialog.js";
import { html } from "../dom.js";
import { _ } from "../text.js";
import { keyName } from "./actions.js";

/** @type {() => Action[]} */
let currentActions = () => [];

/** @param {() => Action[]} actions @param {AbortSignal} signal */
export function offerKeys(actions, signal) {
  currentActions = actions;
  signal.addEventListener("abort", () => (currentActions = () => []));
}

export function showHelp() {
  const rows = new Map([
    [_("A card, by its place"), ["1", "2", "3", "4"]],
    [_("Plus"), ["+", "="]],
    [_("Minus"), ["-"]],
    [_("Times"), ["*", "X"]],
    [_("Divided by"), ["/"]],
  ]);
  for (const { label, keys } of currentActions())
    if (keys && !rows.has(label)) rows.set(label, keys.map(keyName));
  showDialog(
    _("How to play"),
    html`<p>${_("Use every card once to make the target. A is 1, J is 11, Q is 12 and K is 13.")}</p>
      <p>${_("Drag a card onto another and let go on an operator, or tap a card, an operator and a card.")}</p>
      <h3>${_("Keys")}</h3>
      <dl class="keys">
        ${[...rows].map(([label, keys]) => html`<div><dt>${label}</dt><dd>${keys.map((key) => html`<kbd>${key}</kbd>`)}</dd></div>`)}
      </dl>`,
  );
}
