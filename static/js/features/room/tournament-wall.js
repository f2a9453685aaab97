// A tournament on the wall: the tables at a glance, and the bracket.
/** @import { BracketColumn, Entrant, TournamentView } from "../../net/protocol.js" */
import { crowd } from "../../parts/room/crowd.js";
import { lineUp, newsOf, worthOf } from "../../parts/room/tournament.js";
import { stageName } from "../../parts/room/words.js";
import { animal } from "../../ui/animal.js";
import { html, icon, nothing } from "../../ui/dom.js";
import { _ } from "../../ui/text.js";

const MOST_NAMED_TABLES = 16;

/** The final is one table, and a decider is a few. @param {TournamentView} tournament */
const isLineUp = ({ stage, tables = [], worth }) =>
  stage === "final" || ((!worth || tables.length === 1) && tables.flat().length <= 6);

/**
 * Faces round a table, with those picked out in the middle.
 * @param {Entrant[]} entrants @param {Entrant[]} picked @param {unknown} [caption]
 */
function roundTable(entrants, picked, caption) {
  const seats = entrants
    .slice(0, 8)
    .map(
      ({ face }, at, all) => html`<i .style=${`--turn: ${(at + 0.5) / all.length}turn`}>${animal(face)}</i>`,
    );
  return html`<div class="round-table ${picked.length ? "lit" : ""}">
    <span aria-hidden="true">${seats}<b>${picked.length ? animal(picked[0].face) : nothing}</b></span
    >${caption}
  </div>`;
}

/** While a hand is played. @param {TournamentView} tournament */
export function tablesAtAGlance(tournament) {
  const { tables = [] } = tournament;
  if (isLineUp(tournament)) return lineUp(tables.flat());
  const drawn = tables.map((table) =>
    roundTable(
      table,
      table.filter((each) => each.took),
    ),
  );
  return html`<div class="glance">${crowd(drawn, 12)}</div>`;
}

/** Each table's leader. Nobody is named for being behind. @param {Entrant[][]} tables */
function tableLeaders(tables) {
  const drawn = tables.map((table) => {
    const most = Math.max(1, ...table.map((each) => each.points));
    const leaders = table.filter((each) => each.points === most);
    const names = leaders.map((each) => each.name).join(", ");
    const words = html`<small
      ><bdi translate="no">${names}</bdi><b>${leaders.length ? most : "–"}</b></small
    >`;
    return roundTable(table, leaders, tables.length <= MOST_NAMED_TABLES ? words : nothing);
  });
  return html`<div class="floor">${crowd(drawn, 2.6)}</div>`;
}

/** @param {BracketColumn[]} columns */
function bracketOf(columns) {
  const isKnown = (/** @type {number} */ at) => Boolean(columns[at]?.tables.length);
  /** @param {BracketColumn} column @param {number} at */
  const draw = ({ kind, tables }, at) => {
    const next = (columns[at + 1]?.tables ?? []).flat().map((each) => each.name);
    const line = (/** @type {Entrant} */ { name, face, points }) =>
      html`<li class=${next.includes(name) ? "took" : ""}>
        ${animal(face)}<bdi translate="no">${name}</bdi>${isKnown(at + 1) ? html`<b>${points}</b>` : nothing}
      </li>`;
    const box = (/** @type {Entrant[]} */ table) =>
      html`<ul>
        ${table.map(line)}
      </ul>`;
    return html`<section>
        <h3>${stageName(kind)}</h3>
        <div>${tables.length ? tables.map(box) : html`<p class="unknown">?</p>`}</div>
      </section>
      ${icon("next")}`;
  };
  return html`<div class="bracket">${columns.map(draw)}<span class="cup">${icon("trophy")}</span></div>`;
}

/** Between hands and between stages. @param {TournamentView} tournament */
export function tournamentScores(tournament) {
  const { tables = [], bracket = [], comes_next: next } = tournament;
  if (bracket.some((column) => column.tables.length)) return bracketOf(bracket);
  const tie =
    next === "decider" ? html`<p class="banner">${_("One more hand settles the tie.")}</p>` : nothing;
  return html`${tie}${isLineUp(tournament) ? lineUp(tables.flat(), "large") : tableLeaders(tables)}`;
}

/** What the button that goes on says. @param {TournamentView} tournament */
export function nextStep({ comes_next: next }) {
  if (next === "champion") return _("Final scores");
  if (next === "decider") return _("Decider");
  return next ? _("Next: {stage}", { stage: stageName(next, 2) }) : _("Next hand");
}

/** @param {TournamentView} tournament */
export function tournamentNews({ tables = [], worth }) {
  const stake = worth ? worthOf(worth) : _("One more hand settles the tie.");
  const taken = tables.filter((table) => table.some((each) => each.took)).length;
  if (tables.length === 1) return newsOf(tables[0], !worth) ?? stake;
  return taken ? _("Taken at {n} of {total} tables", { n: taken, total: tables.length }) : stake;
}
