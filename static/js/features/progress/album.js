// Every hand that can be solved, with a page for each highest card. A full page gives a card back.
/** @import { ProgressView } from "../../net/protocol.js" */
import { cardBack, pageName, topCard } from "../../parts/wins/names.js";
import { closeDialog, showDialog } from "../../ui/dialog.js";
import { html, icon, nothing } from "../../ui/dom.js";
import { smallHand } from "../../ui/mini-cards.js";
import { _, ngettext } from "../../ui/text.js";

/** @typedef {(number | string)[]} Hand */
/** @typedef {{ highest: number, collected: Hand[], missing: Hand[] }} Page */

/** @param {ProgressView} progress @returns {Page[]} */
export function pagesOf({ album: all, in_album: collected }) {
  const own = new Set(collected.map(String));
  const highests = [...new Set(all.map((cards) => Math.max(...cards.map(Number))))].sort((a, b) => a - b);
  return highests.map((highest) => {
    const hands = all.filter((cards) => Math.max(...cards.map(Number)) === highest);
    return {
      highest,
      collected: hands.filter((cards) => own.has(`${cards}`)),
      missing: hands.filter((cards) => !own.has(`${cards}`)),
    };
  });
}

/** The address of one. @param {Page} page */
export const missingHand = ({ missing }) => `/?cards=${missing[Math.floor(Math.random() * missing.length)]}`;

/** @param {Page} page */
const countOf = ({ collected, missing }) => `${collected.length}/${collected.length + missing.length}`;

/** @param {Page} page @param {boolean} isInUse @param {(page: number | null) => void} chooseBack */
function showPage(page, isInUse, chooseBack) {
  const { highest, collected, missing } = page;
  const choose = () => {
    closeDialog();
    chooseBack(isInUse ? null : highest);
  };
  const offer = missing.length
    ? html`<p>${_("Fill this page to win its card back.")}</p>
        <a class="button primary" href=${missingHand(page)}>${icon("play")}${_("Play a missing hand")}</a>`
    : html`<p class="good">${icon("check")}${_("This page is full!")}</p>
        <button type="button" class=${isInUse ? "" : "primary"} @click=${choose}>
          ${isInUse ? _("Use the usual card back") : _("Use this card back")}
        </button>`;
  showDialog(
    `${pageName(highest)} · ${countOf(page)}`,
    html`<div class="prize">
        ${cardBack(highest)}
        <div class="stack">${offer}</div>
      </div>
      <div class="stickers">${collected.map(smallHand)}${missing.map(() => html`<i></i>`)}</div>`,
  );
}

/** @param {ProgressView} progress @param {(page: number | null) => void} chooseBack */
export function album(progress, chooseBack) {
  const pages = pagesOf(progress);
  const count = pages.reduce((sum, page) => sum + page.collected.length, 0);
  const total = ngettext("of {n} hand solved", "of {n} hands solved", progress.album.length);
  const buttons = pages.map((page) => {
    const { highest, collected, missing } = page;
    const isInUse = highest === progress.card_back;
    const share = collected.length / (collected.length + missing.length);
    return html`<button
      type="button"
      class=${missing.length ? "" : "full"}
      .style=${`--share: ${share}`}
      @click=${() => showPage(page, isInUse, chooseBack)}
    >
      <span class="unseen">${pageName(highest)}</span>
      <span class="sleeve" aria-hidden="true"
        >${cardBack(highest)}<b><span>${topCard(highest)}</span></b></span
      >
      <small class=${isInUse ? "good" : ""}>${isInUse ? _("In use") : countOf(page)}</small>
    </button>`;
  });
  const whatCounts = _("This counts the hands of four cards, from A to K, that you make into 24.");
  const hasBack = pages.some(({ missing }) => !missing.length);
  const prize = _("Fill a page to win its card back.");
  return html`<section class="panel stack album">
    <div class="row spread">
      <h2>${_("Your album")}</h2>
      <p class="figure"><b>${count}</b>${total}</p>
    </div>
    <div class="album-pages">${buttons}</div>
    ${hasBack ? nothing : html`<p class="soft">${count ? "" : whatCounts} ${prize}</p>`}
  </section>`;
}
