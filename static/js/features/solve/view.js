// The solver: any hand, and every way to do it.
/** @import { Refusal, Solutions } from "../../net/protocol.js" */
import { playsOf, position } from "../../core/position.js";
import { fromQuery, handLink } from "../../core/setup.js";
import { openLookup } from "../../net/lookup.js";
import { stepLine } from "../../table/notes.js";
import { FACES } from "../../ui/card-face.js";
import { newLink } from "../../ui/connection.js";
import { copy } from "../../ui/copy.js";
import { byId, html, icon, inputById, nothing } from "../../ui/dom.js";
import { targetProblem } from "../../ui/fields.js";
import { drawnHand } from "../../ui/mini-cards.js";
import { showAddress } from "../../ui/navigation.js";
import { showPage } from "../../ui/page.js";
import { levelMark } from "../../ui/setup-text.js";
import { _, ngettext, pretty } from "../../ui/text.js";

const RANKS = Array.from({ length: 13 }, (_unused, at) => FACES[at + 1] ?? `${at + 1}`);

/** @param {AbortSignal} signal */
export function open(signal) {
  const query = new URLSearchParams(location.search);
  const { rules } = fromQuery(query);
  /** @type {Solutions | { type: "error", message: string } | null} */
  let reply = null;
  let isPicking = false;

  const ask = openLookup(newLink(signal), (/** @type {Solutions | Refusal} */ answer) => {
    reply = answer;
    if (reply?.type === "solutions") {
      inputById("solve-cards").value ||= reply.deal.cards.map((card) => FACES[card] ?? card).join(" ");
      showAddress(handLink(reply.deal, "/solve"));
    }
    draw();
    // On a phone the answer lies below the form.
    if (!isPicking) byId("solve-result").scrollIntoView({ block: "nearest" });
  });

  /** @param {string | null} cards null deals a hand */
  function solve(cards) {
    const target = inputById("solve-target").valueAsNumber;
    const message = targetProblem(target);
    if (!message) return ask({ type: "solve", cards, rules: { ...rules, target } });
    reply = { type: "error", message };
    draw();
  }

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    isPicking = false;
    solve(inputById("solve-cards").value);
  }

  /** @param {string} rank */
  function pick(rank) {
    const box = inputById("solve-cards");
    const held = box.value.split(/[\s,]+/).filter(Boolean);
    const cards = [...(held.length < (isPicking ? 5 : 4) ? held : []), rank];
    isPicking = true;
    box.value = cards.join(" ");
    if (cards.length >= 4) solve(box.value);
  }

  function clear() {
    inputById("solve-cards").value = "";
    isPicking = false;
  }

  function deal() {
    clear();
    solve(null);
  }

  function outcome() {
    if (reply?.type === "solutions") return result(reply);
    const words =
      reply?.message ?? _("Pick or type two to five cards to see every way of making the target.");
    return html`<p class="panel ${reply ? "problem" : "soft"}">${words}</p>`;
  }

  function draw() {
    showPage(
      html`<div class="columns">
        <form class="panel stack" novalidate @submit=${submit}>
          <h2>${_("Solve any hand")}</h2>
          <div class="row">
            <label class="grow">
              ${_("Cards")}
              <input
                id="solve-cards"
                maxlength="200"
                autocomplete="off"
                autocapitalize="characters"
                spellcheck="false"
                placeholder="3 3 8 8"
                value=${query.get("cards") ?? ""}
              />
            </label>
            <label>
              ${_("Target")}
              <input id="solve-target" type="number" min="1" max="999" value=${rules.target} />
            </label>
          </div>
          <div class="ranks" role="group" aria-label=${_("Pick cards")}>
            ${RANKS.map((rank) => html`<button type="button" @click=${() => pick(rank)}>${rank}</button>`)}
            <button type="button" aria-label=${_("Clear")} @click=${clear}>${icon("close")}</button>
          </div>
          <div class="row">
            <button class="primary grow">${_("Solve")}</button>
            <button type="button" @click=${deal}>${icon("shuffle")}${_("Random hand")}</button>
          </div>
        </form>
        <section id="solve-result" class="stack" aria-live="polite">${outcome()}</section>
      </div>`,
    );
  }

  draw();
  if (query.has("cards")) solve(query.get("cards"));
}

/** @param {Solutions} solutions */
function result({ deal, ways, level, seconds }) {
  const { target } = deal.rules;
  const headline = ways.length
    ? ngettext("{n} way", "{n} ways", ways.length)
    : _("These cards cannot make {target}", { target });
  const pace = _("A practised player takes about {n} seconds.", { n: Math.round(seconds ?? 0) });
  /** @param {string} text */
  const worked = (text) =>
    html`<li>
      <b>${pretty(text)} = ${target}</b>
      <ol>
        ${position(deal.cards, playsOf(text, deal.cards))?.steps.map(stepLine)}
      </ol>
    </li>`;
  const play = html`<a class="button primary" href=${handLink(deal)}>
    ${icon("play")}${_("Play this hand")}
  </a>`;
  const share = (/** @type {Event} */ event) => copy(location.origin + handLink(deal, "/solve"), event);
  return html`${drawnHand(deal)}
    <div class="panel stack">
      <div class="row spread">
        <h2>${headline}</h2>
        ${levelMark(level)}
      </div>
      ${seconds && level ? html`<p class="soft">${pace}</p>` : nothing}
      <ol class="solutions">
        ${ways.map(worked)}
      </ol>
      <div class="row">
        ${ways.length ? play : nothing}
        <button type="button" @click=${share}>${icon("link")}${_("Copy link")}</button>
      </div>
    </div>`;
}
