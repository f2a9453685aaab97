// Levels and rules in words.
/** @import { Level, Rules, Setup } from "../net/protocol.js" */
import { LEVELS, packOf } from "../core/setup.js";
import { PACKS } from "../net/packs.js";
import { html } from "./dom.js";
import { packName } from "./packs.js";
import { _, pretty } from "./text.js";
import { trickName } from "./tricks.js";

/** @param {Level} level */
export function levelName(level) {
  return { easy: _("Easy"), medium: _("Medium"), hard: _("Hard"), expert: _("Expert") }[level];
}

/** @param {Level | null | undefined} level */
export function levelMark(level) {
  if (!level) return "";
  const dots = LEVELS.map((_name, at) => html`<i class=${at <= LEVELS.indexOf(level) ? "on" : ""}></i>`);
  const rating = html`<span aria-hidden="true">${dots}</span>`;
  return html`<span class="level" data-level=${level}>${rating}${levelName(level)}</span>`;
}

/** How rules differ from the standard ones, the target aside. @param {Rules} rules */
export function houseRules({ operators, fractions, negatives }) {
  const parts = [
    operators.length < 4 && _("only {signs}", { signs: [...pretty(operators)].join(" ") }),
    !fractions && operators.includes("/") && _("no fractions"),
    !negatives && operators.includes("-") && _("no negatives"),
  ];
  return parts.filter(Boolean).join(" · ");
}

/**
 * The young see which signs there are, and have not met fractions or negatives.
 * @param {Rules} rules of the hand @param {Setup} setup
 */
export const rulesToTell = (rules, { dealing: { pack } }) =>
  pack && PACKS[pack].ages[0] < 8 ? "" : houseRules(rules);

/** @param {Setup} setup */
function customParts({ rules, dealing }) {
  return [
    packName(null),
    _("Make {target}", { target: rules.target }),
    rules.operators.length < 4 && [...pretty(rules.operators)].join(" "),
    dealing.deck < 13 ? `1–${dealing.deck}` : "A–K",
    dealing.count !== 4 && _("{n} cards", { n: dealing.count }),
    !rules.fractions && _("no fractions"),
    !rules.negatives && _("no negatives"),
    dealing.need_fractions && _("fractions needed"),
  ];
}

/** A setup in a few words, like "Negatives · Hard" or "Custom · Make 36 · 1–9". @param {Setup} setup */
export function describe(setup) {
  const [pack, { dealing }] = [packOf(setup), setup];
  const parts = [
    ...(pack ? [packName(pack)] : customParts(setup)),
    dealing.trick && trickName(dealing.trick),
    dealing.level !== "auto" && levelName(dealing.level),
  ];
  return parts.filter(Boolean).join(" · ");
}
