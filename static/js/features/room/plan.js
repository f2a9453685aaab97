// What a host chooses for a game: before opening the room, and again in its lobby.
/** @import { Plan } from "./presets.js" */
import { chooseSetup } from "../../parts/setup/choose.js";
import { showOwnHands } from "../../parts/setup/own-hands.js";
import { html, icon, nothing } from "../../ui/dom.js";
import { choice, inputOf, toggle } from "../../ui/fields.js";
import { describe } from "../../ui/setup-text.js";
import { _, minutes, ngettext } from "../../ui/text.js";
import { withSetup } from "./presets.js";

/** @typedef {{ [Name in keyof Plan]: Plan[Name] extends boolean ? Name : never }[keyof Plan]} Switch */

/** @param {Plan} plan @param {(plan: Plan) => void} changed */
export function packButton(plan, changed) {
  const choose = () =>
    chooseSetup(plan.setup, "class-setup", (chosen) => changed(withSetup(plan, chosen)), {
      auto: _("Mixed"),
      tricks: true,
    });
  return html`<button type="button" @click=${choose}>
    ${icon("sliders")}${_("Pack: {name}", { name: describe(plan.setup) })}
  </button>`;
}

/**
 * @param {Plan} plan @param {(plan: Plan) => void} changed
 * @param {{ hasClass: boolean, hasTiles?: boolean }} where the tiles' page chooses the game and the pack
 */
export function planForm(plan, changed, { hasClass, hasTiles }) {
  const { setup, hands, teams } = plan;
  const tournament = plan.format === "tournament";
  /** @template {keyof Plan} Name @param {Name} name @returns {(value: Plan[Name]) => void} */
  const setter = (name) => (value) => changed({ ...plan, [name]: value });
  /** @param {Switch} name @param {string} label */
  const option = (name, label) => toggle(label, plan[name], setter(name));
  /** @type {[Plan["scoring"], string][]} */
  const scorings = [
    ["equal", _("All together")],
    ["first", _("Race")],
    ["ways", _("Many ways")],
  ];
  /** @type {[number | null, string][]} */
  const lengths = [30, 60, 120, 300].map((seconds) => [seconds, minutes(seconds)]);
  /** @type {[number, number][]} */
  const rounds = [3, 5, 10, 15, 20].map((n) => [n, n]);
  const roundsLabel = tournament ? _("Hands in each stage") : _("Rounds");
  /** @type {[Plan["teams"], number][]} */
  const counts = /** @type {const} */ ([2, 3, 4, 5, 6]).map((n) => [n, n]);
  const offered = scorings.filter(([name]) => !teams || name !== "first");
  const offersGame = teams || !(tournament || hasTiles);
  const hasGroups = hasClass && !hands && !tournament && !(teams && plan.scoring === "ways");
  const handsLabel = hands ? ngettext("{n} hand", "{n} hands", hands.split("_").length) : _("Your own hands");
  const retitle = (/** @type {Event} */ event) => setter("title")(inputOf(event).value);
  return html`<label
      >${_("Title")}<input maxlength="60" autocomplete="off" .value=${plan.title} @change=${retitle}
    /></label>
    <div class="row">
      ${hasTiles ? nothing : packButton(plan, changed)}
      <button type="button" @click=${() => showOwnHands(hands, setup, setter("hands"))}>
        ${icon("list")}${handsLabel}
      </button>
    </div>
    ${teams ? choice(_("Teams"), counts, teams, setter("teams")) : nothing}
    ${hands && !tournament ? nothing : choice(roundsLabel, rounds, plan.rounds, setter("rounds"))}
    ${choice(_("Time for a round"), [...lengths, [null, _("No limit")]], plan.seconds, setter("seconds"))}
    ${offersGame ? choice(_("Game"), offered, plan.scoring, setter("scoring")) : nothing}
    <div class="fields">
      ${tournament ? option("claims", _("Claim the hand before playing it")) : option("hints", _("Hints"))}
      ${teams || tournament ? nothing : option("leaderboard", _("Show the leaderboard"))}
      ${option("write", _("Pupils write the whole answer"))}
      ${hasClass ? nothing : option("typed_names", _("Players may type their names"))}
      ${hasClass ? nothing : option("host_plays", _("I am playing too"))}
      ${option("auto_next", _("Rounds go on by themselves"))}
      ${hasGroups ? option("by_group", _("Each group at its own level")) : nothing}
    </div>`;
}
