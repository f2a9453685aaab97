// Games that have been played in rooms, with their reports.
/** @import { HostedRoom, HostedRooms, Refusal } from "../../net/protocol.js" */
import { whoPlayedButton } from "./who-played.js";
import { spaced } from "./words.js";
import { confirmThen } from "../../ui/confirm.js";
import { html, icon, nothing } from "../../ui/dom.js";
import { _, ngettext } from "../../ui/text.js";

/** @typedef {{ remove: (id: string) => void, refresh: () => void }} Handlers */

/** @param {string} code */
function reopenLink(code) {
  const label = _("Open room {code}", { code: spaced(code) });
  return html`<a class="button game-code" href="/class?code=${code}" aria-label=${label}>${spaced(code)}</a>`;
}

/**
 * @param {HostedRoom} game @param {Handlers} handlers
 * @param {unknown} [emblem] to begin with, in place of the code
 */
export function gameRow(game, { remove, refresh }, emblem) {
  const { id, code, rounds, at, players, phase, title, mode } = game;
  const when = new Date(at * 1000).toLocaleString(document.documentElement.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const kind = { teams: [_("Teams")], tournament: [_("Tournament")] }[mode] ?? [];
  const size = [
    ...kind,
    ngettext("{n} player", "{n} players", players),
    rounds ? ngettext("{n} round", "{n} rounds", rounds) : _("No rounds played"),
  ];
  const [deleting, warning] = game.is_latest
    ? [
        _("Delete room"),
        _(
          "Its names, answers and report are deleted, with those of earlier games in the same room. This cannot be undone.",
        ),
      ]
    : [_("Delete game"), _("Its names, answers and report are deleted. This cannot be undone.")];
  const confirm = () => confirmThen(deleting, warning, () => remove(id));
  const desk = html`<a class="button" href="/class?code=${code}&desk=1">${_("Private view")}</a>`;
  const record = html`<a class="button" href="/report/${id}">${_("Report")}</a>
    ${whoPlayedButton(id, { changed: refresh })}`;
  return html`<li>
    ${emblem ?? (code ? reopenLink(code) : html`<span class="game-code"></span>`)}
    <span class="grow"
      ><b><bdi>${title || when}</bdi></b
      ><small>${[...(title ? [when] : []), ...size].join(" · ")}</small></span
    >
    <span class="row">
      ${emblem && code ? reopenLink(code) : nothing} ${code && phase !== "over" ? desk : nothing}
      ${rounds ? record : nothing}
      <button type="button" aria-label=${deleting} @click=${confirm}>${icon("bin")}</button>
    </span>
  </li>`;
}

/** @param {HostedRoom[]} rooms @param {Handlers} handlers */
function gameRows(rooms, handlers) {
  return html`<ul class="rows">
    ${rooms.map((room) => gameRow(room, handlers))}
  </ul>`;
}

/** @param {HostedRooms | Refusal | null} reply null until it comes @param {Handlers} handlers */
export function pastRooms(reply, handlers) {
  const { rooms, kept_days: days } = reply?.type === "rooms" ? reply : { rooms: [], kept_days: 0 };
  const expiry = _("Results are deleted {days} days after a room was last used.", { days });
  return html`<section class="panel stack">
    <h2>${_("Your rooms")}</h2>
    ${reply?.type === "error" ? html`<p class="problem">${reply.message}</p>` : gameRows(rooms, handlers)}
    ${days ? html`<p class="soft">${expiry}</p>` : nothing}
  </section>`;
}
