// The sets and challenges that the player has left unfinished.
/** @import { Facts } from "../../net/protocol.js" */
import { address } from "../../core/setup.js";
import { html, icon, nothing } from "../../ui/dom.js";
import { smallHand } from "../../ui/mini-cards.js";
import { _ } from "../../ui/text.js";

/** @param {string} href @param {string} picture @param {unknown} words */
const link = (href, picture, words) => html`<a class="button" href=${href}>${icon(picture)}${words}</a>`;

/** @param {Facts["sets"][number]} set */
function setLink({ hands, link: all, setup, done }) {
  const href = address("/set", setup, { hands: all });
  // Its first hand, which has been seen, tells one set from another.
  return link(href, "play", html`${_("Set")}${smallHand(hands[0])}${done} / ${hands.length}`);
}

/** @param {Facts["challenges"][number]} challenge */
const challengeLink = ({ id, name }) =>
  link(`/challenge?id=${id}`, "people", html`<span>${_("Challenge")} · <bdi>${name}</bdi></span>`);

/** @param {Facts} facts */
export function waitingGames({ sets, challenges }) {
  if (!sets.length && !challenges.length) return nothing;
  return html`<h3>${_("Go on")}</h3>
    <div class="row waiting-games">${challenges.map(challengeLink)}${sets.map(setLink)}</div>`;
}
