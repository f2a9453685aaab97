// The words around the cards: the steps so far, what to do next, and what went wrong.
/** @import { Position, Step, Value } from "../core/position.js" */
/** @import { Selection } from "../core/selection.js" */
/** @import { Op, Refusal, State } from "../net/protocol.js" */
/** @import { Look } from "./look.js" */
import { faceValue } from "../core/position.js";
import { announce, html, nothing } from "../ui/dom.js";
import { recall } from "../ui/preferences.js";
import { _, filled, pretty } from "../ui/text.js";
import { look, lookToCome } from "./look.js";

/** @param {Value} value @param {Look} how @param {string} [op] the sign before it */
function operand(value, how, op) {
  const face = value.written ?? "";
  const needsBrackets = /.[+-]/.test(face) || (op && value.top < 0) || (op === "/" && /\dn/.test(face));
  return needsBrackets ? html`(${how.shown(value)})` : how.shown(value);
}

/** @param {Value} a @param {Op} op @param {Value} b */
export function sum(a, op, b, how = look) {
  return html`${operand(a, how)} ${pretty(op)} ${operand(b, how, op)}`;
}

/** @param {Step} step */
export function equation({ a, op, b, value }, how = look) {
  return html`${sum(a, op, b, how)} = <b>${how.shown(value)}</b>`;
}

/** @param {Step} step */
export const stepLine = (step) => html`<li>${equation(step)}</li>`;

/**
 * What a playback is at.
 * @param {string} text @param {Step | undefined} step @param {boolean} isListed the steps show elsewhere
 */
export function telling(text, step, isListed) {
  const told = step && equation(step);
  if (told && !(isListed && text)) return html`<span class="told" translate="no">${told}</span>`;
  return html`<span class="told" translate="no">${pretty(text)}</span><span class="unseen">${told}</span>`;
}

/** @param {Position} position @param {Selection} selection @param {number} target @param {boolean} teaches */
export function guidance({ piles, steps }, selection, target, teaches) {
  const [last, other] = piles.values();
  if (!other) {
    const value = html`<b>${look.shown(last.value)}</b>`;
    return html`<span>${filled(_("That makes {value}, not {target}."), { value, target })}</span>`;
  }
  if (selection.right !== null) return undefined;
  if (!teaches || recall("taught")) return undefined;
  if (selection.op) return _("Now choose the second card.");
  if (steps.length) return _("Keep going until one card is left: {target}.", { target });
  if (selection.left !== null) return _("Now choose a sign.");
  return _("Make {target} with all the cards: drag one onto another.", { target });
}

/** @param {Refusal} refusal @param {string | null} sent the text of a refused answer */
export function complaint({ message, span, working }, sent) {
  const characters = sent && sent.length < 60 ? [...sent] : [];
  /** @param {number} from @param {number} [to] */
  const part = (from, to) => characters.slice(from, to).join("");
  const marked = span && part(...span);
  const quoted = marked && html`${part(0, span[0])}<mark>${marked}</mark>${part(span[1])}`;
  const lines = working?.map((line) => html`<span>${line}</span>`);
  return html`<span class="complaint">
    <span>${message}</span>
    ${quoted ? html`<samp translate="no">${quoted}</samp>` : nothing}
    ${lines ? html`<span class="worked" translate="no">${lines}</span>` : nothing}
  </span>`;
}

/**
 * Tell screen readers what changed.
 * @param {State} state @param {State | null} before @param {Position | null} position
 */
export async function narrate({ deal, setup, status, rev }, before, position) {
  if (!deal || !position) return;
  await lookToCome(deal, setup);
  if (deal.name !== before?.deal?.name) {
    const cards = deal.cards.map((card) => look.said(faceValue(card))).join(", ");
    announce([_("New hand: {cards}.", { cards }), look.given?.(deal, setup)?.said].join(" ").trim());
  } else if (status === "playing" && rev !== before.rev) {
    const values = [...position.piles.values()].map((pile) => look.said(pile.value)).join(", ");
    const made = position.steps.at(-1);
    announce((made ? `${look.said(made.value)}. ` : "") + _("On the table: {cards}.", { cards: values }));
  }
}
