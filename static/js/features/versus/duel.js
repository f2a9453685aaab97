// A duel with the computer, or with friends on their own devices.
/** @import { Message, VersusState as State } from "../../net/protocol.js" */
/** @import { Scene } from "../../table/scene.js" */
import { address, fromQuery, isSameSetup, withDealing } from "../../core/setup.js";
import { openMainTable } from "../../parts/main-table.js";
import { isLinked, showSetupAddress } from "../../parts/setup/choose.js";
import { ownSetup } from "../../parts/setup/own.js";
import { JoinAddress } from "../../parts/room/address.js";
import { animal } from "../../ui/animal.js";
import { celebrate } from "../../ui/confetti.js";
import { copy } from "../../ui/copy.js";
import { html, icon, nothing } from "../../ui/dom.js";
import { go } from "../../ui/navigation.js";
import { loading, problemPage } from "../../ui/page.js";
import { describe } from "../../ui/setup-text.js";
import { _ } from "../../ui/text.js";
import { DuelTable } from "./duel-table.js";
import { records } from "./record.js";
import { result, winnerOf } from "./result.js";

const MOST_FRIENDS = 4;
const CLEAR_LEAD = 4;
const STRONGEST = 6; // after whom comes the player's own best

/** The one above after a win, and the one below after a clear loss. @param {State} state */
function nextRival({ versus: { opponent, mine, theirs }, setup }) {
  if (!opponent) return undefined;
  const link = (/** @type {number} */ number, /** @type {string} */ words) =>
    html`<a class="button" href=${address("/versus", setup, { opponent: `${number}` })}
      >${words}${icon("next")}</a
    >`;
  if (mine > theirs && opponent <= STRONGEST)
    return link(opponent + 1, opponent === STRONGEST ? _("Your own best") : _("A stronger one"));
  return theirs - mine >= CLEAR_LEAD && opponent > 1 ? link(opponent - 1, _("A calmer one")) : undefined;
}

/** @param {URLSearchParams} query @param {AbortSignal} signal */
export function openDuel(query, signal) {
  let code = query.get("code");
  let problem = "";
  const opponent = query.has("opponent") ? Number(query.get("opponent")) : null;
  const table = openMainTable(
    {
      opening,
      scene,
      arrived,
      idle: () => ({ page: problem ? problemPage(problem) : loading() }),
      refused: (refusal, cause) =>
        ["start", "join"].includes(cause?.type ?? "") && (problem = refusal.message),
      keepsAwake: ({ status }) => status !== "over",
      sleepsWhenHidden: opponent !== null,
    },
    signal,
  );
  const { game } = table;
  const wayIn = new JoinAddress(() => table.draw(), signal);
  const duel = new DuelTable(table, ended, signal);

  /** @param {unknown} last @returns {Message} */
  function opening(last) {
    if (code) return { type: "join", code };
    const resume = Boolean(last) || query.has("ended");
    return {
      type: "start",
      mode: "versus",
      setup: isLinked() ? fromQuery(query) : null,
      opponent,
      friends: opponent === null,
      resume,
    };
  }

  /** @param {State} state @param {State | null} before */
  function arrived(state, before) {
    if (state.mode !== "versus") return go(`/join/${code}`, "replace");
    const { versus } = state;
    ({ code } = versus);
    const own = { opponent: `${versus.opponent}`, ...(versus.phase === "over" && { ended: "1" }) };
    const isOwnSetup = isSameSetup(state.setup, withDealing(ownSetup(), { impossible: false }));
    showSetupAddress(code ? `/versus?code=${code}` : address("/versus", state.setup, own), isOwnSetup);
    if (code && versus.phase === "lobby" && before?.versus.phase !== "lobby") wayIn.refresh(code);
    duel.arrived(state, before);
  }

  function ended() {
    const { versus } = /** @type {State} */ (game.state);
    if (winnerOf(versus)?.seat === versus.seat) celebrate();
  }

  /** @param {State} state @returns {Scene} */
  function lobby({ versus, setup }) {
    const { players } = versus;
    const link = `${wayIn.url ?? location.origin}/join/${code}`;
    const isReady = players.filter((each) => each.is_here).length > 1;
    const start = () => isReady && game.send({ type: "next" });
    const button = html`<button type="button" class="primary large go" @click=${start}>
      ${_("Start")}
    </button>`;
    const seats = Array.from({ length: MOST_FRIENDS }, (_unused, at) =>
      players[at]
        ? html`<li>${animal(players[at].face)}<bdi translate="no">${players[at].name}</bdi></li>`
        : html`<li aria-hidden="true"><i class="animal empty"></i></li>`,
    );
    const page = html`<section class="stage">
      <div class="result">
        <div class="stage">
          <h2 class="title" aria-live="polite">${isReady ? _("Ready?") : _("Waiting for a friend…")}</h2>
          <ul class="finalists">
            ${seats}
          </ul>
          <p class="soft">${describe(setup)}</p>
          ${isReady ? button : nothing} ${table.remark ?? nothing} ${records(versus, 1)}
        </div>
        <div class="panel stack invitation">
          ${wayIn.panel(code ?? "")}
          <button type="button" @click=${(/** @type {Event} */ event) => copy(link, event)}>
            ${icon("link")}${_("Copy link")}
          </button>
        </div>
      </div>
    </section>`;
    return { page, shortcuts: [{ name: "start", label: _("Start"), keys: ["Enter"], run: start }] };
  }

  /** @param {string} again the duel's code */
  const leftOut = (again) =>
    html`<section class="stage">
      <h2 class="title">${_("The duel has gone on without you.")}</h2>
      <a class="button primary large go" href="/join/${again}">${_("Join")}</a>
    </section>`;

  /** @param {State} state @returns {Scene} */
  function scene(state) {
    if (state.mode !== "versus") return { page: loading() };
    const { versus } = state;
    if (state.dismissed === "left" && code && !problem) return { page: leftOut(code) };
    if (problem || state.dismissed) return { page: problemPage(problem || _("This duel has ended.")) };
    if (versus.phase === "lobby") return lobby(state);
    if (versus.phase !== "over" || duel.isLingering) return duel.scene(state);
    const rematch = () => game.send({ type: "play_again" });
    return {
      page: result(state, rematch, nextRival(state)),
      shortcuts: [{ name: "rematch", label: _("Rematch"), keys: ["Enter"], run: rematch }],
    };
  }
}
