// The solver: any hand, and every way to do it.
/** @import { Refusal, Setup, Solutions } from "../../net/protocol.js" */
import { playsOf } from "../../core/position.js";
import { address, fromQuery, handLink, rulesAndCount } from "../../core/setup.js";
import { typedHand } from "../../core/typed-hand.js";
import { openLookup } from "../../net/lookup.js";
import { carry, chooseSetup } from "../../parts/setup/choose.js";
import { workedSteps } from "../../table/worked.js";
import { FACES } from "../../ui/card-face.js";
import { newLink } from "../../ui/connection.js";
import { copy } from "../../ui/copy.js";
import { byId, html, icon, inputById, nothing } from "../../ui/dom.js";
import { targetProblem } from "../../ui/fields.js";
import { drawnHand } from "../../ui/mini-cards.js";
import { showAddress } from "../../ui/navigation.js";
import { showPage } from "../../ui/page.js";
import { houseRules, levelMark } from "../../ui/setup-text.js";
import { _, ngettext, pretty } from "../../ui/text.js";
import { trickLink } from "../../ui/tricks.js";
import { Pad } from "./pad.js";

/** @param {AbortSignal} signal */
export function open(signal) {
  const query = new URLSearchParams(location.search);
  let setup = rulesAndCount(fromQuery(query));
  const linkedTarget = setup.rules.target;
  /** @type {Solutions | { type: "error", message: string } | null} */
  let reply = null;
  let isPicking = false;
  let isWanted = false;
  const pad = new Pad(picked, draw);

  const ask = openLookup(newLink(signal), (/** @type {Solutions | Refusal} */ answer) => {
    if (!isWanted) return;
    reply = answer;
    if (reply?.type === "solutions") {
      const box = inputById("solve-cards");
      // Spaced out, so that the pad can take one card back.
      if (!/[\s,]/.test(box.value.trim()) || /[;n/]/i.test(box.value))
        box.value = typedHand(reply.deal.cards.map((card) => FACES[Number(card)] ?? card));
      setup = { ...setup, rules: reply.deal.rules };
      showAddress(address("/solve", setup, { cards: `${reply.deal.cards}` }));
      carry(setup, "/");
    }
    draw();
    // On a phone the answer lies below the form.
    if (!isPicking) byId("solve-result").scrollIntoView({ block: "nearest" });
  });

  /** @param {string | null} cards null deals a hand */
  function solve(cards) {
    const target = inputById("solve-target").valueAsNumber;
    const message = targetProblem(target);
    isWanted = !message;
    if (!message) return ask({ type: "solve", cards, rules: { ...setup.rules, target } });
    reply = { type: "error", message };
    draw();
  }

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    isPicking = false;
    solve(inputById("solve-cards").value);
  }

  /** An answer never stands beside other cards than its own. */
  function forget() {
    reply = null;
    isWanted = false;
    showAddress(address("/solve", setup));
    draw();
  }

  /** @param {number} count */
  function picked(count) {
    isPicking = true;
    forget();
    if (count === setup.dealing.count) solve(inputById("solve-cards").value);
  }

  function deal() {
    inputById("solve-cards").value = "";
    isPicking = false;
    solve(null);
  }

  /** @param {Setup} chosen */
  function useRules(chosen) {
    setup = rulesAndCount(chosen);
    carry(setup, "/");
    inputById("solve-target").value = `${setup.rules.target}`;
    const hadAnswer = reply !== null;
    forget();
    if (hadAnswer) solve(inputById("solve-cards").value);
  }

  function rulesButton() {
    const { count } = setup.dealing;
    const parts = [houseRules(setup.rules), count !== 4 && _("{n} cards", { n: count })].filter(Boolean);
    const choose = () => chooseSetup(setup, "solve-setup", useRules, { levels: false, packs: false });
    return html`<button type="button" data-action="rules" @click=${choose}>
      ${icon("sliders")}${parts.join(" · ") || _("Standard rules")}
    </button>`;
  }

  function outcome() {
    if (reply?.type === "solutions") return result(reply, setup);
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
                @input=${forget}
              />
            </label>
            <label>
              ${_("Target")}
              <input
                id="solve-target"
                type="number"
                min="1"
                max="999"
                value=${linkedTarget}
                @input=${forget}
              />
            </label>
          </div>
          ${pad.view(setup.dealing.count)}
          <div class="row">
            <button class="primary grow">${_("Solve")}</button>
            <button type="button" @click=${deal}>${icon("shuffle")}${_("Random hand")}</button>
          </div>
          ${rulesButton()}
        </form>
        <section id="solve-result" class="stack" aria-live="polite">${outcome()}</section>
      </div>`,
    );
  }

  draw();
  carry(setup, "/");
  if (query.has("cards")) solve(query.get("cards"));
}

/** @param {Solutions} solutions @param {Setup} setup */
function result({ deal, ways, tricks, level, seconds }, setup) {
  const { target } = deal.rules;
  const rules = houseRules(deal.rules);
  const headline = ways.length
    ? ngettext("{n} way", "{n} ways", ways.length)
    : _("These cards cannot make {target}", { target });
  const pace = _("A practised player takes about {n} seconds.", { n: Math.round(seconds ?? 0) });
  /** @param {string} text @param {number} way */
  const worked = (text, way) =>
    html`<li>
      <div class="row spread"><b translate="no">${pretty(text)} = ${target}</b>${trickLink(tricks[way])}</div>
      <ol translate="no">
        ${workedSteps(deal.cards, playsOf(text, deal.cards))}
      </ol>
    </li>`;
  const play = html`<a class="button primary" href=${handLink(deal, "/", setup.dealing)}>
    ${icon("play")}${_("Play this hand")}
  </a>`;
  const share = (/** @type {Event} */ event) =>
    copy(location.origin + handLink(deal, "/solve", setup.dealing), event);
  return html`${drawnHand(deal)}
    <div class="panel stack">
      <div class="row spread">
        <h2>${headline}</h2>
        ${levelMark(level)}
      </div>
      ${rules ? html`<p class="soft">${_("Rules: {rules}", { rules })}</p>` : nothing}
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
