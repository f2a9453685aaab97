// The host's screen, from the lobby to the podium.
/** @import { HostState as State, Message } from "../types.js" */
/** @import { Action } from "../table/actions.js" */
/** @import { Scene } from "../table/scene.js" */
/** @import { Plan } from "./plan.js" */
import { confirmThen } from "../confirm.js";
import { showDialog } from "../dialog.js";
import { announce, html, icon, nothing } from "../dom.js";
import { showAddress } from "../setup.js";
import { loading } from "../stage.js";
import { actionButton } from "../table/actions.js";
import { Table } from "../table/table.js";
import { _, ngettext } from "../text.js";
import { BACK_KEYS, clockActions, FORWARD_KEYS, fullScreen, justTurned } from "../views/wall.js";
import { JoinAddress, short } from "./address.js";
import { playingScene, podium, roundOf, spaced, topFive } from "./parts.js";
import { planForm } from "./plan.js";
import { classWays, mistakesPanel, summary } from "./reveal.js";
import { Roster } from "./roster.js";

const SETTLE_MS = 700;

/** @param {Message} opening @param {AbortSignal} signal */
export function host(opening, signal) {
  /** @type {"ways" | "mistakes" | "scores"} */
  let showing = "ways";
  let isSettling = false;
  let settled = 0;
  let hasConnected = false;
  signal.addEventListener("abort", () => document.documentElement.classList.remove("wall"));
  const table = new Table(
    {
      opening: (last) => {
        hasConnected = true;
        return last ? { type: "host", code: /** @type {State} */ (last).room.code } : opening;
      },
      scene,
      idle: () => ({ page: table.remark ? farewell(table.remark) : loading() }),
      arrived,
      refused: (refusal) => roster.complain(refusal.message),
    },
    signal,
  );
  const { game } = table;
  const address = new JoinAddress(() => signal.aborted || (table.draw(), roster.draw()));
  const roster = new Roster(game, address);
  addEventListener("preference", () => roster.draw(), { signal });

  /** @param {State} state @param {State | null} before */
  function arrived(state, before) {
    if (state.dismissed) return;
    const { phase, code } = state.room;
    showAddress(`/class?code=${code}`);
    if (hasConnected) address.refresh(code);
    hasConnected = false;
    queueMicrotask(() => roster.draw());
    if (state.room.players > (before?.room.players ?? 0)) queueMicrotask(showLatestName);
    if (phase === before?.room.phase) {
      const turned = phase === "reveal" && justTurned(state, before);
      if (turned) table.playOut(turned, 1.2);
      return;
    }
    showing = "ways";
    if (before) settle();
    if (phase === "reveal") announce(summary(state));
    if (phase === "over" && before) table.board.celebrate();
  }

  /** @param {string} type @param {string} name @param {string} label @param {Partial<Action>} [more] @returns {Action} */
  const sending = (type, name, label, more) =>
    table.sending(type, { icon: name, label, once: true, ...more });

  /** A press that was meant for the screen before must not pass over this one. */
  function settle() {
    isSettling = true;
    clearTimeout(settled);
    settled = setTimeout(() => {
      isSettling = false;
      table.draw();
    }, SETTLE_MS);
  }

  /** @param {Action} action @returns {Action} */
  const guarded = (action) => ({ ...action, disabled: isSettling });

  /** @param {typeof showing} part */
  const show = (part) => () => {
    showing = part;
    if (part === "scores") settle();
    table.endPlayback();
    table.draw();
  };

  /** @type {Action} */
  const players = {
    name: "players",
    icon: "people",
    label: _("Players"),
    keys: ["l"],
    run: () => roster.open(),
  };
  /** @type {Action} */
  const finish = {
    name: "finish",
    icon: "flag",
    label: _("End game"),
    run: () =>
      confirmThen(_("End game"), _("The game ends now, with the scores as they stand."), () =>
        game.send({ type: "finish" }),
      ),
  };

  /** @param {State} state @returns {Scene} */
  function scene(state) {
    const { phase, me } = state.room;
    roster.actions = [];
    document.documentElement.classList.toggle("wall", !state.dismissed && !(me && phase === "round"));
    if (state.dismissed) return { page: farewell(_("This room has been deleted.")) };
    return { lobby, round, reveal, over }[phase](state);
  }

  /** @param {Plan} plan */
  function replan(plan) {
    const changed = (/** @type {Plan} */ options) => {
      game.send({ type: "replan", options });
      replan(options);
    };
    showDialog(_("Options"), planForm(plan, changed));
  }

  /** @param {State} state @returns {Scene} */
  function lobby({ room }) {
    const start = sending("next", "play", _("Start"), {
      primary: room.players > 0 || Boolean(address.url),
      keys: FORWARD_KEYS,
    });
    const page = html`<div class="columns lobby">
      <section class="panel stack">${address.panel(room.code)}</section>
      <section class="stack">
        <div class="row spread">
          <h2 aria-live="polite">${room.players ? ngettext("{n} player", "{n} players", room.players) : _("Waiting for players…")}</h2>
          <div class="row large-buttons">${actionButton(start)}</div>
        </div>
        ${roster.names(room)}${roster.switches(room)}${table.remark ?? nothing}
        <div class="row">
          <a class="button" target="_blank" href="/join/${room.code}">${icon("door")}${_("Try it as a pupil")}</a>
          <button type="button" @click=${() => replan({ ...room.host.options, hands: room.host.hands })}>${icon("sliders")}${_("Options")}</button>
          ${fullScreen().map(actionButton)}
        </div>
      </section>
    </div>`;
    return { page, shortcuts: [start, players, ...fullScreen()] };
  }

  /** @param {State} state @returns {Scene} */
  function board({ room, setup }) {
    return {
      watching: true,
      start: html`<span class="goal"><b>${_("Make {target}", { target: setup.rules.target })}</b><small>${roundOf(room)}</small></span>`,
      end: html`<span class="goal wordy"><b>${spaced(room.code)}</b><small>${address.url ? `${short(address.url)}/join` : nothing}</small></span>`,
    };
  }

  /** @param {State} state @returns {Scene} */
  function round(state) {
    const { solved, playing } = state.room.host;
    const end = guarded(sending("next", "check", _("End round")));
    const skip = sending("skip", "shuffle", _("Skip hand"));
    const warning = _("Nobody's answer to this hand will count.");
    const isCostly = solved > 0 || state.room.round === state.room.rounds;
    const skipping = isCostly
      ? { ...skip, run: () => confirmThen(skip.label, warning, skip.run) }
      : guarded(skip);
    if (state.room.me) {
      roster.actions = [skipping, finish];
      const own = playingScene(state, table);
      return { ...own, actions: [...(own.actions ?? []), ...clockActions(state, table), players, end] };
    }
    return {
      ...board(state),
      note: html`<b class="cheer">${state.clock.running ? _("{solved} of {playing} have solved it", { solved, playing }) : _("Paused")}</b>`,
      extra: html`<i class="meter"><i .style=${`width: ${(100 * solved) / (playing || 1)}%`}></i></i>`,
      actions: [
        ...clockActions(state, table),
        skipping,
        players,
        ...fullScreen(),
        finish,
        { ...end, primary: true, keys: FORWARD_KEYS },
      ],
    };
  }

  /** @param {State} state @returns {Scene} */
  function reveal(state) {
    const { room } = state;
    const next = guarded(
      sending("next", "next", room.round < room.rounds ? _("Next round") : _("Final scores"), {
        primary: true,
      }),
    );
    const scores = {
      name: "scores",
      icon: "trophy",
      label: _("Scores"),
      primary: true,
      once: true,
      run: show("scores"),
    };
    const ways = { name: "ways", icon: "cards", label: _("Ways"), run: show("ways") };
    if (showing === "scores") {
      const page = html`<section class="panel stack standings">
        <div class="row spread"><h2>${_("Top five")}</h2><span class="soft">${roundOf(room)}</span></div>
        ${topFive(room)}
        <div class="row spread large-buttons">${actionButton(ways)}${actionButton(next)}</div>
      </section>`;
      return {
        page,
        shortcuts: [
          { ...next, keys: FORWARD_KEYS },
          { ...ways, keys: BACK_KEYS },
        ],
      };
    }
    const onward = room.top && room.round < room.rounds ? guarded(scores) : next;
    const { playback } = table;
    const mistakes = {
      name: "mistakes",
      icon: "ban",
      label: _("Wrong answers"),
      keys: ["e"],
      disabled: !room.host.mistakes.length,
      run: show("mistakes"),
    };
    return {
      ...board(state),
      hidesClock: true,
      plays: [],
      note: summary(state),
      extra: showing === "ways" ? classWays(state, table) : mistakesPanel(state, table),
      actions: [
        sending("turn", "search", _("Show a way"), { keys: ["w"], disabled: !state.ways?.includes(null) }),
        showing === "ways" ? mistakes : { ...ways, keys: ["e"] },
        ...[players, ...fullScreen(), finish, onward],
      ],
      shortcuts: [
        {
          ...onward,
          keys: FORWARD_KEYS,
          run: () => (playback && !playback.isAtEnd ? playback.step(1) : onward.run()),
        },
        { name: "backward", label: _("Back"), keys: BACK_KEYS, run: () => playback?.step(-1) },
      ],
    };
  }

  /** @param {State} state @returns {Scene} */
  function over({ room }) {
    /** @param {boolean} same_hands @param {string} label */
    const again = (same_hands, label) =>
      actionButton(
        guarded({
          name: "play_again",
          icon: "restart",
          label,
          primary: !same_hands,
          run: () => game.send({ type: "play_again", same_hands }),
        }),
      );
    const page = html`<section class="panel stack standings">
      <h2>${_("Final scores")}</h2>
      ${podium(room)}
      <div class="row spread large-buttons">
        <a class="button" href="/class">${_("Your rooms")}</a>
        <a class="button" target="_blank" href="/report/${room.host.id}">${icon("list")}${_("Report")}</a>
        ${room.host.hands ? again(true, _("Same hands again")) : nothing}${again(false, _("Play again"))}
      </div>
    </section>`;
    return { page };
  }
}

function showLatestName() {
  const names = document.querySelector(".lobby .names");
  names?.scrollTo(0, names.scrollHeight);
}

/** @param {unknown} why */
function farewell(why) {
  return html`<section class="panel stack hero narrow"><div>${why}</div><a class="button primary large" href="/class">${_("Your rooms")}</a></section>`;
}
