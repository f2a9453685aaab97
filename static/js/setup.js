// The rules and what to deal: in a link, in this browser's memory, and in words.
/** @import { Level, Rules, Setup } from "./types.js" */
import { html } from "./dom.js";
import { recall, remember } from "./preferences.js";
import { later } from "./stage.js";
import { _, pretty } from "./text.js";

/** @type {Setup} */
export const STANDARD = {
  rules: { target: 24, operators: "+-*/", fractions: true, negatives: true },
  dealing: { deck: 13, count: 4, level: "auto", need_fractions: false, impossible: false },
};

const FIELDS = Object.keys({ ...STANDARD.rules, ...STANDARD.dealing });

/** Only what differs from the standard game. @param {Setup} setup */
export function toQuery(setup) {
  /** @type {Record<string, unknown>} */
  const standard = { ...STANDARD.rules, ...STANDARD.dealing };
  const changed = Object.entries({ ...setup.rules, ...setup.dealing }).filter(
    ([name, value]) => value !== standard[name],
  );
  return new URLSearchParams(
    changed.map(([name, value]) => [name, `${typeof value === "boolean" ? +value : value}`]),
  );
}

/** A value that makes no sense is passed on as it is, for the server to name. @param {URLSearchParams} query */
export function fromQuery(query) {
  /** @param {unknown} standard @param {string} text */
  const read = (standard, text) => {
    if (typeof standard === "boolean") return { 0: false, 1: true, false: false, true: true }[text] ?? text;
    if (typeof standard === "number") return /^\d{1,9}$/.test(text) ? Number(text) : text;
    return text.replaceAll(" ", "+"); // a + typed into an address arrives as a space
  };
  /** @template {object} T @param {T} part @returns {T} */
  const fill = (part) => {
    const given = Object.entries(part).filter(([name]) => query.has(name));
    return {
      ...part,
      ...Object.fromEntries(given.map(([name, value]) => [name, read(value, query.get(name) ?? "")])),
    };
  };
  return { rules: fill(STANDARD.rules), dealing: fill(STANDARD.dealing) };
}

/** The link's setup if it has one or names its cards, else the one last chosen. @param {string} memory */
export function openingSetup(memory) {
  const query = new URLSearchParams(location.search);
  const isInLink = ["cards", "hands", ...FIELDS].some((name) => query.has(name));
  return fromQuery(isInLink ? query : new URLSearchParams(recall(memory) ?? ""));
}

/** @param {string} path @param {Setup} setup @param {Record<string, string>} [more] */
export function address(path, setup, more = {}) {
  const query = new URLSearchParams([...Object.entries(more), ...toQuery(setup)])
    .toString()
    .replaceAll("%2C", ",");
  return query ? `${path}?${query}` : path;
}

/** @param {string} wanted */
export function showAddress(wanted) {
  if (wanted !== location.pathname + location.search) history.replaceState(null, "", wanted);
}

/** @typedef {{ impossible?: boolean, levels?: boolean, auto?: string }} Offer what the dialog offers */

/**
 * Open the rules dialog.
 * @param {Setup} setup @param {string} memory
 * @param {(chosen: Setup) => void} use @param {Offer} [offer]
 */
export async function chooseSetup(setup, memory, use, offer = {}) {
  const { showSetupDialog } = await later(import("./setup-dialog.js"));
  showSetupDialog(setup, offer, (chosen) => {
    remember(memory, toQuery(chosen).toString());
    use(chosen);
  });
}

export const LEVELS = /** @type {Level[]} */ (["easy", "medium", "hard", "expert"]);

/** @param {Level} level */
export function levelName(level) {
  return { easy: _("Easy"), medium: _("Medium"), hard: _("Hard"), expert: _("Expert") }[level];
}

/** @param {Level | null | undefined} level */
export function levelMark(level) {
  if (!level) return "";
  const dots = LEVELS.map((_name, at) => html`<i class=${at <= LEVELS.indexOf(level) ? "on" : ""}></i>`);
  return html`<span class="level" data-level=${level}><span aria-hidden="true">${dots}</span>${levelName(level)}</span>`;
}

/** A link that deals this hand. @param {{ cards: number[], rules: Rules }} hand */
export function handLink({ cards, rules }, path = "/") {
  return address(path, { ...STANDARD, rules }, { cards: cards.join(",") });
}

/** A setup in a few words, like "Make 24 · + − · 1–9". @param {Setup} setup */
export function describe({ rules, dealing }) {
  const parts = [
    _("Make {target}", { target: rules.target }),
    rules.operators.length < 4 && [...pretty(rules.operators)].join(" "),
    dealing.deck < 13 ? `1–${dealing.deck}` : "A–K",
    dealing.count !== 4 && _("{n} cards", { n: dealing.count }),
    !rules.fractions && _("no fractions"),
    !rules.negatives && _("no negatives"),
    dealing.need_fractions && _("fractions needed"),
    dealing.level !== "auto" && levelName(dealing.level),
  ];
  return parts.filter(Boolean).join(" · ");
}
