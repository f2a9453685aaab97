// Opening a room, and the rooms opened before.
/** @import { RoomOptions } from "../types.js" */
/** @import { Plan } from "../room/plan.js" */
import { asker } from "../asker.js";
import { confirmThen } from "../confirm.js";
import { html, icon, nothing } from "../dom.js";
import { recall, remember } from "../preferences.js";
import { host } from "../room/host.js";
import { spaced } from "../room/parts.js";
import { planForm } from "../room/plan.js";
import { openingSetup } from "../setup.js";
import { stage, styles } from "../stage.js";
import { _, ngettext } from "../text.js";

await styles("forms", "pages", "wall", "room", "standings");

/** @typedef {{ id: string, code: string | null, phase: string, rounds: number, at: number, players: number }} PastRoom */

/** @type {Omit<RoomOptions, "setup">} */
const DEFAULTS = {
  rounds: 5,
  seconds: 60,
  scoring: "equal",
  write: false,
  hints: true,
  leaderboard: true,
  typed_names: false,
  host_plays: false,
};

/** @param {AbortSignal} signal */
export function open(signal) {
  const query = new URLSearchParams(location.search);
  if (query.has("code")) return host({ type: "host", code: query.get("code") }, signal);
  const remembered = JSON.parse(recall("room-options") ?? "{}");
  /** @type {Plan} */
  let plan = {
    ...DEFAULTS,
    ...remembered,
    setup: openingSetup("class-setup"),
    hands: query.get("hands") ?? "",
  };
  /** @type {{ rooms?: PastRoom[], kept_days?: number, message?: string }} */
  let past = {};
  const left = new AbortController();
  signal.addEventListener("abort", () => left.abort());
  const ask = asker((reply) => {
    past = reply;
    draw();
  }, left.signal);

  function openRoom() {
    left.abort();
    history.pushState(null, "", "/class");
    host({ type: "host", ...plan }, signal);
  }

  /** @param {Plan} changed */
  function replan(changed) {
    plan = changed;
    remember("room-options", JSON.stringify({ ...plan, setup: undefined, hands: undefined }));
    draw();
  }

  /** @param {PastRoom} room */
  function pastRoom({ id, code, rounds, at, players }) {
    const when = new Date(at * 1000).toLocaleString(document.documentElement.lang, {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const remove = () =>
      confirmThen(
        _("Delete room"),
        _("Its names, answers and report are deleted. This cannot be undone."),
        () => ask({ type: "rooms", delete: id }),
      );
    return html`<li>
      <span class="grow"><b>${when}</b><small>${ngettext("{n} player", "{n} players", players)} · ${ngettext("{n} round", "{n} rounds", rounds)}</small></span>
      <span class="row">
        ${code ? html`<a class="button" href="/class?code=${code}" aria-label=${_("Open room {code}", { code: spaced(code) })}>${spaced(code)}</a>` : nothing}
        ${rounds ? html`<a class="button" href="/report/${id}">${_("Report")}</a>` : nothing}
        <button type="button" aria-label=${_("Delete room")} @click=${remove}>${icon("bin")}</button>
      </span>
    </li>`;
  }

  function draw() {
    stage(html`<div class="columns">
      <section class="panel stack">
        <h2>${_("Play together")}</h2>
        <p>${_("Everyone races on the same hand, each on their own device. No accounts.")}</p>
        <button type="button" class="primary large" @click=${openRoom}>${icon("people")}${_("Open a room")}</button>
        ${planForm(plan, replan)}
      </section>
      <div class="stack">
        <section class="panel stack">
          <h2>${_("No devices?")}</h2>
          <div class="row">
            <a class="button" href="/projector">${icon("screen")}${_("Projector")}</a>
            <a class="button" href="/worksheet">${icon("print")}${_("Worksheet")}</a>
          </div>
        </section>
        <section class="panel stack">
          <h2>${_("Your rooms")}</h2>
          ${past.rooms?.length ? html`<ul class="rows">${past.rooms.map(pastRoom)}</ul>` : html`<p class="soft">${past.message ?? _("The rooms that you open appear here, with their reports.")}</p>`}
          ${past.kept_days ? html`<p class="soft">${_("Results are deleted {days} days after a room was last used.", { days: past.kept_days })}</p>` : nothing}
        </section>
      </div>
    </div>`);
  }

  draw();
  ask({ type: "rooms" });
}
