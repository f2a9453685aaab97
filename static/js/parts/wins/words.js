// The line under a won hand, and the moments.
/** @import { Best, Earned, Win } from "../../net/protocol.js" */
import { faceText } from "../../core/notation.js";
import { html, icon } from "../../ui/dom.js";
import { levelName } from "../../ui/setup-text.js";
import { _, duration, ngettext, point } from "../../ui/text.js";
import { cardBack, medal, pageName, rankName } from "./names.js";

/** @typedef {{ key: string, picture: unknown, lead: string, title: string, more?: string }} Moment */

/** @param {Win} win @param {number | null} ms null where no time shows */
export function winLine({ points, is_new_to_album: isNew, usual_ms: usual, is_own_usual: isOwn }, ms) {
  const parts = [];
  if (points) parts.push(html`<b>${ngettext("+{n} point", "+{n} points", points)}</b>`);
  if (isNew) parts.push(html`<span>${icon("cards")}${_("New in your album")}</span>`);
  if (usual && ms !== null) {
    const time = duration(usual);
    const words = isOwn ? _("Your usual: {time}", { time }) : _("Usually {time}", { time });
    parts.push(ms < usual ? html`<b>${icon("bolt")}${words}</b>` : html`<span>${words}</span>`);
  }
  return parts;
}

/** @param {Best} best @returns {Moment} */
function bestMoment({ id, ms, before_ms: before, level, cards }) {
  // It may show over a later hand, so it names its own.
  const hand = cards.map((card) => faceText(card, point())).join(" ");
  const kind = [level && levelName(level), hand];
  return {
    key: `best ${id}`,
    picture: html`<span class="cup">${icon("trophy")}</span>`,
    lead: kind.filter(Boolean).join(" · "),
    title: _("Your quickest: {time}", { time: duration(ms) }),
    more: _("It was {time}", { time: duration(before) }),
  };
}

/** The rarest first. @param {Earned} earned @param {boolean} isTimed @returns {Moment[]} */
export function momentsOf({ pages = [], rank, best }, isTimed) {
  /** @type {Moment[]} */
  const moments = pages.map((page) => ({
    key: `page ${page}`,
    picture: cardBack(page),
    lead: _("Album page full: {name}", { name: pageName(page) }),
    title: _("A new card back!"),
    more: _("Choose it in Progress"),
  }));
  if (rank)
    moments.push({ key: rank.name, picture: medal(rank), lead: _("New rank"), title: rankName(rank.name) });
  if (best && isTimed) moments.push(bestMoment(best));
  return moments;
}

/** @param {Moment} moment */
export const drawnMoment = ({ picture, lead, title, more }) =>
  html`<div class="moment">
    ${picture}
    <p><small>${lead}</small> <b>${title}</b> <small>${more}</small></p>
  </div>`;
