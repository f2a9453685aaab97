// How strong each trick is, and the way to work on the weakest.
/** @import { ProgressView, Strength } from "../../net/protocol.js" */
import { html, icon } from "../../ui/dom.js";
import { _ } from "../../ui/text.js";
import { lessonAddress, trickName } from "../../ui/tricks.js";

const TRIES = 10;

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
export function tricks({ tricks: strengths, weakest }) {
  return html`<section class="panel stack">
    <h2>${_("Your tricks")}</h2>
    <ul class="strengths">
      ${strengths.map(row)}
    </ul>
    <p class="soft">${_("A card for each of your last ten tries that you solved on your own.")}</p>
    <a class="button primary large" href="/?trick=${weakest}">
      ${icon("play")}${_("Practise: {name}", { name: trickName(weakest) })}
    </a>
  </section>`;
}
