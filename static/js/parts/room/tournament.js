// A tournament's players as everyone sees them: at a table, and on the podium.
/** @import { Entrant, TournamentView } from "../../net/protocol.js" */
import { animal } from "../../ui/animal.js";
import { html, icon } from "../../ui/dom.js";
import { _, filled, ngettext } from "../../ui/text.js";
import { pile } from "../stage/pictures.js";
import { podium } from "./standings.js";
import { points } from "./words.js";

/** @param {string} name */
const named = (name) => ({ name: html`<bdi translate="no">${name}</bdi>` });

/** @param {number} n */
export const worthOf = (n) => ngettext("Worth {n} point", "Worth {n} points", n);

/** @param {Entrant[]} entrants @param {string} [kind] */
export function lineUp(entrants, kind = "") {
  /** @param {Entrant} entrant */
  const one = ({ name, face, points: total, took, is_claiming: isClaiming, is_you, cards_left: left }) => {
    const backs = Array.from({ length: left ?? 0 }, () => html`<i></i>`);
    return html`<li class="${took ? "took" : ""} ${is_you ? "own" : ""}">
      ${animal(face)}<bdi translate="no">${name}</bdi> <b aria-hidden="true">${pile(total)}${total}</b
      ><span class="unseen">${points(total)}</span>
      <span class="doing" aria-hidden="true"
        >${took ? icon("check") : isClaiming ? icon("finger") : backs}</span
      >
    </li>`;
  };
  return html`<ul class="line-up ${kind}">
    ${entrants.map(one)}
  </ul>`;
}

/** Who has the hand, or has claimed it. @param {Entrant[]} entrants @param {boolean} isDecider */
export function newsOf(entrants, isDecider) {
  const takers = entrants.filter((each) => each.took);
  const claimer = entrants.find((each) => each.is_claiming);
  if (takers.some((each) => each.is_you))
    return isDecider ? _("You won the decider!") : _("You take the hand!");
  if (takers.length > 2) return _("{n} are through.", { n: takers.length });
  if (takers.length) return filled(_("First: {name}"), named(takers.map((each) => each.name).join(", ")));
  return claimer ? filled(_("{name} has claimed it."), named(claimer.name)) : undefined;
}

/** The others share a place where their points are level. @param {TournamentView} tournament */
export function champions({ finalists = [] }) {
  const [champion, ...others] = finalists;
  if (!champion) return html`<p class="banner">${_("Well played, everyone!")}</p>`;
  const levels = [...new Set(others.map((each) => each.points))];
  const steps = [[champion], ...levels.map((level) => others.filter((each) => each.points === level))];
  const places = steps.map((step, at) => ({
    rank: steps.slice(0, at).flat().length + 1,
    points: step[0].points,
    count: step.length,
    names: step.map((each) => each.name),
    faces: step.map((each) => each.face),
  }));
  return html`<p class="banner"><span>${filled(_("{name} is the champion!"), named(champion.name))}</span></p>
    ${podium(places, places.length)}`;
}
