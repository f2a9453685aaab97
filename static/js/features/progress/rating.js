// The rating in each pack that has been played, and its line.
/** @import { PackName, ProgressView, Rating } from "../../net/protocol.js" */
import { packOf } from "../../core/setup.js";
import { html, nothing, svg } from "../../ui/dom.js";
import { packName } from "../../ui/packs.js";
import { _ } from "../../ui/text.js";

const LEAST_SPAN = 120; // so that a small wobble is not drawn as a cliff

/** @param {number} at */
const day = (at) =>
  new Date(at * 1000).toLocaleDateString(document.documentElement.lang, { month: "short", day: "numeric" });

/** It stretches to its box, so its strokes keep their width and its words are HTML. @param {Rating} rating */
function drawnLine({ line, by_day: byDay }) {
  const values = line.map(({ rating }) => rating);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const span = Math.max(high - low, LEAST_SPAN);
  /** @param {number} value */
  const y = (value) => 50 - (84 * (value - (low + high) / 2)) / span;
  const points = values.map((value, at) => `${(100 * at) / (values.length - 1)},${y(value)}`).join(" ");
  const label = _("Ratings, oldest first: {ratings}", { ratings: values.join(", ") });
  return html`<div class="rating-line">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label=${label}>
      ${svg`<polygon points="0,100 ${points} 100,100" /><polyline points=${points} />
        <path d="M100 ${y(values[values.length - 1])}h0" />`}
    </svg>
    <p>
      <span>${day(line[0].at)}: ${values[0]}</span>
      <span>${byDay ? _("After each day") : _("After each hand")}</span>
    </p>
  </div>`;
}

/**
 * @param {ProgressView} progress @param {PackName | null | undefined} chosen null is the deck
 * @param {(pack: PackName | null) => void} choose
 */
export function ratingPanel({ ratings, setup }, chosen, choose) {
  if (!ratings.length)
    return html`<section class="panel stack rating">
      <h2>${_("Your rating")}</h2>
      <p class="soft">${_("Play a hand in Practice to get one. It rises as you get better.")}</p>
    </section>`;
  const wanted = chosen === undefined ? setup.dealing.pack : chosen;
  const shown = ratings.find(({ pack }) => pack === wanted) ?? ratings[0];
  /** @param {Rating} rating */
  const nameOf = ({ pack }) => packName(pack ?? (packOf(setup) === "classic" ? "classic" : "full"));
  /** @param {Rating} rating */
  const now = ({ line }) => line[line.length - 1].rating;
  const rise = now(shown) - shown.line[0].rating;
  const noLine = html`<p class="soft">${_("It rises as you get better.")}</p>`;
  const packs = ratings.map(
    (each) =>
      html`<button type="button" aria-pressed=${each === shown} @click=${() => choose(each.pack)}>
        ${nameOf(each)} <b>${now(each)}</b>
      </button>`,
  );
  return html`<section class="panel stack rating">
    <div class="rating-now">
      <h2>${_("Your rating")}<small>${nameOf(shown)}</small></h2>
      ${rise > 0 ? html`<span class="good">${_("Up {n}", { n: rise })}</span>` : nothing}
      <b>${now(shown)}</b>
    </div>
    ${shown.line.length > 1 ? drawnLine(shown) : noLine}
    ${packs.length > 1 ? html`<div class="choices">${packs}</div>` : nothing}
  </section>`;
}
