// Opening a room, and the rooms opened before.
/** @import { HostedRooms, Refusal } from "../../net/protocol.js" */
/** @import { Plan } from "./plan.js" */
import { address } from "../../core/setup.js";
import { openLookup } from "../../net/lookup.js";
import { openingSetup } from "../../parts/setup/choose.js";
import { newLink } from "../../ui/connection.js";
import { html, icon } from "../../ui/dom.js";
import { showPage } from "../../ui/page.js";
import { recall, remember } from "../../ui/preferences.js";
import { _ } from "../../ui/text.js";
import { HostScreen } from "./host.js";
import { pastRooms } from "./past-rooms.js";
import { planForm } from "./plan.js";

/** @type {Omit<Plan, "setup" | "hands">} */
const DEFAULTS = {
  rounds: 5,
  seconds: 60,
  scoring: "equal",
  write: false,
  hints: true,
  leaderboard: true,
  typed_names: false,
  host_plays: false,
  locked: false,
};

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

  /** @param {string} path */
  const withPlan = (path) => address(path, plan.setup, plan.hands ? { hands: plan.hands } : {});

  function draw() {
    showPage(
      html`<div class="columns">
        <section class="panel stack">
          <h2>${_("Play together")}</h2>
          <p>${_("Everyone races on the same hand, each on their own device. No accounts.")}</p>
          <button type="button" class="primary large" @click=${openRoom}>
            ${icon("people")}${_("Open a room")}
          </button>
          ${planForm(plan, replan)}
        </section>
        <div class="stack">
          <section class="panel stack">
            <h2>${_("No devices?")}</h2>
            <div class="row">
              <a class="button" href=${withPlan("/projector")}>${icon("screen")}${_("Projector")}</a>
              <a class="button" href=${withPlan("/worksheet")}>${icon("print")}${_("Worksheet")}</a>
            </div>
          </section>
          ${pastRooms(past, (id) => ask({ type: "rooms", delete: id }))}
        </div>
      </div>`,
    );
  }

  draw();
  ask({ type: "rooms" });
}
