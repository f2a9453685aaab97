// A finished run as a picture: its pace against the best, and how long its hands took.
/** @import { Attempt } from "../../net/protocol.js" */
import { isSolved } from "../../core/ending.js";
import { ownAnimal } from "../../ui/animal.js";
import { html, nothing, svg } from "../../ui/dom.js";
import { _, duration, minutes } from "../../ui/text.js";
import { aimedHand } from "./aimed-hand.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [420, 150, 8, 30, 12, 24];

/** @param {string | number} score @param {string} words */
export function scoreLine(score, words) {
  return html`<p class="score-line">
    ${ownAnimal()}<span class="score"><b class="figure-large">${score}</b>${words}</span>
  </p>`;
}

/**
 * Each line climbs a step at each solve.
 * @param {number[]} pace the clock at each solve @param {number[] | null} best @param {number} seconds
 */
export function paceChart(pace, best, seconds) {
  const most = Math.max(1, pace.length, best?.length ?? 0);
  /** @param {number} ms */
  const x = (ms) => LEFT + (WIDTH - LEFT - RIGHT) * Math.min(1, ms / (seconds * 1000));
  /** @param {number} solved */
  const y = (solved) => HEIGHT - BOTTOM - ((HEIGHT - TOP - BOTTOM) * solved) / most;
  /** @param {number[]} times */
  const stairs = (times) =>
    `M${x(0)} ${y(0)}${times.map((ms, at) => `H${x(ms)}V${y(at + 1)}`).join("")}H${WIDTH - RIGHT}`;
  /** @param {number} solved */
  const total = (solved) => svg`<text x=${WIDTH - RIGHT + 6} y=${y(solved) + 5}>${solved}</text>`;
  const isApart = best && Math.abs(y(best.length) - y(pace.length)) > 13;
  const label = _("Solved at: {times}", { times: pace.map(duration).join(", ") || "–" });
  return html`<figure class="pace">
    <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label=${label}>
      <path class="under" d="${stairs(pace)}V${y(0)}z" />
      ${best ? svg`<path class="best" d=${stairs(best)} />` : nothing}
      <path class="own" d=${stairs(pace)} />
      ${total(pace.length)}${isApart ? total(best.length) : nothing}
      <text x=${LEFT} y=${HEIGHT - 4}>0:00</text>
      <text x=${WIDTH - RIGHT} y=${HEIGHT - 4} text-anchor="end">${minutes(seconds)}</text>
    </svg>
    <figcaption>
      <span><i class="own"></i>${_("This run")}</span>
      ${best ? html`<span><i class="best"></i>${_("Best before it")}</span>` : nothing}
    </figcaption>
  </figure>`;
}

/** The quickest and the average of the solves, and the longest on any hand. @param {Attempt[]} hands */
export function runFigures(hands) {
  const solved = hands.filter(isSolved).sort((a, b) => a.ms - b.ms);
  if (solved.length < 2) return nothing;
  /** @param {string} label @param {number} ms @param {Attempt} [hand] */
  const figure = (label, ms, hand) =>
    html`<div>
      <dt>${label}</dt>
      <dd><b>${duration(ms)}</b>${hand ? aimedHand(hand, hands) : nothing}</dd>
    </div>`;
  const [quickest] = solved;
  const slowest = hands.reduce((one, other) => (other.ms > one.ms ? other : one));
  return html`<dl class="run-figures">
    ${figure(_("Quickest"), quickest.ms, quickest)}
    ${figure(_("Average solve"), solved.reduce((sum, { ms }) => sum + ms, 0) / solved.length)}
    ${figure(_("Longest"), slowest.ms, slowest)}
  </dl>`;
}
