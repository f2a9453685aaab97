// Choosing an opponent.
/** @import { Opponent, Rivals, SentChallenge, Setup } from "../../net/protocol.js" */
import { address } from "../../core/setup.js";
import { openLookup } from "../../net/lookup.js";
import { chooseSetup, openingSetup } from "../../parts/setup/choose.js";
import { animal } from "../../ui/animal.js";
import { newLink } from "../../ui/connection.js";
import { html, icon, nothing } from "../../ui/dom.js";
import { loading, showPage } from "../../ui/page.js";
import { describe } from "../../ui/setup-text.js";
import { _, ngettext } from "../../ui/text.js";
import { showSideSetup } from "./side-setup.js";

/** @param {Opponent} opponent @param {boolean} isSuggested @param {Setup} setup */
function character({ number, name, face, is_beaten: isBeaten, under_way: underWay }, isSuggested, setup) {
  const strength = _("Strength {n} of 6", { n: number });
  const pips = Array.from({ length: 6 }, (_unused, at) => html`<i class=${at < number ? "on" : ""}></i>`);
  const trophy = html`<span class="badge" role="img" aria-label=${_("Beaten")}>${icon("trophy")}</span>`;
  return html`<li>
    <a
      class=${isSuggested ? "suggested" : ""}
      href=${address("/versus", underWay ?? setup, { opponent: `${number}` })}
    >
      <span class="portrait">${animal(face)}${isBeaten ? trophy : nothing}</span>
      <b translate="no">${name}</b>
      <span class="level" role="img" aria-label=${strength}><span>${pips}</span></span>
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
    showPage(
      html`<section class="stage opponents">
        <h2 class="title">${_("First to five wins")}</h2>
        <h3>${icon("chip")}${_("Against the computer")}</h3>
        <ul class="characters">
          ${opponents.map((each) => character(each, each.number === suggested, setup))}
        </ul>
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
