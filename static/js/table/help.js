/** @import { Action } from "../ui/actions.js" */
import { isValueKey } from "../core/value-keys.js";
import { keyName } from "../ui/actions.js";
import { showDialog } from "../ui/dialog.js";
import { html } from "../ui/dom.js";
import { toggle } from "../ui/fields.js";
import { smallHand } from "../ui/mini-cards.js";
import { remember } from "../ui/preferences.js";
import { _ } from "../ui/text.js";
import { keysGoByValue } from "./keys.js";

/** Each is the cards on the table, the move made with them, and the cards that this leaves. */
const EXAMPLE = /** @type {const} */ ([
  [[8, 4, 7, 1], "8 − 4", [4, 7, 1]],
  [[4, 7, 1], "7 − 1", [4, 6]],
  [[4, 6], "4 × 6", [24]],
]);

function example() {
  const rows = EXAMPLE.map(
    ([before, move, after]) =>
      html`<li>${smallHand([...before])}<b translate="no">${move}</b>${smallHand([...after])}</li>`,
  );
  return html`<ol class="example">
    ${rows}
  </ol>`;
}

/** @param {() => void} changed */
export function keysByValueSwitch(changed) {
  return toggle(_("Keys choose cards by value"), keysGoByValue(), (isOn) => {
    remember("card-keys", isOn ? "value" : "place");
    changed();
  });
}

/** @param {Action[]} actions */
function keyList(actions) {
  /** @type {[string, string[]][]} */
  const cardKeys = keysGoByValue()
    ? [
        [_("A card"), ["1–9", ..."ATJQK"]],
        [_("A combined card"), ["C"]],
      ]
    : [[_("A card, by its place"), [..."1234"]]];
  const rows = new Map([
    ...cardKeys,
    [_("Plus"), ["+", "="]],
    [_("Minus"), ["-"]],
    [_("Times"), ["*", "X"]],
    [_("Divided by"), ["/"]],
  ]);
  const isTaken = (/** @type {string} */ key) => keysGoByValue() && isValueKey(key);
  for (const { label, keys = [] } of actions) {
    const free = keys.filter((key) => !isTaken(key));
    if (free.length && !rows.has(label)) rows.set(label, free.map(keyName));
  }
  return [...rows].map(
    ([label, keys]) =>
      html`<div>
        <dt>${label}</dt>
        <dd>${keys.map((key) => html`<kbd>${key}</kbd>`)}</dd>
      </div>`,
  );
}

/** @param {Action[]} actions those whose keys to list @param {boolean} wasAskedByKey */
export function showHelp(actions, wasAskedByKey = false) {
  const hasKeyboard = wasAskedByKey || matchMedia("(any-hover: hover)").matches;
  const keys = html`<h3>${_("Keys")}</h3>
    ${keysByValueSwitch(() => showHelp(actions, wasAskedByKey))}
    <dl class="keys">${keyList(actions)}</dl>`;
  showDialog(
    _("How to play"),
    html`<p>${_("Use every card once to make the target. A is 1, J is 11, Q is 12 and K is 13.")}</p>
      ${example()}
      <p>${_("Drag a card onto another and let go on a sign, or tap a card, a sign and a card.")}</p>
      ${hasKeyboard ? keys : ""}`,
  );
}
