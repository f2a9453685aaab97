// Choosing an opponent.
/** @import { Opponent, Rivals, SentChallenge, Setup } from "../../net/protocol.js" */
import { address } from "../../core/setup.js";
import { openLookup } from "../../net/lookup.js";
import { chooseSetup, openingSetup } from "../../parts/setup/choose.js";
import { animal, ownAnimal } from "../../ui/animal.js";
import { newLink } from "../../ui/connection.js";
import { html, icon, nothing } from "../../ui/dom.js";
import { loading, showPage } from "../../ui/page.js";
import { describe } from "../../ui/setup-text.js";
import { _, ngettext } from "../../ui/text.js";
import { rivalFace } from "./rival-face.js";
import { showSideSetup } from "./side-setup.js";

/** @param {Opponent} opponent */
function score({ name, record: { played, won, lost } }) {
  const label = _("Duels won: you {won}, {name} {lost}", { won, lost, name });
  return played
    ? html`<span class="tally" role="img" aria-label=${label} title=${label}
        >${ownAnimal()}${won} – ${lost}</span
      >`
    : html`<span class="tally"></span>`;
}

/** @param {Opponent} opponent @param {boolean} isSuggested @param {Setup} setup */
function character(opponent, isSuggested, setup) {
  const { number, name, face, is_beaten: isBeaten, under_way: underWay } = opponent;
  const strength = _("Strength {n} of 6", { n: number });
  const pips = Array.from({ length: 6 }, (_unused, at) => html`<i class=${at < number ? "on" : ""}></i>`);
  const trophy = html`<span class="badge" role="img" aria-label=${_("Beaten")}>${icon("trophy")}</span>`;
  const level = html`<span class="level" role="img" aria-label=${strength}><span>${pips}</span></span>`;
  return html`<li>
    <a
      class=${isSuggested ? "suggested" : ""}
      href=${address("/versus", underWay ?? setup, { opponent: `${number}` })}
    >
      <span class="portrait"
        >${rivalFace(number, face, isBeaten ? "claps" : "greets")}${isBeaten ? trophy : nothing}</span
      >
      <b translate="no">${name}</b>
      ${number > pips.length ? html`<span class="own-best">${_("Your own best")}</span>` : level}
      ${score(opponent)}
      <small>${underWay ? _("Go on") : isSuggested ? _("Your match") : ""}</small>
    </a>
  </li>`;
}

/** @param {SentChallenge} challenge */
function sent({ id, at, hands, takers }) {
  const day = new Date(at * 1000).toLocaleDateString(document.documentElement.lang, {
    month: "short",
    day: "numeric",
  });
  return html`<a class="button" href="/challenge?id=${id}">
    ${day} · ${ngettext("{n} hand", "{n} hands", hands)} ·
    ${ngettext("{n} played it", "{n} played it", takers.length)}${takers.slice(0, 3).map(animal)}
  </a>`;
}

/** @param {AbortSignal} signal */
export function openMenu(signal) {
  let setup = openingSetup();

  /** @param {Rivals} rivals */
  function draw(rivals) {
    const { opponents, suggested, challenges } = rivals;
    const use = (/** @type {Setup} */ chosen) => {
      setup = chosen;
      draw(rivals);
    };
    const challengeList = html`<h3>${_("Your challenges")}</h3>
      <div class="row">${challenges.map(sent)}</div>`;
    const hasOlderWins =
      opponents.some(({ record }) => record.won_earlier) && opponents.some(({ record }) => record.played);
    const olderWins = html`<p class="soft">
      ${_("Your oldest wins have trophies, but are not in the scores.")}
    </p>`;
    showPage(
      html`<section class="stage opponents">
        <h2 class="title">${_("First to five wins")}</h2>
        <h3>${icon("chip")}${_("Against the computer")}</h3>
        <ul class="characters" data-count=${opponents.length}>
          ${opponents.map((each) => character(each, each.number === suggested, setup))}
        </ul>
        ${hasOlderWins ? olderWins : nothing}
        <div class="row two-ways">
          <a class="button large" href=${address("/versus", setup, { friends: "1" })}>
            ${icon("link")}${_("Friends, by link")}
          </a>
          <button type="button" class="large" @click=${() => showSideSetup(setup)}>
            ${icon("people")}${_("Two on this screen")}
          </button>
        </div>
        <button type="button" data-action="rules" @click=${() => chooseSetup(setup, null, use)}>
          ${icon("sliders")}${describe(setup)}
        </button>
        ${challenges.length ? challengeList : nothing}
      </section>`,
    );
  }

  showPage(loading());
  openLookup(newLink(signal), (reply) => reply.type === "rivals" && draw(reply))({ type: "rivals" });
}
