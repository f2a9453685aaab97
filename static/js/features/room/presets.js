// The named games that a room opens with.
/** @import { RoomOptions } from "../../net/protocol.js" */
import { isForInfants } from "../../core/setup.js";
import { fan, huddle } from "../../parts/stage/pictures.js";
import { html } from "../../ui/dom.js";
import { recall } from "../../ui/preferences.js";
import { _ } from "../../ui/text.js";

/** @typedef {RoomOptions & { format: string }} Plan */

/** @type {Omit<Plan, "setup" | "hands">} */
const DEFAULTS = {
  format: "room",
  rounds: 5,
  seconds: 60,
  scoring: "equal",
  write: false,
  hints: true,
  leaderboard: true,
  typed_names: false,
  host_plays: false,
  locked: false,
  auto_next: false,
  title: "",
  by_group: false,
  teams: 0,
  claims: false,
};

/** What this browser chose last. Earlier releases saved no `format`. @returns {typeof DEFAULTS} */
export function lastPlan() {
  const { tournament, ...saved } = JSON.parse(recall("room-options") ?? "{}");
  return { ...DEFAULTS, format: saved.teams ? "teams" : tournament ? "tournament" : "room", ...saved };
}

/** @returns {{ title: string, about: string, picture: unknown, options: Partial<Plan> }[]} */
const presets = () => [
  {
    title: _("All together"),
    about: _("Every right answer fills the class's goal."),
    picture: huddle(["panda", "lion", "gecko"], "flag"),
    options: {},
  },
  {
    title: _("Race"),
    about: _("The first right answer takes the round."),
    picture: fan([null, 4, 6], "bolt"),
    options: { scoring: "first", rounds: 10, hints: false },
  },
  {
    title: _("Many ways"),
    about: _("A point for each different way."),
    picture: fan([2, 4, 8, 10], "search"),
    options: { scoring: "ways", rounds: 3, seconds: 120 },
  },
  {
    title: _("Teams"),
    about: _("Every member's answer counts. Devices can be shared."),
    picture: huddle(["lynx", "koala", "owl"], "flame"),
    options: { format: "teams", teams: 4, rounds: 5 },
  },
  {
    title: _("Tournament"),
    about: _("Tables of four, a final and certificates."),
    picture: fan([3, 8, null], "trophy"),
    options: { format: "tournament", scoring: "first", rounds: 5, hints: false, auto_next: true },
  },
];

/** Where speed earns nothing, infants begin with no time limit. @param {Plan} plan @returns {Plan} */
export const unhurried = (plan) =>
  isForInfants(plan.setup) && plan.scoring === "equal" ? { ...plan, seconds: null } : plan;

/** @param {Plan} plan @param {Plan["setup"]} setup @returns {Plan} */
export function withSetup(plan, setup) {
  if (isForInfants(setup) === isForInfants(plan.setup)) return { ...plan, setup };
  return unhurried({ ...plan, setup, seconds: plan.seconds ?? DEFAULTS.seconds });
}

/** @param {typeof DEFAULTS} plan */
function kindOf({ format, scoring }) {
  return format === "room" ? scoring : format;
}

/**
 * A preset leaves the rules and the hands as they are.
 * @param {Plan} plan @param {(plan: Plan) => void} changed
 */
export function presetTiles(plan, changed) {
  const tiles = presets().map(({ title, about, picture, options }) => {
    const whole = { ...DEFAULTS, title: plan.title, ...options };
    const isChosen = kindOf(whole) === kindOf(plan);
    return html`<button
      type="button"
      class="tile"
      aria-pressed=${isChosen}
      @click=${() => changed(unhurried({ ...plan, ...whole }))}
    >
      ${picture}<span class="words"><b>${title}</b><span>${about}</span></span>
    </button>`;
  });
  return html`<div class="tiles presets">${tiles}</div>`;
}
