// Opening a room, and the rooms opened before.
/** @import { RoomOptions } from "../types.js" */
import { asker } from "../asker.js";
import { confirmThen } from "../confirm.js";
import { html, icon, nothing } from "../dom.js";
import { choice, toggle } from "../fields.js";
import { asLines, showOwnHands } from "../own-hands.js";
import { recall, remember } from "../preferences.js";
import { host } from "../room/host.js";
import { spaced } from "../room/parts.js";
import { chooseSetup, describe, openingSetup } from "../setup.js";
import { stage, styles } from "../stage.js";
import { _, minutes, ngettext } from "../text.js";

await styles("forms", "pages", "wall", "room");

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
  /** @type {typeof DEFAULTS} */
  let options = { ...DEFAULTS, ...JSON.parse(recall("room-options") ?? "{}") };
  let setup = openingSetup("class-setup");
  let hands = query.get("hands") ?? "";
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
    host({ type: "host", ...options, setup, hands: asLines(hands) }, signal);
  }

  /** @template {keyof typeof DEFAULTS} Name @param {Name} name @returns {(value: (typeof DEFAULTS)[Name]) => void} */
  const setter = (name) => (value) => {
    options = { ...options, [name]: value };
    remember("room-options", JSON.stringify(options));
    draw();
  };

  function choices() {
    /** @type {[RoomOptions["scoring"], string][]} */
    const scorings = [
      ["equal", _("Every right answer counts the same")],
      ["first", _("First to {target} wins the round", { target: setup.rules.target })],
      ["ways", _("Most different ways")],
    ];
    /** @type {[number | null, string][]} */
    const lengths = [30, 60, 120, 300].map((seconds) => [seconds, minutes(seconds)]);
    /** @param {"write" | "hints" | "leaderboard" | "typed_names" | "host_plays"} name @param {string} label */
    const option = (name, label) => toggle(label, options[name], setter(name));
    return html`<div class="row">
        <button type="button" @click=${() =>
          chooseSetup(
            setup,
            "class-setup",
            (chosen) => {
              setup = chosen;
              draw();
            },
            { auto: _("Mixed") },
          )}>${icon("sliders")}${describe(setup)}</button>
        <button type="button" @click=${() =>
          showOwnHands(hands, setup, (chosen) => {
            hands = chosen;
            draw();
          })}
          >${icon("list")}${hands ? ngettext("{n} hand", "{n} hands", hands.split("_").length) : _("Your own hands")}</button>
      </div>
      ${
        hands
          ? nothing
          : choice(
              _("Rounds"),
              [3, 5, 10, 15, 20].map((n) => [n, n]),
              options.rounds,
              setter("rounds"),
            )
      }
      ${choice(_("Time for a round"), [...lengths, [null, _("No limit")]], options.seconds, setter("seconds"))}
      ${choice(_("Scoring"), scorings, options.scoring, setter("scoring"))}
      <div class="fields">
        ${option("hints", _("Hints"))}${option("leaderboard", _("Show the leaderboard"))}${option("write", _("Pupils write the whole answer"))}
        ${option("typed_names", _("Players may type their names"))}${option("host_plays", _("I am playing too"))}
      </div>`;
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
        ${choices()}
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
