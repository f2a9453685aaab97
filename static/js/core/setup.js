// The rules and what to deal: as an address carries them.
/** @import { Dealing, Level, PackName, Rules, Setup, Trick } from "../net/protocol.js" */
import { PACKS } from "../net/packs.js";

/** @type {Setup} */
export const STANDARD = {
  rules: { target: 24, operators: "+-*/", fractions: true, negatives: true },
  dealing: {
    deck: 13,
    count: 4,
    level: "auto",
    need_fractions: false,
    impossible: false,
    trick: null,
    pack: null,
  },
};

const FIELDS = Object.keys({ ...STANDARD.rules, ...STANDARD.dealing });

export const PACK_NAMES = /** @type {PackName[]} */ (Object.keys(PACKS));

/** @param {string | null} name @returns {name is PackName} */
const isPack = (name) => Object.hasOwn(PACKS, `${name}`);

/** Only its pack, and what differs from that or from the standard game. @param {Setup} setup */
export function toQuery(setup) {
  const base = isPack(setup.dealing.pack) ? packSetup(setup.dealing.pack) : STANDARD;
  /** @type {Record<string, unknown>} */
  const standard = { ...base.rules, ...base.dealing, pack: null };
  const fields = { ...{ pack: null }, ...setup.rules, ...setup.dealing };
  const changed = Object.entries(fields).filter(([name, value]) => value !== standard[name]);
  return new URLSearchParams(
    changed.map(([name, value]) => [name, `${typeof value === "boolean" ? +value : value}`]),
  );
}

/**
 * A value that makes no sense is passed on as it is, for the server to name.
 * @param {URLSearchParams} query
 */
export function fromQuery(query) {
  /** @param {unknown} standard @param {string} text */
  const read = (standard, text) => {
    if (typeof standard === "boolean") return { 0: false, 1: true, false: false, true: true }[text] ?? text;
    if (typeof standard === "number") return /^\d{1,9}$/.test(text) ? Number(text) : text;
    return text.replaceAll(" ", "+"); // a + typed into an address arrives as a space
  };
  const pack = query.get("pack");
  const base = isPack(pack) ? packSetup(pack) : withDealing(STANDARD, { pack: /** @type {null} */ (pack) });
  /** @template {object} T @param {T} part @returns {T} */
  const fill = (part) => {
    const given = Object.entries(part).filter(([name]) => name !== "pack" && query.has(name));
    return {
      ...part,
      ...Object.fromEntries(given.map(([name, value]) => [name, read(value, query.get(name) ?? "")])),
    };
  };
  return { rules: fill(base.rules), dealing: fill(base.dealing) };
}

/** Whether an address names its rules or its cards. @param {URLSearchParams} query */
export const namesSetup = (query) => ["cards", "hands", ...FIELDS].some((name) => query.has(name));

/** @param {string} path @param {Setup} setup @param {Record<string, string>} [more] */
export function address(path, setup, more = {}) {
  const query = new URLSearchParams([...Object.entries(more), ...toQuery(setup)])
    .toString()
    .replaceAll("%2C", ",");
  return query ? `${path}?${query}` : path;
}

/** @param {PackName} name @returns {Setup} */
export const packSetup = (name) => ({
  rules: { ...STANDARD.rules, ...PACKS[name].rules },
  dealing: { ...STANDARD.dealing, ...PACKS[name].dealing },
});

/** At any level. Null for custom rules. @param {Setup} setup */
export function packOf(setup) {
  const plain = withDealing(setup, { level: "auto", impossible: false, trick: null });
  return setup.dealing.pack ?? PACK_NAMES.find((name) => isSameSetup(packSetup(name), plain)) ?? null;
}

/** Whether its cards have dots, and its table no clock or typing. @param {Setup} setup */
export const isForInfants = ({ dealing: { pack } }) => Boolean(pack && PACKS[pack]?.is_for_infants);

export const LEVELS = /** @type {Level[]} */ (["easy", "medium", "hard", "expert"]);

/** @type {Trick[]} */
export const TRICKS = ["3x8", "4x6", "2x12", "ones-and-zeros", "add-up", "overshoot", "divide", "fractions"];

/** What the table and the solver pass to each other. @param {Setup} setup @returns {Setup} */
export function rulesAndCount({ rules, dealing: { count } }) {
  return { rules, dealing: { ...STANDARD.dealing, count } };
}

/** @param {Setup} one @param {Setup} other */
export const isSameSetup = (one, other) => `${toQuery(one)}` === `${toQuery(other)}`;

/** @param {Setup} setup @param {Partial<Dealing>} changes @returns {Setup} */
export const withDealing = ({ rules, dealing }, changes) => ({ rules, dealing: { ...dealing, ...changes } });

/**
 * A link that deals this hand.
 * @param {{ cards: (number | string)[], rules: Rules }} hand @param {Dealing} dealing of the hands after it
 */
export function handLink({ cards, rules }, path = "/", dealing = STANDARD.dealing) {
  return address(path, { rules, dealing }, { cards: cards.join(",") });
}
