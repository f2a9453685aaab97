// The row under the operators has the three likeliest actions. The rest are one tap away.
/** @import { Action } from "../ui/actions.js" */
/** @import { Table } from "./table.js" */
import { actionButton } from "../ui/actions.js";
import { closeDialog, onDialogClosed, showDialog } from "../ui/dialog.js";
import { html, nothing } from "../ui/dom.js";
import { _ } from "../ui/text.js";

const IN_ANY_ROW = 3;

/** @param {Table} table @param {Action[]} actions */
function showMore(table, actions) {
  /** @param {Action} action @returns {Action} */
  const closing = (action) => ({
    ...action,
    primary: false,
    run: (event) => {
      closeDialog();
      action.run(event);
    },
  });
  showDialog(_("More"), html`<div class="more">${actions.map(closing).map(actionButton)}</div>`);
  table.hasMoreOpen = true;
  onDialogClosed(() => (table.hasMoreOpen = false));
}

/** @param {Table} table @param {Action[]} actions the likeliest first */
export function actionRow(table, actions) {
  const { showsAllActions: showsAll, watching, outcome } = table.scene;
  // In play, an action that cannot be used leaves a gap, so that no button moves under a finger.
  const keepsPlaces = !(watching || outcome);
  const row = actions.filter((action) => !action.rare && (keepsPlaces || action.primary || !action.disabled));
  const sure = showsAll ? row : row.slice(0, IN_ANY_ROW);
  const rest = actions.filter((action) => !sure.includes(action) && !action.disabled);
  const more = { name: "more", icon: "more", label: _("More"), run: () => showMore(table, rest) };
  /** @param {Action} action */
  const slot = (action) => (action.disabled && !action.primary ? html`<span></span>` : actionButton(action));
  // A wall's main button ends its row. Elsewhere, what follows More shows only on a wide screen.
  const after = showsAll ? row.filter((action) => action.primary) : row.slice(sure.length);
  const before = row.filter((action) => !after.includes(action));
  return html`${before.map(slot)}${rest.length ? actionButton(more) : nothing}${after.map(slot)}`;
}
