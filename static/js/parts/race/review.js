// A finished race, looked back on: the hands that cost most, why, and how they go.
/** @import { Attempt, Costly, Review, Setup, Spell } from "../../net/protocol.js" */
/** @import { followDrill } from "./drill.js" */
import { isSolved } from "../../core/ending.js";
import { playsOf, position } from "../../core/position.js";
import { isForInfants, STANDARD } from "../../core/setup.js";
import { sum } from "../../table/notes.js";
import { PACK_LOOK } from "../../table/pack-look.js";
import { workedSteps } from "../../table/worked.js";
import { html, icon, nothing } from "../../ui/dom.js";
import { _, duration, filled } from "../../ui/text.js";
import { lessonAddress, trickName } from "../../ui/tricks.js";
import { aimedHand } from "./aimed-hand.js";
import { whyNot } from "./hand-list.js";

/** @typedef {Spell["use"]} Use */

/** @returns {Record<Use, string>} in the order that a bar shows them */
const useNames = () => ({
  no_move: _("No move"),
  dead_end: _("Dead ends"),
  good_start: _("Good starts"),
  skip: _("Lost to skips"),
});

const uses = () => /** @type {Use[]} */ (Object.keys(useNames()));

/** @param {Spell[]} spells @param {Use} use */
const spentOn = (spells, use) => spells.reduce((ms, spell) => ms + (spell.use === use ? spell.ms : 0), 0);

/** @param {(use: Use) => number} spent @param {number} whole the time that fills it */
function bar(spent, whole) {
  const parts = uses().map(
    (use) => html`<i class=${use} .style=${`width: ${(100 * spent(use)) / whole}%`}></i>`,
  );
  return html`<span class="spent" aria-hidden="true">${parts}</span>`;
}

/** Where its time went. @param {Attempt} hand @param {Spell[]} spells @param {boolean} isTimed */
function story(hand, spells, isTimed) {
  const [most] = /** @type {Use[]} */ (["no_move", "dead_end", "good_start"]).sort(
    (one, other) => spentOn(spells, other) - spentOn(spells, one),
  );
  /** @param {Spell} spell @param {string} sentence */
  const about = ({ first_move: first, ms }, sentence) => {
    const step = first && position(hand.cards, [first])?.steps[0];
    const move = step && html`<b translate="no">${sum(step.a, step.op, step.b, PACK_LOOK)}</b>`;
    return filled(sentence, { move, time: duration(ms) });
  };
  const [deadEnd, goodStart] = ["dead_end", "good_start"].map((use) =>
    spells.find((each) => each.use === use),
  );
  if (!spells.length) return nothing;
  if (!deadEnd && !goodStart) return hand.mistakes.length ? _("No answer was right.") : _("No move at all.");
  if (!isTimed) return deadEnd ? about(deadEnd, _("{move} was a dead end.")) : nothing;
  if (most === "dead_end" && deadEnd) return about(deadEnd, _("{move} was a dead end: {time} went on it."));
  if (most === "good_start" && goodStart)
    return about(goodStart, _("{move} was a good start: {time} went on the rest."));
  const looking = _("{time} went by with no move.", { time: duration(spentOn(spells, "no_move")) });
  return deadEnd ? [looking, " ", about(deadEnd, _("{move} was a dead end."))] : looking;
}

/** @param {Attempt} hand @param {Costly} costly @param {boolean} isTimed @param {boolean} isOwn */
function verdict(hand, { usual_ms: usual, cost_ms: cost }, isTimed, isOwn) {
  const ending = isSolved(hand) ? _("Right!") : whyNot(hand);
  if (!isTimed) return html`<span class="verdict"><b>${ending}</b></span>`;
  const time = duration(Math.abs(cost));
  const usualTime = { time: duration(usual) };
  const usually = isOwn ? _("your usual: {time}", usualTime) : _("usually {time}", usualTime);
  const took = isSolved(hand)
    ? _("Solved in {time}", { time: duration(hand.ms) })
    : `${ending} · ${duration(hand.ms)}`;
  return html`<span class="verdict">
    <b class=${cost > 0 ? "lost" : "saved"}
      >${cost > 0 ? _("{time} lost", { time }) : _("{time} saved", { time })}</b
    >
    <small><span>${took} ·</span> <span>${usually}</span></small>
  </span>`;
}

/** @param {Review["time_spent"]} known */
function timeSpent(known) {
  const spent = { no_move: 0, dead_end: 0, good_start: 0, skip: 0, ...known };
  const used = uses().filter((use) => spent[use] >= 100);
  if (!used.length) return nothing;
  const whole = used.reduce((ms, use) => ms + spent[use], 0);
  const key = used.map(
    (use) => html`<li><i class=${use}></i>${useNames()[use]} <b>${duration(spent[use])}</b></li>`,
  );
  return html`<h3>${_("Where the time went")}</h3>
    ${bar((use) => spent[use], whole)}
    <ul class="spent-key">
      ${key}
    </ul>`;
}

/**
 * A panel for a race's result. Its styles are review.css.
 * @param {{ hands: Attempt[], review: Review | null }} state of a race that is over
 * @param {Setup} setup that it was dealt under @param {ReturnType<typeof followDrill>} [drill]
 */
export function review({ hands, review: found }, setup, drill) {
  if (!found?.costliest.length) return nothing;
  const isTimed = !isForInfants(setup);
  const hasLostTime = found.costliest[0].cost_ms > 0;
  const costliest = found.costliest.filter((each) => each.cost_ms > 0 || !(isTimed && hasLostTime));
  const longest = Math.max(1, ...costliest.map(({ spells }) => spells.reduce((ms, each) => ms + each.ms, 0)));
  /** @param {Costly} costly */
  const row = (costly) => {
    const { trick, spells } = costly;
    const hand = hands[costly.hand];
    const lesson = _("Lesson: {name}", { name: trickName(trick) });
    // The lessons are about making 24 from the plain deck.
    const hasLesson = !setup.dealing.pack && hand.rules.target === STANDARD.rules.target;
    return html`<li>
      <details>
        <summary>
          ${aimedHand(hand, hands)} ${verdict(hand, costly, isTimed, found.is_own_usual)}
          ${isTimed && spells.length ? bar((use) => spentOn(spells, use), longest) : nothing}
          <span class="story">${story(hand, spells, isTimed)}</span>
          <span class="opener"
            ><span>${_("Trick: {name}", { name: trickName(trick) })}</span
            ><b>${_("Easiest way")}${icon("next")}</b></span
          >
        </summary>
        <div class="easiest">
          <ol translate="no">
            ${workedSteps(hand.cards, playsOf(hand.solution, hand.cards))}
          </ol>
          ${hasLesson ? html`<a class="button" href=${lessonAddress(trick)}>${lesson}</a>` : nothing}
        </div>
      </details>
    </li>`;
  };
  const title = !isTimed
    ? _("Hands to try again")
    : hasLostTime
      ? _("The hands that cost most")
      : _("Every solve beat its usual time. The closest:");
  return html`<section class="panel stack review" aria-label=${_("Review")}>
    <h3>${title}</h3>
    <ol class="costliest">
      ${costliest.map(row)}
    </ol>
    ${
      drill
        ? html`<button type="button" class="drill" aria-busy=${drill.isAsking} @click=${drill.ask}>
            ${icon("cards")}<span
              >${_("Drill these")}<small>${_("Then more with the same tricks")}</small></span
            >
          </button>`
        : nothing
    }
    ${isTimed ? timeSpent(found.time_spent) : nothing}
  </section>`;
}
