// Every hand that can be solved, as an album with a page for each highest card.
/** @import { ProgressView } from "../../net/protocol.js" */
import { FACES } from "../../ui/card-face.js";
import { showDialog } from "../../ui/dialog.js";
import { html, icon, nothing, svg } from "../../ui/dom.js";
import { smallHand } from "../../ui/mini-cards.js";
import { _, ngettext } from "../../ui/text.js";

/** @typedef {{ cards: (number | string)[], isCollected: boolean }} Sticker */
/** @typedef {{ highest: number, hands: Sticker[], count: number }} Page */

/** @param {ProgressView} progress @returns {Page[]} */
function pagesOf({ album: all, in_album: collected }) {
  const own = new Set(collected.map(String));
  const highests = [...new Set(all.map((cards) => Math.max(...cards.map(Number))))].sort((a, b) => a - b);
  return highests.map((highest) => {
    const hands = all
      .filter((cards) => Math.max(...cards.map(Number)) === highest)
      .map((cards) => ({ cards, isCollected: own.has(`${cards}`) }));
    return { highest, hands, count: hands.filter(({ isCollected }) => isCollected).length };
  });
}

/** @param {Page} page */
const titleOf = ({ highest }) => _("Top card {card}", { card: FACES[highest] ?? highest });

/** @param {Page} page */
function mosaic({ hands, count }) {
  const across = Math.ceil(Math.sqrt(hands.length));
  /** @param {boolean} wanted */
  const cells = (wanted) =>
    hands
      .map((_hand, at) =>
        at < count === wanted ? `M${at % across} ${Math.floor(at / across)}h.82v.82h-.82z` : "",
      )
      .join("");
  return html`<svg viewBox="0 0 ${across} ${across}" aria-hidden="true">
    ${svg`<path class="gaps" d=${cells(false)} /><path d=${cells(true)} />`}
  </svg>`;
}

/** @param {Page} page */
function showPage(page) {
  const missing = page.hands.filter(({ isCollected }) => !isCollected);
  const next = missing[Math.floor(Math.random() * missing.length)];
  const play = next
    ? html`<a class="button primary" href="/?cards=${`${next.cards}`}">
        ${icon("play")}${_("Play a missing hand")}
      </a>`
    : html`<p class="good">${icon("check")}${_("This page is full!")}</p>`;
  const stickers = page.hands.filter(({ isCollected }) => isCollected);
  showDialog(
    `${titleOf(page)} · ${page.count}/${page.hands.length}`,
    html`${play}
      <div class="stickers">
        ${stickers.map(({ cards }) => smallHand(cards))}${missing.map(() => html`<i></i>`)}
      </div>`,
  );
}

/** @param {ProgressView} progress */
export function album(progress) {
  const pages = pagesOf(progress);
  const count = pages.reduce((sum, page) => sum + page.count, 0);
  const total = ngettext("of {n} hand solved", "of {n} hands solved", progress.album.length);
  const buttons = pages.map(
    (page) =>
      html`<button type="button" @click=${() => showPage(page)}>
        ${mosaic(page)}${titleOf(page)}<small>${page.count}/${page.hands.length}</small>
      </button>`,
  );
  const whatCounts = _("This counts the hands of four cards, from A to K, that you make into 24.");
  return html`<section class="panel stack album">
    <div class="row spread">
      <h2>${_("Your album")}</h2>
      <p class="figure"><b>${count}</b>${total}</p>
    </div>
    <div class="album-pages">${buttons}</div>
    ${count ? nothing : html`<p class="soft">${whatCounts}</p>`}
  </section>`;
}
