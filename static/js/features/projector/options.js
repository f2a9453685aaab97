/** @import { Game } from "../../core/game.js" */
/** @import { LessonName, ProjectorState } from "../../net/protocol.js" */
import { address, packOf, TRICKS } from "../../core/setup.js";
import { lessonsOf } from "../../parts/lesson/content.js";
import { closeDialog, showDialog } from "../../ui/dialog.js";
import { html, icon, nothing } from "../../ui/dom.js";
import { choice } from "../../ui/fields.js";
import { _, minutes } from "../../ui/text.js";
import { themeChoice } from "../../ui/theme.js";
import { trickName } from "../../ui/tricks.js";
import { isUnderWay, offerToStartAgain } from "./start-again.js";

const TEAM_COUNTS = /** @type {const} */ ([0, 2, 3, 4, 5, 6]);

/** @param {ProjectorState} state @param {Game} game @param {() => void} chooseHands */
export function showOptions(state, game, chooseHands) {
  /** @type {[ProjectorState["timer"], string][]} */
  const timers = [
    ["off", _("Off")],
    ["up", _("Count up")],
  ];
  for (const seconds of [30, 60, 120, 300]) timers.push([seconds, minutes(seconds)]);
  /** @type {[(typeof TEAM_COUNTS)[number], unknown][]} */
  const teams = TEAM_COUNTS.map((count) => [count, count || _("None")]);
  const playing = TEAM_COUNTS.find((count) => count === state.teams.length) ?? 0;
  const { hands } = state;
  const trick = TRICKS.find((each) => each === state.lesson);
  const worksheet = address("/worksheet", state.setup, trick ? { trick } : hands ? { hands } : {});
  const reset = html`<button type="button" @click=${() => game.send({ type: "reset_tally" })}>
    ${icon("erase")}${_("Reset the tally")}
  </button>`;
  const again = html`<button type="button" @click=${() => offerToStartAgain(state, game)}>
    ${icon("restart")}${_("Start again")}
  </button>`;
  const names = new Set([...lessonsOf(packOf(state.own_setup)), ...(state.lesson ? [state.lesson] : [])]);
  /** @type {[LessonName | null, string][]} */
  const path = [...names].map((name) => [name, trickName(name)]);
  /** @param {LessonName | null} lesson */
  const teach = (lesson) => {
    closeDialog();
    game.open({ type: "start", mode: "projector", lesson, fresh: Boolean(lesson) });
  };
  showDialog(
    _("Options"),
    html`${choice(_("Clock"), timers, state.timer, (timer) => game.send({ type: "set_timer", timer }))}
      ${choice(_("Teams"), teams, playing, (count) => game.send({ type: "set_teams", count }))}
      ${choice(_("Lesson"), [[null, _("No lesson")], ...path], state.lesson, teach)}
      ${themeChoice(() => showOptions(state, game, chooseHands))}
      <div class="row">
        <button type="button" @click=${chooseHands}>${icon("list")}${_("Your own hands")}</button>
        <a class="button" target="_blank" href=${worksheet}>${icon("print")}${_("Worksheet")}</a>
        ${hands && isUnderWay(state) ? again : nothing}${state.teams.length ? reset : nothing}
      </div>`,
  );
}
