// What a host chooses for a game: before opening the room, and again in its lobby.
/** @import { RoomOptions } from "../types.js" */
import { html, icon, nothing } from "../dom.js";
import { choice, toggle } from "../fields.js";
import { showOwnHands } from "../own-hands.js";
import { chooseSetup, describe } from "../setup.js";
import { _, minutes, ngettext } from "../text.js";

/** @typedef {RoomOptions & { hands: string }} Plan */

/** @param {Plan} plan @param {(plan: Plan) => void} changed */
export function planForm(plan, changed) {
  const { setup, hands } = plan;
  /** @template {keyof Plan} Name @param {Name} name @returns {(value: Plan[Name]) => void} */
  const setter = (name) => (value) => changed({ ...plan, [name]: value });
  /** @param {"write" | "hints" | "leaderboard" | "typed_names" | "host_plays"} name @param {string} label */
  const option = (name, label) => toggle(label, plan[name], setter(name));
  /** @type {[Plan["scoring"], string][]} */
  const scorings = [
    ["equal", _("Every right answer counts the same")],
    ["first", _("First to {target} wins the round", { target: setup.rules.target })],
    ["ways", _("Most different ways")],
  ];
  /** @type {[number | null, string][]} */
  const lengths = [30, 60, 120, 300].map((seconds) => [seconds, minutes(seconds)]);
  const chooseRules = () => chooseSetup(setup, "class-setup", setter("setup"), { auto: _("Mixed") });
  return html`<div class="row">
      <button type="button" @click=${chooseRules}>${icon("sliders")}${describe(setup)}</button>
      <button type="button" @click=${() => showOwnHands(hands, setup, setter("hands"))}
        >${icon("list")}${hands ? ngettext("{n} hand", "{n} hands", hands.split("_").length) : _("Your own hands")}</button>
    </div>
    ${
      hands
        ? nothing
        : choice(
            _("Rounds"),
            [3, 5, 10, 15, 20].map((n) => [n, n]),
            plan.rounds,
            setter("rounds"),
          )
    }
    ${choice(_("Time for a round"), [...lengths, [null, _("No limit")]], plan.seconds, setter("seconds"))}
    ${choice(_("Scoring"), scorings, plan.scoring, setter("scoring"))}
    <div class="fields">
      ${option("hints", _("Hints"))}${option("leaderboard", _("Show the leaderboard"))}
      ${option("write", _("Pupils write the whole answer"))}
      ${option("typed_names", _("Players may type their names"))}${option("host_plays", _("I am playing too"))}
    </div>`;
}
