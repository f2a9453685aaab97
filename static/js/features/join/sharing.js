// Two or three children at one device, as one seat of a team.
/** @import { Game } from "../../core/game.js" */
/** @import { OwnSeat } from "../../net/protocol.js" */
import { closeDialog, showDialog } from "../../ui/dialog.js";
import { html, icon, inputById, nothing } from "../../ui/dom.js";
import { _ } from "../../ui/text.js";
import { pupilButtons } from "./name-list.js";

const MOST_PARTNERS = 2;

/** @param {OwnSeat} me @param {Game} game */
function choosePartner({ can_share_with: pupils = [], can_rename: mayType }, game) {
  /** @param {{ pupil?: number, name?: string }} who */
  const share = (who) => {
    closeDialog();
    game.send({ type: "share_seat", ...who });
  };
  const isAnyFree = pupils.some((pupil) => !pupil.is_taken);
  if (!isAnyFree && !mayType) return share({});
  const typed = (/** @type {Event} */ event) => {
    event.preventDefault();
    share({ name: inputById("partner-name").value });
  };
  const buttons = pupilButtons(pupils, (pupil) => share({ pupil }));
  const form = html`<form class="row ends" @submit=${typed}>
    <label class="grow">${_("Name")}<input id="partner-name" maxlength="24" autocomplete="off" /></label>
    <button>${_("Add")}</button>
  </form>`;
  showDialog(_("Who shares this device?"), isAnyFree ? html`<div class="names">${buttons}</div>` : form);
}

/** @param {OwnSeat | undefined} me @param {Game} game */
export function sharingButtons(me, game) {
  if (!me?.can_share_with) return nothing;
  const { partners = 0 } = me;
  const add = html`<button type="button" @click=${() => choosePartner(me, game)}>
    ${icon("people")}${_("Share this device")}
  </button>`;
  const stop = html`<button type="button" @click=${() => game.send({ type: "stop_sharing" })}>
    ${_("Stop sharing")}
  </button>`;
  return html`<div class="row sharing">
    ${partners < MOST_PARTNERS ? add : nothing}${partners ? stop : nothing}
  </div>`;
}
