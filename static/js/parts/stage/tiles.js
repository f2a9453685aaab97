// A page of things to do, each a picture with a line of live fact.
/** @import { Facts } from "../../net/protocol.js" */
import { html, icon, nothing } from "../../ui/dom.js";
import { showPage } from "../../ui/page.js";
import { _ } from "../../ui/text.js";
import { askFacts } from "../facts.js";

/**
 * @typedef {object} Tile
 * @property {string | (() => void)} goes an address, or what to do
 * @property {unknown} picture
 * @property {string} title
 * @property {string} about
 * @property {string | false | null | 0} [fact]
 */

/** @param {Tile} tile */
function draw({ goes, picture, title, about, fact }) {
  const content = html`${picture}
    <span class="words"><b>${title}</b><span>${about}</span><strong>${fact || ""}</strong></span>`;
  return typeof goes === "string"
    ? html`<a class="tile" href=${goes}>${content}</a>`
    : html`<button type="button" class="tile" @click=${goes}>${content}</button>`;
}

/** @param {Facts} facts */
function workButton({ homework }) {
  const open = homework.filter((work) => !work.is_finished).length;
  return html`<a class="button large ${open ? "primary" : ""}" href="/work">
    ${icon("pencil")}${_("Your work")}${open ? ` · ${open}` : ""}
  </a>`;
}

/**
 * @param {string} title @param {(facts: Facts | null) => Tile[]} tiles @param {AbortSignal} signal
 * @param {(facts: Facts) => unknown} [below] what goes under them
 */
export function showTiles(title, tiles, signal, below) {
  /** @param {Facts | null} facts */
  const show = (facts) =>
    showPage(
      html`<section class="stage">
        <h2 class="title">${title}</h2>
        ${facts?.homework.length ? workButton(facts) : nothing}
        <div class="tiles">${tiles(facts).map(draw)}</div>
        ${facts && below ? below(facts) : nothing}
      </section>`,
    );
  show(null);
  askFacts(signal, show);
}
