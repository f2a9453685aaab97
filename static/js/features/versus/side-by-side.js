// Two tables on one screen, each with a socket of its own.
/** @import { Op, Side, VersusState as State } from "../../net/protocol.js" */
import { fromQuery } from "../../core/setup.js";
import { clickAmongFingers } from "../../table/press.js";
import { Table } from "../../table/table.js";
import { celebrate } from "../../ui/confetti.js";
import { newLink } from "../../ui/connection.js";
import { isDialogOpen } from "../../ui/dialog.js";
import { byId, html, nothing } from "../../ui/dom.js";
import { showAddress } from "../../ui/navigation.js";
import { problemPage, showPage } from "../../ui/page.js";
import { _ } from "../../ui/text.js";
import { stayAwake } from "../../ui/wake-lock.js";
import { DuelTable } from "./duel-table.js";
import { result } from "./result.js";

/** Each side's half of the keyboard, by where the keys sit. */
const KEYS = [
  { cards: ["Digit1", "Digit2", "Digit3", "Digit4", "Digit5"], signs: "QWER", undo: "KeyA", pass: "KeyS" },
  { cards: ["Digit7", "Digit8", "Digit9", "Digit0", "Minus"], signs: "UIOP", undo: "KeyJ", pass: "KeyK" },
];

/** @param {KeyboardEvent} event @param {Table} table @param {(typeof KEYS)[number]} keys */
function press({ code }, table, { cards, signs, undo, pass }) {
  const sign = [...signs].findIndex((letter) => code === `Key${letter}`);
  if (cards.includes(code)) table.input.chooseCard(cards.indexOf(code));
  else if (sign >= 0) table.input.chooseOperator(/** @type {Op} */ ("+-*/"[sign]));
  else if (code === undo && table.game.plays.length) table.input.apply(() => table.game.undo());
  else if (code === pass) table.scene.actions?.find(({ disabled }) => !disabled)?.run();
}

/** Write each key on what it presses. @param {Table} table @param {(typeof KEYS)[number]} keys */
function labelKeys({ elements: { root } }, { cards, signs, undo, pass }) {
  const targets = [
    ...cards.map((code, place) => [`[data-place="${place}"]`, code === "Minus" ? "-" : code]),
    ...[...signs].map((letter, at) => [`[data-op="${"+-*/"[at]}"]`, letter]),
    ["[data-action=undo]", undo],
    ["[data-action=skip]", pass],
  ];
  for (const [selector, code] of targets) {
    const target = root.querySelector(selector);
    if (target instanceof HTMLElement) target.style.setProperty("--key", `"${code.at(-1)}"`);
  }
}

/** @param {URLSearchParams} query @param {AbortSignal} signal */
export function openSideBySide(query, signal) {
  const [profiles, waits] = ["sides", "waits"].map((name) => (query.get(name) ?? "").split(","));
  const sides = /** @type {[Side, Side]} */ (
    [0, 1].map((at) => ({ profile: profiles[at] || null, waits_seconds: Number(waits[at] ?? 0) }))
  );
  const isFacing = query.has("facing") && innerHeight > 560; // any lower, and two tables do not fit
  /** @type {Table[]} */
  const tables = [];

  /** The tables stay in the page under a result, for the rematch. @param {unknown} [inFront] */
  const show = (inFront) =>
    showPage(
      html`<div class="duo ${isFacing ? "facing" : ""}" ?hidden=${Boolean(inFront)}>
          <section id="side-0" aria-label=${_("Player 1")}></section>
          <section
            id="side-1"
            class=${isFacing ? "table turned" : "table"}
            aria-label=${_("Player 2")}
          ></section>
        </div>
        ${inFront ?? nothing}`,
    );

  /** The first table shows what both share. @param {State} state @param {boolean} isOver */
  function lead(state, isOver) {
    const rematch = () => tables[0].game.send({ type: "play_again" });
    show(isOver ? result(state, rematch) : undefined);
    query[state.status === "over" ? "set" : "delete"]("ended", "1");
    showAddress(`/versus?${query}`);
    stayAwake(!isOver);
  }

  /** @param {0 | 1} side */
  function mount(side) {
    const start = /** @type {const} */ ({
      type: "start",
      mode: "versus",
      sides,
      side,
      setup: fromQuery(query),
    });
    const table = new Table(
      byId(`side-${side}`),
      newLink(signal),
      {
        opening: (last) => ({ ...start, resume: Boolean(last || side) || query.has("ended") }),
        /** @param {State} state */
        scene: (state) => {
          if (!side) lead(state, state.status === "over" && !duel.isLingering);
          queueMicrotask(() => labelKeys(table, KEYS[side]));
          return duel.scene(state);
        },
        /** @param {State} state @param {State | null} before */
        arrived: (state, before) => {
          duel.arrived(state, before);
          if (!tables[1]) mount(1);
        },
        refused: (refusal, cause) => cause?.type === "start" && show(problemPage(refusal.message)),
      },
      // Its own keys would be the same for both.
      { signal, keysFrom: document.createElement("div") },
    );
    const duel = new DuelTable(table, () => side || celebrate(), signal);
    tables.push(table);
  }

  /** @param {KeyboardEvent} event */
  function hearKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || isDialogOpen()) return;
    tables.forEach((table, side) => press(event, table, KEYS[side]));
  }

  show();
  mount(0);
  clickAmongFingers(document.body, ".result button", signal);
  addEventListener("keydown", hearKey, { signal });
  signal.addEventListener("abort", () => stayAwake(false));
}
