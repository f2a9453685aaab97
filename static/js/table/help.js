/** @import { Action } from "../ui/actions.js" */
import { keyName } from "../ui/actions.js";
import { showDialog } from "../ui/dialog.js";
import { html } from "../ui/dom.js";
import { _ } from "../ui/text.js";

/** @param {Action[]} actions those whose keys to list */
export function showHelp(actions) {
  const rows = new Map([
    [_("A card, by its place"), ["1", "2", "3", "4"]],
    [_("Plus"), ["+", "="]],
    [_("Minus"), ["-"]],
    [_("Times"), ["*", "X"]],
    [_("Divided by"), ["/"]],
  ]);
  for (const { label, keys } of actions) if (keys && !rows.has(label)) rows.set(label, keys.map(keyName));
  const lines = [...rows].map(
    ([label, keys]) =>
      html`<div>
        <dt>${label}</dt>
        <dd>${keys.map((key) => html`<kbd>${key}</kbd>`)}</dd>
      </div>`,
  );
  showDialog(
    _("How to play"),
    html`<p>${_("Use every card once to make the target. A is 1, J is 11, Q is 12 and K is 13.")}</p>
      <p>
        ${_("Drag a card onto another and let go on an operator, or tap a card, an operator and a card.")}
      </p>
      <h3>${_("Keys")}</h3>
      <dl class="keys">${lines}</dl>`,
  );
}
