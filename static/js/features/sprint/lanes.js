/** @import { SprintState } from "../../net/protocol.js" */
import { ownAnimal } from "../../ui/animal.js";
import { html, icon } from "../../ui/dom.js";
import { _ } from "../../ui/text.js";

/** This run beside the best one at the same moment. @param {SprintState} state @param {number} elapsedMs */
export function raceWithBest({ ghost: pace, solved }, elapsedMs) {
  if (!pace?.length) return undefined;
  const ahead = pace.filter((ms) => ms <= elapsedMs).length;
  const whole = Math.max(pace.length + 1, solved);
  /** @param {string} name @param {string} label @param {number} count */
  const lane = (name, label, count) =>
    html`<span class="lane ${name}">
      ${name === "ghost" ? icon(name) : ownAnimal()}
      <span>${label}</span>
      <i><i .style=${`width: ${(100 * count) / whole}%`}></i></i>
      <b>${count}</b>
    </span>`;
  // Hidden from screen readers, which would read it out at each change.
  return html`<span class="lanes" aria-hidden="true">
    ${lane("bolt", _("You"), solved)}${lane("ghost", _("Your best"), ahead)}
  </span>`;
}
