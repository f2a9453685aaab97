// The host's screen: its table, and what its scenes share from the lobby to the podium.
/** @import { BareType, HostState } from "../../core/messages.js" */
/** @import { Message } from "../../net/protocol.js" */
/** @import { Scene, View } from "../../table/scene.js" */
/** @import { Action } from "../../ui/actions.js" */
import { justTurned } from "../../core/changes.js";
import { openMainTable } from "../../parts/main-table.js";
import { orderOf } from "../../parts/room/standings.js";
import { dressForWall } from "../../parts/wall/wall.js";
import { celebrate } from "../../ui/confetti.js";
import { confirmThen } from "../../ui/confirm.js";
import { closeDialog } from "../../ui/dialog.js";
import { announce, html } from "../../ui/dom.js";
import { showAddress } from "../../ui/navigation.js";
import { loading } from "../../ui/page.js";
import { _, ngettext } from "../../ui/text.js";
import { JoinAddress } from "../../parts/room/address.js";
import { AutoNext } from "./auto-next.js";
import { newcomers, openKnock, strays, waitingCount } from "./door.js";
import { lobbyScene, showLatestName } from "./lobby.js";
import { hasScores, revealScene, summary } from "./reveal.js";
import { Roster } from "./roster.js";
import { roundScene } from "./round.js";
import { finalScene } from "./scores.js";

const SETTLE_MS = 700;
const SCENES = { lobby: lobbyScene, round: roundScene, reveal: revealScene, over: finalScene };

export class HostScreen {
  /** @type {"ways" | "mistakes" | "scores"} the part of the reveal on show */
  showing = "ways";
  /** @type {string[]} the leaders after the round before */
  orderBefore = [];
  #code = "";
  #isSettling = false;
  #settled = 0;
  #hasJustConnected = false;
  /** @type {string | undefined} */
  #shownUrl;

  /** @param {Message} opening @param {AbortSignal} signal */
  constructor(opening, signal) {
    /** @type {View} */
    const view = {
      opening: () => {
        this.#hasJustConnected = true;
        return this.#code ? { type: "host", code: this.#code } : opening;
      },
      scene: this.#scene.bind(this),
      idle: () => ({ page: this.table.remark ? farewell(this.table.remark) : loading() }),
      secondPassed: () => {
        if (/** @type {HostState | null} */ (this.table.game.state)?.room.tournament?.claim)
          this.table.draw();
      },
      keepsAwake: (/** @type {HostState} */ state) => !state.dismissed,
      arrived: this.#arrived.bind(this),
      refused: (refusal, cause) => {
        if (cause?.type !== "host") return this.roster.complain(refusal.message);
        this.table.game.state = null; // the room may no longer be hers to see
        this.#putAway();
      },
    };
    this.table = openMainTable(view, signal);
    this.address = new JoinAddress(() => {
      if (signal.aborted) return;
      this.#stopIfCutOff();
      this.table.draw();
      this.roster.draw();
    }, signal);
    this.autoNext = new AutoNext(this.table, () => this.#turnToScores(), signal);
    this.roster = new Roster(this.table.game, this.address);
    this.showKnock = openKnock(this.table.game, signal);
    addEventListener("preference", () => this.roster.draw(), { signal });
    signal.addEventListener("abort", () => dressForWall(false));
  }

  /** @returns {Action} */
  get playersAction() {
    const { host } = /** @type {HostState} */ (this.table.game.state).room;
    const [waiting, unknown] = [newcomers(host.waiting).length, strays(host).length];
    const toCheck = ngettext("{n} name to check", "{n} names to check", unknown);
    return {
      name: "players",
      icon: waiting ? "door" : unknown ? "help" : "people",
      label: waiting ? waitingCount(waiting) : unknown ? toCheck : _("Players"),
      keys: ["l"],
      run: () => this.roster.open(),
    };
  }

  /** @returns {Action} */
  get finishAction() {
    const { label, run } = this.table.sending("finish", { label: _("End game") });
    const warning = _("The game ends now, with the scores as they stand.");
    return { name: "finish", icon: "flag", label, run: () => confirmThen(label, warning, run) };
  }

  /** @param {BareType} type @param {string} icon @param {string} label @param {Partial<Action>} [more] */
  sending(type, icon, label, more) {
    return this.table.sending(type, { icon, label, once: true, ...more });
  }

  /**
   * A press that was meant for the screen before must not pass over this one.
   * @param {Action} action @returns {Action}
   */
  guarded(action) {
    return { ...action, disabled: this.#isSettling };
  }

  /** @param {HostScreen["showing"]} part */
  show(part) {
    this.showing = part;
    if (part === "scores") this.#settle();
    else this.autoNext.hold(); // a host who stops to show something is not hurried
    this.table.endPlayback();
    this.table.draw();
  }

  #turnToScores() {
    const { room } = /** @type {HostState} */ (this.table.game.state);
    if (this.showing !== "scores" && hasScores(room)) this.show("scores");
  }

  /** Nobody can play once the address has gone, so the game waits, and shows the way back in. */
  #stopIfCutOff() {
    const state = /** @type {HostState | null} */ (this.table.game.state);
    const isGone = this.#shownUrl && !this.address.known?.urls.includes(this.#shownUrl);
    const isBack = !this.#shownUrl && this.address.hasMoved;
    this.#shownUrl = this.address.url;
    if (!(isGone || isBack) || !state || state.dismissed || state.room.phase === "lobby") return;
    if (state.room.phase === "round" && state.clock.running)
      this.table.game.send({ type: "pause", paused: true });
    this.autoNext.hold();
    this.roster.open();
  }

  /** Take away all that lies outside the scene. */
  #putAway() {
    closeDialog();
    this.showKnock([]);
    this.autoNext.follow(null);
    dressForWall(false);
  }

  /** @param {string} way */
  #showWinningWay(way) {
    this.table.playOut(way, 1.2);
    this.autoNext.ownPlayback = this.table.playback;
  }

  #settle() {
    this.#isSettling = true;
    clearTimeout(this.#settled);
    this.#settled = setTimeout(() => {
      this.#isSettling = false;
      this.table.draw();
    }, SETTLE_MS);
  }

  /** @param {HostState} state @param {HostState | null} before */
  #arrived(state, before) {
    if (state.dismissed) return this.#putAway();
    this.showKnock(state.room.host.waiting);
    const { phase, code, players, tournament } = state.room;
    this.#code = code;
    showAddress(`/class?code=${code}`);
    if (this.#hasJustConnected) this.address.refresh(code);
    this.#hasJustConnected = false;
    queueMicrotask(() => this.roster.draw());
    if (players > (before?.room.players ?? 0)) queueMicrotask(showLatestName);
    this.autoNext.follow(state.room.host.goes_on_in_ms);
    if (before && before.room.phase !== "round" && phase !== before.room.phase)
      this.orderBefore = orderOf(before.room);
    if (phase === before?.room.phase) {
      const turned = phase === "reveal" && justTurned(state, before);
      if (turned) this.table.playOut(turned, 1.2);
      return;
    }
    this.showing = "ways";
    if (phase === "round") this.address.hasMoved = false;
    if (before) this.#settle();
    if (phase === "reveal") announce(summary(state));
    if (tournament?.winning_way) this.#showWinningWay(tournament.winning_way);
    else if (phase === "reveal" && tournament?.bracket && !before && hasScores(state.room))
      this.showing = "scores";
    if (phase === "over" && before) celebrate();
  }

  /** @param {HostState} state @returns {Scene} */
  #scene(state) {
    const { phase, me } = state.room;
    this.roster.actions = [];
    dressForWall(!state.dismissed && !(me && phase === "round"));
    if (state.dismissed) return { page: farewell(_("This room has been deleted.")) };
    return SCENES[phase](state, this);
  }
}

/** @param {unknown} why */
function farewell(why) {
  return html`<section class="panel stack hero narrow">
    <div>${why}</div>
    <a class="button primary large" href="/class">${_("Your rooms")}</a>
  </section>`;
}
