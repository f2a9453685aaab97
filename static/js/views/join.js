// A pupil's screen, from the code to the podium.
/** @import { RoomState as State } from "../types.js" */
/** @import { Scene } from "../table/scene.js" */
import { confirmThen } from "../confirm.js";
import { announce, byId, html, icon, nothing } from "../dom.js";
import { inputOf } from "../fields.js";
import { smallHand } from "../mini-cards.js";
import { recall, remember } from "../preferences.js";
import { playingScene, podium, points, roundOf, spaced, topFive } from "../room/parts.js";
import { go } from "../router.js";
import { loading, stage, styles } from "../stage.js";
import { Table } from "../table/table.js";
import { _, duration, ngettext, pretty } from "../text.js";

await styles("forms", "pages", "room", "standings");

/** @param {string} text */
const digitsOf = (text) => text.normalize("NFKC").replace(/\D/g, "");

/** @param {string} code @param {unknown} [problem] */
function codeForm(code, problem) {
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    const typed = digitsOf(/** @type {HTMLInputElement} */ (byId("room-code")).value);
    if (typed) go(`/join/${typed}`);
  };
  /** @param {InputEvent} event */
  const typing = (event) =>
    !event.isComposing && digitsOf(inputOf(event).value).length === 6 && submit(event);
  /** A tablet needs a tap to show its keyboard, and typing must still replace an old code. @param {Event} event */
  const selectAll = (event) => inputOf(event).select();
  /** Chromium and WebKit clear a selection after a click inside it. @param {Event} event */
  const deselect = (event) => inputOf(event).setSelectionRange(0, 0);
  return html`<form class="panel stack hero narrow" @submit=${submit}>
    <span class="emblem">${icon("door")}</span>
    <h2>${_("Join a room")}</h2>
    <label>${_("The six digits on the board")}<input id="room-code" class="code" inputmode="numeric" autocomplete="off" maxlength="12" value=${code} @input=${typing} @pointerdown=${deselect} @click=${selectAll} /></label>
    ${problem ? html`<p class="problem" role="alert">${problem}</p>` : nothing}
    <button class="primary large">${_("Join")}</button>
  </form>`;
}

/** @param {AbortSignal} signal */
export function open(signal) {
  const code = digitsOf(location.pathname.split("/")[2]?.replace(/%20/g, "") ?? "");
  if (!code) {
    // A pupil who closed the tab finds the code waiting, and can type over it.
    stage(codeForm(recall("last-room") ?? ""));
    const field = /** @type {HTMLInputElement} */ (byId("room-code"));
    return queueMicrotask(() => {
      field.focus();
      field.select();
    });
  }
  let turnedAway = "";
  const table = new Table(
    {
      opening: (last) => ({ type: "join", code, resume: Boolean(last) }),
      scene,
      idle: () => ({ page: turnedAway ? codeForm(code, turnedAway) : loading() }),
      /** @param {State} state @param {State | null} before */
      arrived: (state, before) => {
        if (!before) queueMicrotask(() => remember("last-room", code));
        const wasSkipped =
          state.room.phase === "round" &&
          state.room.round === before?.room.round &&
          state.deal?.name !== before?.deal?.name;
        if (wasSkipped && !state.dismissed) table.remark = _("The host skipped that hand. Here is another.");
        if (state.room.phase === before?.room.phase || state.dismissed) return;
        if (state.room.phase === "reveal") announce(verdict(state));
        if (state.room.phase === "over") announce(_("Final scores"));
      },
      refused: (refusal, message) => {
        if (message.type !== "join") return;
        turnedAway = refusal.message;
        queueMicrotask(() => document.getElementById("room-code")?.focus());
      },
    },
    signal,
  );

  const leave = () =>
    confirmThen(
      _("Leave this seat"),
      _("The seat and its score stay with the host, and this device can join as someone else."),
      () => table.game.send({ type: "leave_seat" }),
    );

  /** @param {State} state */
  const whoAmI = ({ room }) =>
    html`<div class="row spread"><b><bdi>${room.me?.name}</bdi></b><button type="button" @click=${leave}>${_("Not you?")}</button></div>`;

  /** @param {Event} event */
  function rename(event) {
    event.preventDefault();
    table.remark = null;
    table.game.send({ type: "rename", name: /** @type {HTMLInputElement} */ (byId("own-name")).value });
  }

  /** @param {State} state */
  const nameForm = ({ room }) =>
    room.me?.can_rename
      ? html`<form class="row inline" @submit=${rename}>
            <label class="grow">${_("Your name")}<input id="own-name" maxlength="24" autocomplete="off" /></label><button>${_("Rename")}</button>
          </form>
          <div role="alert">${table.remark ?? nothing}</div>`
      : nothing;

  /** @param {State} state @returns {Scene} */
  function scene(state) {
    const { room, dismissed } = state;
    if (turnedAway || dismissed) return { page: codeForm(code, turnedAway || farewell(dismissed)) };
    if (room.phase === "round") {
      const own = playingScene(state, table);
      return {
        ...own,
        actions: [...(own.actions ?? []), { name: "leave", icon: "door", label: _("Not you?"), run: leave }],
      };
    }
    if (room.phase === "lobby") {
      const page = html`<section class="panel stack hero narrow">
        <span class="emblem">${icon("check")}</span>
        <div><p class="soft">${_("You are in room {code} as", { code: spaced(room.code) })}</p><h2 class="own-name"><bdi>${room.me?.name}</bdi></h2></div>
        <p role="status">${_("Waiting for the host to start.")}</p>
        ${nameForm(state)}
        <button type="button" @click=${leave}>${_("Not you?")}</button>
      </section>`;
      return { page };
    }
    const total = html`<p class="ribbon">${points(room.me?.points ?? 0)}${room.me?.rank ? ` · ${_("Place {n}", { n: room.me.rank })}` : nothing}</p>`;
    const page = html`<div class="columns">
      <section class="panel stack hero">${room.phase === "over" ? ending(state) : ownResult(state)}${total}${whoAmI(state)}${nameForm(state)}</section>
      <section class="panel stack">
        ${room.phase === "over" ? podium(room) : html`${foundWays(state)}${room.top ? html`<h2>${_("Top five")}</h2>` : nothing}${topFive(room)}`}
      </section>
    </div>`;
    return { page };
  }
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

/** @param {State} state */
function verdict({ room: { me }, ways }) {
  if (!ways?.length) return _("This hand has no solution.");
  return me?.answers?.length ? _("Solved in {time}!", { time: duration(me.ms ?? 0) }) : _("Not this time");
}

/** @param {State} state */
function ownResult(state) {
  const { room, deal } = state;
  return html`<p class="soft">${roundOf(room)}</p>
    <h2>${verdict(state)}</h2>
    <p class="own-hand">${smallHand(deal?.cards ?? [])}</p>
    ${room.me?.answers?.map((text) => html`<b class="own-answer">${pretty(text)} = ${deal?.rules.target}</b>`)}`;
}

/** @param {State} state */
function ending({ solved, room }) {
  return html`<h2>${_("Final scores")}</h2>
    <p class="score"><b>${solved}/${room.round}</b>${ngettext("hand solved", "hands solved", solved)}</p>
    <p class="soft">${_("Stay here if the host is going to play again.")}</p>`;
}

/** @param {State} state */
function foundWays({ ways = [], room }) {
  /** @param {string | null} text @param {number} way */
  const row = (text, way) =>
    text &&
    html`<li><b class="grow">${pretty(text)}</b>${room.counts?.[way] ? ngettext("{n} found this", "{n} found this", room.counts[way]) : nothing}</li>`;
  const hidden = ways.filter((text) => !text).length;
  return html`<h2>${ngettext("{n} way", "{n} ways", ways.length)}</h2>
    <ul class="rows">${ways.map(row)}</ul>
    ${hidden ? html`<p class="soft">${ngettext("{n} way is still undiscovered.", "{n} ways are still undiscovered.", hidden)}</p>` : nothing}`;
}
