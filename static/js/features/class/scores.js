// The host's screens of scores: between rounds, and at the end.
/** @import { HostState } from "../../core/messages.js" */
/** @import { Scene } from "../../table/scene.js" */
/** @import { Action } from "../../ui/actions.js" */
/** @import { HostScreen } from "./host.js" */
import { podium, topFive } from "../../parts/room/standings.js";
import { roundOf } from "../../parts/room/words.js";
import { BACK_KEYS, FORWARD_KEYS } from "../../parts/wall/wall.js";
import { actionButton } from "../../ui/actions.js";
import { html, icon, nothing } from "../../ui/dom.js";
import { _ } from "../../ui/text.js";

/** @param {HostState} state @param {Action} back @param {Action} next @returns {Scene} */
export function scoresScene({ room }, back, next) {
  const page = html`<section class="panel stack standings">
    <div class="row spread">
      <h2>${_("Top five")}</h2>
      <span class="soft">${roundOf(room)}</span>
    </div>
    ${topFive(room)}
    <div class="row spread large-buttons">${actionButton(back)}${actionButton(next)}</div>
  </section>`;
  return {
    page,
    shortcuts: [
      { ...next, keys: FORWARD_KEYS },
      { ...back, keys: BACK_KEYS },
    ],
  };
}

/** @param {HostState} state @param {HostScreen} screen @returns {Scene} */
export function finalScene({ room }, screen) {
  /** @param {boolean} same_hands @param {string} label */
  const again = (same_hands, label) => {
    const run = () => screen.table.game.send({ type: "play_again", same_hands });
    return actionButton(
      screen.guarded({ name: "play_again", icon: "restart", label, primary: !same_hands, run }),
    );
  };
  const page = html`<section class="panel stack standings">
    <h2>${_("Final scores")}</h2>
    ${podium(room)}
    <div class="row">
      <a class="button" href="/class">${_("Your rooms")}</a>
      ${actionButton(screen.playersAction)}
      <a class="button" target="_blank" href="/report/${room.host.id}">${icon("list")}${_("Report")}</a>
    </div>
    <div class="row large-buttons">
      ${room.host.hands ? again(true, _("Same hands again")) : nothing}${again(false, _("Play again"))}
    </div>
  </section>`;
  return { page, shortcuts: [screen.playersAction] };
}
