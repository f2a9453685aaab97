import { ownAnimal } from "../../ui/animal.js";
import { html } from "../../ui/dom.js";
import { _ } from "../../ui/text.js";

/**
 * This run beside a recorded one at the same moment.
 * @param {number} solved @param {number} elapsedMs
 * @param {{ pace: number[] | null, picture: unknown, name: string }} ghost `pace` is its clock at each solve
 */
export function raceWithGhost(solved, elapsedMs, { pace, picture, name }) {
  if (!pace?.length) return undefined;
  const ahead = pace.filter((ms) => ms <= elapsedMs).length;
  const whole = Math.max(pace.length + 1, solved);
  /** @param {string} kind @param {unknown} face @param {string} label @param {number} count */
  const lane = (kind, face, label, count) =>
    html`<span class="lane ${kind}">
      ${face}
      <bdi>${label}</bdi>
      <i><i .style=${`width: ${(100 * count) / whole}%`}></i></i>
      <b>${count}</b>
    </span>`;
  // Hidden from screen readers, which would read it out at each change.
  return html`<span class="lanes" aria-hidden="true">
    ${lane("own", ownAnimal(), _("You"), solved)}${lane("ghost", picture, name, ahead)}
  </span>`;
}
