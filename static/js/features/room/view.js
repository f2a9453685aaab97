// Opening a room, and the rooms opened before.
/** @import { ClassSummary, HostedRooms, Refusal } from "../../net/protocol.js" */
/** @import { Plan } from "./presets.js" */
import { namesSetup, packOf, packSetup } from "../../core/setup.js";
import { askOnce } from "../../net/ask-once.js";
import { openLookup } from "../../net/lookup.js";
import { pastRooms } from "../../parts/room/past-games.js";
import { askWhoPlayed } from "../../parts/room/who-played.js";
import { openingSetup } from "../../parts/setup/choose.js";
import { newLink } from "../../ui/connection.js";
import { html, icon, nothing } from "../../ui/dom.js";
import { choice } from "../../ui/fields.js";
import { showAddress } from "../../ui/navigation.js";
import { showPage } from "../../ui/page.js";
import { remember } from "../../ui/preferences.js";
import { _, minutes, ngettext } from "../../ui/text.js";
import { openDesk } from "./desk.js";
import { HostScreen } from "./host.js";
import { packButton, planForm } from "./plan.js";
import { lastPlan, presetTiles, unhurried, withSetup } from "./presets.js";

/** @param {AbortSignal} signal */
export function open(signal) {
  const query = new URLSearchParams(location.search);
  if (query.has("desk")) return openDesk(query.get("code") ?? "", signal);
  if (query.has("code")) return new HostScreen({ type: "host", code: query.get("code") }, signal);
  let plan = unhurried({
    ...lastPlan(),
    title: "",
    setup: openingSetup("class-setup"),
    hands: query.get("hands") ?? "",
  });
  /** @type {HostedRooms | Refusal | null} */
  let past = null;
  /** @type {ClassSummary[]} */
  let classes = [];
  let classId = query.get("class");
  // A class's own page links here with its pack, which is no choice of the teacher's.
  let hasOwnSetup = namesSetup(
    new URLSearchParams([...query].filter(([name]) => !classId || name !== "pack")),
  );
  const left = new AbortController();
  signal.addEventListener("abort", () => left.abort());
  const ask = openLookup(newLink(left.signal), (/** @type {HostedRooms | Refusal} */ reply) => {
    past = reply;
    draw();
  });

  const remove = (/** @type {string} */ id) => ask({ type: "rooms", delete: id });
  const refresh = () => ask({ type: "rooms" });

  function openRoom() {
    left.abort();
    history.pushState(null, "", "/class");
    // A class is not offered these, so they must not linger from another room.
    const unoffered = classId ? { typed_names: false, host_plays: false } : {};
    new HostScreen({ type: "host", ...plan, ...unoffered, class: classId }, signal);
  }

  /** @param {Plan} changed */
  function replan(changed) {
    hasOwnSetup ||= changed.setup !== plan.setup || changed.hands !== plan.hands;
    plan = changed;
    remember("room-options", JSON.stringify({ ...plan, setup: undefined, hands: undefined }));
    draw();
  }

  /** A class's room begins from the class's pack. */
  function followClass() {
    const pack = classes.find(({ id }) => id === classId)?.pack;
    if (pack && !hasOwnSetup && pack !== packOf(plan.setup)) plan = withSetup(plan, packSetup(pack));
  }

  function classChoice() {
    /** @type {[string | null, string][]} */
    const options = [
      ...classes.map(({ id, name }) => /** @type {[string, string]} */ ([id, name])),
      [null, _("No class")],
    ];
    const choose = (/** @type {string | null} */ chosen) => {
      classId = chosen;
      followClass();
      draw();
    };
    const isEmpty = classes.some(({ id, pupils }) => id === classId && !pupils);
    const advice = html`<p class="lead">
      ${_("This class has no pupils yet.")} <a href="/classes?id=${classId}&add">${_("Add pupils")}</a>
    </p>`;
    return html`${choice(_("For"), options, classId, choose)}${isEmpty ? advice : nothing}`;
  }

  function draw() {
    const length = plan.hands
      ? ngettext("{n} hand", "{n} hands", plan.hands.split("_").length)
      : ngettext("{n} round", "{n} rounds", plan.rounds);
    const stage = ngettext("{n} hand a stage", "{n} hands a stage", plan.rounds);
    const gist = [
      plan.format === "tournament" ? stage : length,
      plan.seconds ? minutes(plan.seconds) : _("No limit"),
    ];
    const hasPast = past?.type === "error" || Boolean(past?.rooms.length);
    showPage(
      html`<section class="stage opening">
        <h2 class="title">${_("Live room")}</h2>
        ${presetTiles(plan, replan)} ${classes.length ? classChoice() : nothing}
        <div class="launch">
          ${packButton(plan, replan)}<button type="button" class="primary large go" @click=${openRoom}>
            ${icon("people")}${_("Open a room")}
          </button>
        </div>
        <details class="panel">
          <summary>${_("Options")} <span class="soft">· ${gist.join(" · ")}</span></summary>
          <div class="stack">${planForm(plan, replan, { hasClass: Boolean(classId), hasTiles: true })}</div>
        </details>
        ${hasPast ? pastRooms(past, { remove, refresh }) : nothing}
      </section>`,
    );
  }

  draw();
  refresh();
  const played = query.get("played");
  if (played) {
    showAddress("/class");
    askWhoPlayed(played, { changed: refresh });
  }
  if ("teacher" in document.body.dataset)
    askOnce({ type: "classes" }, left.signal).then((reply) => {
      if (reply.type === "classes")
        classes = reply.classes.filter((each) => !each.put_away || each.id === classId);
      followClass();
      if (!left.signal.aborted) draw();
    });
}
