// What the ranks and the album's pages are called, and their pictures.
/** @import { Rank, RankName } from "../../net/protocol.js" */
import { ownAnimal } from "../../ui/animal.js";
import { FACES } from "../../ui/card-face.js";
import { html } from "../../ui/dom.js";
import { _ } from "../../ui/text.js";

/** @param {RankName} rank */
export const rankName = (rank) =>
  ({
    newcomer: _("Newcomer"),
    shuffler: _("Shuffler"),
    counter: _("Counter"),
    dealer: _("Dealer"),
    sharp: _("Card sharp"),
    strategist: _("Strategist"),
    magician: _("Magician"),
    master: _("Master"),
    grandmaster: _("Grandmaster"),
  })[rank];

/** @param {Rank} rank */
export const medal = ({ number }) =>
  html`<span class="rank-medal">${ownAnimal()}<b aria-hidden="true">${number + 1}</b></span>`;

/** @param {number} page */
export const topCard = (page) => FACES[page] ?? page;

/** @param {number} page */
export const pageName = (page) => _("Top card {card}", { card: topCard(page) });

/** @param {number} page */
export const cardBack = (page) => html`<i class="card-back" data-card-back=${page}></i>`;
