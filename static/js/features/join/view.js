// A pupil's screen, from the code to the podium.
/** @import { RoomState as State } from "../../net/protocol.js" */
/** @import { Scene } from "../../table/scene.js" */
import { isNewDeal } from "../../core/changes.js";
import { openMainTable } from "../../parts/main-table.js";
import { finale } from "../../parts/room/finale.js";
import { playingScene } from "../../parts/room/playing.js";
import { podium, sharedGoal } from "../../parts/room/standings.js";
import { teamBadge } from "../../parts/room/teams.js";
import { points, spaced } from "../../parts/room/words.js";
import { animal } from "../../ui/animal.js";
import { celebrate } from "../../ui/confetti.js";
import { confirmThen } from "../../ui/confirm.js";
import { announce, html, icon, inputById, nothing } from "../../ui/dom.js";
import { go } from "../../ui/navigation.js";
import { loading, showPage } from "../../ui/page.js";
import { recall, remember } from "../../ui/preferences.js";
import { _, ngettext } from "../../ui/text.js";
import { codeForm, digitsOf } from "./code-form.js";
import { nameList, whyBackAtNames } from "./name-list.js";
import { classResult, ending, ownResult, verdict } from "./results.js";
import { sharingButtons } from "./sharing.js";

const ASK_AGAIN_MS = 3000;

/** @param {AbortSignal} signal */
export function open(signal) {
  const code = digitsOf(location.pathname.split("/")[2]?.replace(/%20/g, "") ?? "");
  if (!code) {
    // A pupil who closed the tab finds the code waiting, and can type over it.
    showPage(codeForm(recall("last-room") ?? ""));
    const field = inputById("room-code");
    return queueMicrotask(() => {
      field.focus();
      field.select();
    });
  }
  let turnedAway = "";
  let isLeaving = false;
  let isRemoved = false;
  /** @type {unknown} shown while the table tries again */
  let standingBy = null;
  const table = openMainTable(
    {
      opening: (last) => ({ type: "join", code, resume: Boolean(last) }),
      scene,
      idle: () => ({ page: turnedAway ? codeForm(code, turnedAway) : (standingBy ?? loading()) }),
      secondPassed: () => {
        const state = /** @type {State | null} */ (table.game.state);
        // A duel's code brings a duel's state, until its own view has loaded.
        if (state?.mode === "room" && state.room.tournament?.claim?.ends_ms) table.draw();
      },
      keepsAwake: (/** @type {State} */ state) => state.status !== "over",
      /** @param {State} state @param {State | null} before */
      arrived: (state, before) => {
        if (state.mode !== "room") return go(`/versus?code=${code}`, "replace");
        if (turnedAway || isRemoved) table.remark = null;
        turnedAway = "";
        isRemoved = state.dismissed === "removed";
        if (!before) queueMicrotask(() => remember("last-room", code));
        const wasSkipped =
          state.room.phase === "round" &&
          state.room.round === before?.room.round &&
          before.deal &&
          isNewDeal(state, before);
        if (wasSkipped && !state.dismissed) table.remark = _("The host skipped that hand. Here is another.");
        if (before && !state.room.class_names !== !before.room.class_names) {
          const wasSentBack = state.room.class_names && !isLeaving;
          table.remark = wasSentBack ? whyBackAtNames(state.room, before.room) : null;
          isLeaving = false;
        }
        if (state.room.phase === "round" && state.room.me?.had_tapped !== before?.room.me?.had_tapped)
          table.remark = lostName(state) ?? table.remark;
        if (state.room.phase === before?.room.phase || !state.room.me) return;
        if (state.room.phase === "reveal") announce(verdict(state));
        if (state.room.phase === "over") announce(_("Final scores"));
        if (state.room.phase === "over" && before) celebrate();
      },
      refused: (refusal, cause) => {
        if (refusal.retry) standingBy = waitingRoom(code, null, refusal.message);
        if (cause?.type !== "join") return;
        if (isRemoved && ["removed", "seat_gone"].includes(refusal.reason)) return;
        isRemoved = refusal.reason === "removed";
        turnedAway = refusal.message;
        queueMicrotask(() => document.getElementById("room-code")?.focus());
      },
    },
    signal,
  );

  // Someone who is removed hears no more of the room, and may be let back in.
  const asking = setInterval(() => {
    if (isRemoved && !document.hidden) table.game.open({ type: "join", code, resume: true });
  }, ASK_AGAIN_MS);
  signal.addEventListener("abort", () => clearInterval(asking));

  function giveUpPlace() {
    isLeaving = true;
    table.game.send({ type: "leave_seat" });
  }

  const leave = () =>
    confirmThen(
      _("Leave this seat"),
      _("The seat and its score stay with the host, and this device can join as someone else."),
      giveUpPlace,
    );

  /** @param {State} state */
  const whoAmI = ({ room }) =>
    html`<div class="row spread">
      <b class="row">${room.me && animal(room.me.face)}<bdi translate="no">${room.me?.name}</bdi></b>
      <button type="button" @click=${leave}>${_("Not you?")}</button>
    </div>`;

  /** @param {Event} event */
  function rename(event) {
    event.preventDefault();
    table.remark = null;
    table.game.send({ type: "rename", name: inputById("own-name").value });
  }

  /** @param {State} state */
  const nameForm = ({ room }) =>
    room.me?.can_rename
      ? html`<form class="row ends" @submit=${rename}>
          <label class="grow">
            ${_("Your name")}
            <input id="own-name" maxlength="24" autocomplete="off" />
          </label>
          <button>${_("Rename")}</button>
        </form>`
      : nothing;

  /** @param {State} state */
  function remark(state) {
    const words = table.remark ?? lostName(state);
    return html`<div role="alert" ?hidden=${!words}>${words}</div>`;
  }

  /** @param {State} state @returns {Scene} */
  function scene(state) {
    const { room, dismissed } = state;
    if (state.mode !== "room") return { page: loading() };
    if (turnedAway || dismissed) return { page: codeForm(code, turnedAway || farewell(dismissed)) };
    if (room.waiting_as)
      return { page: waitingRoom(code, room.waiting_as, _("Wait for the host to let you in."), giveUpPlace) };
    if (room.class_names)
      return {
        page: nameList(
          room.class_names,
          (pupil) => table.game.send({ type: "claim_name", pupil }),
          remark(state),
        ),
      };
    if (room.phase === "round") {
      const own = playingScene(state, table);
      return {
        ...own,
        actions: [...(own.actions ?? []), { name: "leave", icon: "door", label: _("Not you?"), run: leave }],
      };
    }
    if (room.phase === "lobby") {
      const page = html`<section class="stage">
        <span class="portrait">${room.me && animal(room.me.face)}</span>
        <div>
          <p class="soft">${_("You are in room {code} as", { code: spaced(room.code) })}</p>
          <h2 class="own-name"><bdi translate="no">${room.me?.name}</bdi></h2>
        </div>
        ${teamBadge(room.team)}
        <p class="lead" role="status">${_("Waiting for the host to start.")}</p>
        ${sharingButtons(room.me, table.game)}${nameForm(state)}${remark(state)}
        <button type="button" @click=${leave}>${_("Not you?")}</button>
      </section>`;
      return { page };
    }
    const place = room.me?.rank ? ` · ${_("Place {n}", { n: room.me.rank })}` : nothing;
    const trialNote = html`<p class="soft">
      ${_("This is your trial seat. It is not in the scores or the report.")}
    </p>`;
    const n = room.me?.points ?? 0;
    // A tournament's podium and tables show the points of one stage.
    const total = room.tournament ? ngettext("{n} point in all", "{n} points in all", n) : points(n);
    const score = n ? html`<p class="ribbon">${total}${place}</p>` : nothing;
    const ribbon = room.teams ? teamBadge(room.team) : score;
    const isOver = room.phase === "over";
    const top = room.top?.[0]?.names.length ? podium(room.top) : nothing;
    const winners = html`<section class="stage own-finale">
      ${sharedGoal(room.together, true)}${finale(room) ?? top}
    </section>`;
    const columns = html`<div class="columns">
      <section class="panel stack hero">
        ${isOver ? ending(state) : ownResult(state)} ${room.me?.points === undefined ? trialNote : ribbon}
        ${remark(state)}${whoAmI(state)}${sharingButtons(room.me, table.game)}${nameForm(state)}
      </section>
      ${isOver ? winners : html`<section class="panel stack">${classResult(state)}</section>`}
    </div>`;
    return { page: html`<div class="stage">${columns}</div>` };
  }
}

/** @param {string} code @param {string | null} name @param {string} why @param {() => void} [cancel] */
function waitingRoom(code, name, why, cancel) {
  return html`<section class="panel stack hero narrow">
    <span class="emblem">${icon("door")}</span>
    <div>
      <p class="soft">${_("Room {code}", { code: spaced(code) })}</p>
      ${name ? html`<h2 class="own-name"><bdi translate="no">${name}</bdi></h2>` : nothing}
    </div>
    <p role="status">${why}</p>
    ${cancel ? html`<button type="button" @click=${cancel}>${_("Cancel")}</button>` : nothing}
  </section>`;
}

/** For a guest whose tapped name went to another device. @param {State} state */
function lostName({ room: { me } }) {
  if (!me?.had_tapped) return undefined;
  return _("Another device has the name {name}. You are now {guest}: tell your teacher.", {
    name: me.had_tapped,
    guest: me.name,
  });
}

/** @param {State["dismissed"]} why */
function farewell(why) {
  const removed = _("The host has removed you from that room.");
  return {
    removed,
    moved: _("Your seat has moved to another device."),
    deleted: _("This room has been deleted."),
    left: "",
  }[why ?? "left"];
}
