// What a sprinter takes in without looking away from the cards.
/** @import { Reading } from "../../core/messages.js" */
import { html, icon } from "../../ui/dom.js";
import { _ } from "../../ui/text.js";

const SLOTS = 5;
const URGENT_MS = 10_000;

/**
 * It is drawn each second, and glides to where the next will find it.
 * @param {Reading} clock @param {boolean} isRunning
 */
export function timeBar({ elapsed_ms: elapsed, remaining_ms: remaining }, isRunning) {
  const left = remaining ?? 0;
  const shown = isRunning ? Math.max(0, Math.ceil(left / 1000) - 1) * 1000 : left;
  return html`<span class="time-bar ${left <= URGENT_MS ? "short" : ""}" aria-hidden="true"
    ><i .style=${`scale: ${(shown / (elapsed + left)).toFixed(3)} 1`}></i
  ></span>`;
}

/** A card for each solve since the last skip. Every five are stacked into a flame. @param {number} count */
export function inARow(count) {
  const stacks = Math.floor(Math.max(0, count - 1) / SLOTS);
  const slots = Array.from(
    { length: SLOTS },
    (_unused, at) => html`<i class=${stacks * SLOTS + at < count ? "won" : ""}></i>`,
  );
  const flames = Array.from({ length: Math.min(stacks, 3) }, () => icon("flame"));
  return html`<span class="in-a-row" data-in-a-row=${count}
    >${flames}${slots}<b>${count > 1 ? _("{n} in a row", { n: count }) : ""}</b></span
  >`;
}
