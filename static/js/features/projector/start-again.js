// Playing a list once more, for the next class.
/** @import { Game } from "../../core/game.js" */
/** @import { ProjectorState } from "../../net/protocol.js" */
import { BACK_KEYS, FORWARD_KEYS } from "../../parts/wall/wall.js";
import { closeDialog, onDialogClosed, showDialog } from "../../ui/dialog.js";
import { byId, html, icon, nothing } from "../../ui/dom.js";
import { toggle } from "../../ui/fields.js";
import { _ } from "../../ui/text.js";

let hasOpened = false;

/** Whether this is the projector coming back from a reload. Ask once each time that it opens. */
export function isReloaded() {
  const [load] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const isFirst = !hasOpened;
  hasOpened = true;
  return isFirst && load?.type === "reload" && new URL(load.name).pathname === "/projector";
}

/** @param {ProjectorState} state */
export const isUnderWay = ({ number, ways, hint }) => number > 1 || Boolean(hint || ways?.some(Boolean));

/** @param {ProjectorState} state @param {Game} game */
export function offerToStartAgain({ number, own_hands: total, teams }, game) {
  let resetsTally = false;
  const begin = () => {
    closeDialog();
    if (resetsTally) game.send({ type: "reset_tally" });
    game.send({ type: "start_over" });
  };
  /** @param {boolean} resets */
  const draw = (resets) => {
    resetsTally = resets;
    showDialog(
      _("Start this list again?"),
      html`<p>
          ${_("It stands at hand {n} of {total}. Starting again hides every answer.", { n: number, total })}
        </p>
        ${teams.some(Boolean) ? toggle(_("Reset the tally"), resets, draw) : nothing}
        <div class="row">
          <button id="start-again" type="button" class="primary" @click=${begin}>
            ${icon("restart")}${_("Start again")}
          </button>
          <button type="button" @click=${closeDialog}>${_("Carry on")}</button>
        </div>`,
    );
  };
  closeDialog();
  draw(resetsTally);
  byId("start-again").focus();
  byId("dialog").addEventListener("keydown", leaveByClicker);
  onDialogClosed(() => byId("dialog").removeEventListener("keydown", leaveByClicker));
}

/** A clicker has no Escape. The space bar is left to press buttons. @param {KeyboardEvent} event */
function leaveByClicker(event) {
  if (event.key === " " || ![...FORWARD_KEYS, ...BACK_KEYS].includes(event.key)) return;
  event.stopPropagation();
  closeDialog();
}
