// Opening a room, and the rooms opened before.
/** @import { HostedRooms, Refusal } from "../../net/protocol.js" */
/** @import { Plan } from "./plan.js" */
import { openLookup } from "../../net/lookup.js";
import { openingSetup } from "../../parts/setup/choose.js";
import { newLink } from "../../ui/connection.js";
import { html, icon, nothing } from "../../ui/dom.js";
import { showPage } from "../../ui/page.js";
import { recall, remember } from "../../ui/preferences.js";
import { describe } from "../../ui/setup-text.js";
import { _, minutes, ngettext } from "../../ui/text.js";
import { HostScreen } from "./host.js";
import { pastRooms } from "./past-rooms.js";
import { planForm } from "./plan.js";
import { DEFAULTS, presetTiles } from "./presets.js";

/** @param {AbortSignal} signal */
export function open(signal) {
  const query = new URLSearchParams(location.search);
  if (query.has("code")) return new HostScreen({ type: "host", code: query.get("code") }, signal);
  const remembered = JSON.parse(recall("room-options") ?? "{}");
  /** @type {Plan} */
  let plan = {
    ...DEFAULTS,
    ...remembered,
    setup: openingSetup("class-setup"),
    hands: query.get("hands") ?? "",
  };
  /** @type {HostedRooms | Refusal | null} */
  let past = null;
  const left = new AbortController();
  signal.addEventListener("abort", () => left.abort());
  const ask = openLookup(newLink(left.signal), (/** @type {HostedRooms | Refusal} */ reply) => {
    past = reply;
    draw();
  });

  function openRoom() {
    left.abort();
    history.pushState(null, "", "/class");
    new HostScreen({ type: "host", ...plan }, signal);
  }

  /** @param {Plan} changed */
  function replan(changed) {
    plan = changed;
    remember("room-options", JSON.stringify({ ...plan, setup: undefined, hands: undefined }));
    draw();
  }

  function draw() {
    const length = plan.hands
      ? ngettext("{n} hand", "{n} hands", plan.hands.split("_").length)
      : ngettext("{n} round", "{n} rounds", plan.rounds);
    const gist = [length, plan.seconds ? minutes(plan.seconds) : _("No limit"), describe(plan.setup)];
    const hasPast = past?.type === "error" || Boolean(past?.rooms.length);
    showPage(
      html`<section class="stage opening">
        <h2 class="title">${_("Live room")}</h2>
        ${presetTiles(plan, replan)}
        <button type="button" class="primary large go" @click=${openRoom}>
          ${icon("people")}${_("Open a room")}
        </button>
        <details class="panel">
          <summary>${_("Options")} <span class="soft">· ${gist.join(" · ")}</span></summary>
          <div class="stack">${planForm(plan, replan)}</div>
        </details>
        ${hasPast ? pastRooms(past, (id) => ask({ type: "rooms", delete: id })) : nothing}
      </section>`,
    );
  }

  draw();
  ask({ type: "rooms" });
}
