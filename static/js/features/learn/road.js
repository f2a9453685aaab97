// Stops along a road, with the player's face at the one to do next.
import { ownAnimal } from "../../ui/animal.js";
import { html, nothing, svg } from "../../ui/dom.js";
import { _ } from "../../ui/text.js";

/**
 * @typedef {object} Stop
 * @property {string} href
 * @property {string} name
 * @property {unknown} picture
 * @property {unknown} sign on the picture
 * @property {unknown} [stars]
 * @property {boolean} [isDone]
 * @property {boolean} [isUnderWay]
 */

const FEW = 4;

/**
 * Where each stop stands, in hundredths: along a wave on a wide screen, or to and fro on a tall one.
 * @type {Record<"wide" | "tall", (at: number, count: number) => number[]>}
 */
const LAYOUTS = {
  wide: (at, count) => [count > FEW ? 7 + at * 10.75 : 17 + at * 22, at % 2 ? 64 : 34],
  tall: (at, count) => {
    const [across, first, gap, top, drop] = count > FEW ? [3, 18, 32, 11, 33] : [2, 25, 50, 19, 50];
    const row = Math.floor(at / across);
    return [first + gap * (row % 2 ? across - 1 - (at % across) : at % across), top + drop * row];
  },
};

/** @param {number[]} from @param {number[]} to */
function stretch([x0, y0], [x1, y1]) {
  const bend = x0 > 50 ? 22 : -22;
  const [out, into] = x0 === x1 ? [x0 + bend, x1 + bend] : [x0 + 0.6 * (x1 - x0), x1 - 0.6 * (x1 - x0)];
  return `M${x0} ${y0}C${out} ${y0} ${into} ${y1} ${x1} ${y1}`;
}

/** @param {keyof typeof LAYOUTS} layout @param {Stop[]} stops */
function road(layout, stops) {
  const places = stops.map((_stop, at) => LAYOUTS[layout](at, stops.length));
  const stretches = stops
    .slice(0, -1)
    .map(
      ({ isDone }, at) =>
        svg`<path class=${isDone ? "walked" : ""} d=${stretch(places[at], places[at + 1])} />`,
    );
  return html`<svg class="road ${layout}" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    ${stretches}
  </svg>`;
}

/** @param {Stop[]} stops @param {number} next which of them is to be done next */
export function journey(stops, next) {
  const items = stops.map(({ href, name, picture, sign, stars, isUnderWay }, at) => {
    const [[wideX, wideY], [tallX, tallY]] = [LAYOUTS.wide(at, stops.length), LAYOUTS.tall(at, stops.length)];
    return html`<li .style=${`--wide-x: ${wideX}%; --wide-y: ${wideY}%; --x: ${tallX}%; --y: ${tallY}%`}>
      <a href=${href} aria-current=${at === next ? "step" : nothing}>
        <span class="place-on-path">
          ${picture}<i class="sign" aria-hidden="true">${sign}</i>${at === next ? ownAnimal() : nothing}
          ${isUnderWay ? html`<small class="go-on">${_("Go on")}</small>` : nothing}
        </span>
        <b>${name}</b>${stars}
      </a>
    </li>`;
  });
  return html`<div class="journey ${stops.length > FEW ? "" : "short"}">
    ${road("wide", stops)}${road("tall", stops)}
    <ol>
      ${items}
    </ol>
  </div>`;
}
