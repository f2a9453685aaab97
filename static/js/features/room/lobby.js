// The host's screen while the players come in.
/** @import { Game } from "../../core/game.js" */
/** @import { HostState } from "../../core/messages.js" */
/** @import { Scene } from "../../table/scene.js" */
/** @import { HostScreen } from "./host.js" */
/** @import { Plan } from "./presets.js" */
import { crowd } from "../../parts/room/crowd.js";
import { FORWARD_KEYS, fullScreen } from "../../parts/wall/wall.js";
import { actionButton } from "../../ui/actions.js";
import { showDialog } from "../../ui/dialog.js";
import { html, icon, nothing } from "../../ui/dom.js";
import { describe } from "../../ui/setup-text.js";
import { _, ngettext } from "../../ui/text.js";
import { newcomers, waitingList } from "./door.js";
import { planForm } from "./plan.js";
import { dealTeams, teamColumns } from "./team-lobby.js";

/** @param {Plan} plan @param {Game} game @param {boolean} hasClass */
function showPlan(plan, game, hasClass) {
  const changed = (/** @type {Plan} */ { format, ...options }) => {
    game.send({ type: "replan", options });
    showPlan({ format, ...options }, game, hasClass);
  };
  showDialog(_("Options"), planForm(plan, changed, { hasClass }));
}

/** @param {HostState} state @param {HostScreen} screen @returns {Scene} */
export function lobbyScene({ room }, screen) {
  const { table, address, roster } = screen;
  const start = screen.sending("next", "play", _("Start"), {
    primary: room.players > 0 || Boolean(address.url),
    keys: FORWARD_KEYS,
  });
  const pupils = room.host.roster.filter((entry) => !entry.is_trial).length;
  const count = pupils ? ngettext("{n} player", "{n} players", pupils) : _("Waiting for players…");
  const { options, format, hands, class_id: classId } = room.host;
  const replan = () => showPlan({ ...options, format, hands }, table.game, Boolean(classId));
  const seats = roster.seats(room);
  const floor = html`<div class="floor">${crowd(seats, 1.7, "seats")}</div>`;
  const length = _("This tournament takes up to about {n} minutes.", { n: room.tournament?.minutes ?? 0 });
  const pack = _("Pack: {name}", { name: describe(options.setup) });
  const page = html`<div class="stage lobby">
    <section class="panel stack">${address.panel(room.code)}</section>
    <section class="arrivals">
      <div class="row spread">
        <div>
          <h2 aria-live="polite">${count}</h2>
          <p class="soft" ?hidden=${Boolean(hands)}>${pack}</p>
        </div>
        <div class="row large-buttons">${[...dealTeams(room, screen), start].map(actionButton)}</div>
      </div>
      ${waitingList(newcomers(room.host.waiting), table.game)}
      ${room.teams?.length ? teamColumns(room, seats) : floor}
      ${room.tournament ? html`<p class="lead">${length}</p>` : nothing} ${table.remark ?? nothing}
      <div class="row">
        <a class="button" target="_blank" href="/join/${room.code}">
          ${icon("door")}${_("Try it as a pupil")}
        </a>
        ${actionButton(screen.playersAction)}
        <button type="button" @click=${replan}>${icon("sliders")}${_("Options")}</button>
        ${fullScreen().map(actionButton)}
      </div>
    </section>
  </div>`;
  return { page, shortcuts: [start, screen.playersAction, ...fullScreen()] };
}

export function showLatestName() {
  const names = document.querySelector(".lobby .floor");
  names?.scrollTo(0, names.scrollHeight);
}
