// How strong each trick is.
/** @import { ProgressView, Strength } from "../../net/protocol.js" */
import { html } from "../../ui/dom.js";
import { _ } from "../../ui/text.js";
import { lessonAddress, trickName } from "../../ui/tricks.js";
import { fold } from "./fold.js";

const TRIES = 10;
const STRONG = 8;

/** @param {Strength} strength */
function row({ trick, tried, unaided }) {
  const cards = Array.from(
    { length: TRIES },
    (_unused, at) => html`<i class=${at < unaided ? "on" : at < tried ? "tried" : ""}></i>`,
  );
  const label = tried ? _("{n} of your last {total}", { n: unaided, total: tried }) : _("Not tried yet");
  return html`<li>
    <a href=${lessonAddress(trick)}>
      <b>${trickName(trick)}</b><span class="strength" role="img" aria-label=${label}>${cards}</span>
    </a>
  </li>`;
}

/** @param {ProgressView} progress */
export function tricks({ tricks: strengths }) {
  const strong = strengths.filter(({ unaided }) => unaided >= STRONG).length;
  return fold(
    _("Your tricks"),
    strong ? _("Strong: {n} of {total}", { n: strong, total: strengths.length }) : "",
    html`<ul class="strengths">
        ${strengths.map(row)}
      </ul>
      <p class="soft">
        ${_("A card for each of your last ten tries that you solved on your own.")}
        ${_("Eight cards make a trick strong.")}
      </p>`,
  );
}
