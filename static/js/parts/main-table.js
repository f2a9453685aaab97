// The table that fills the page. It hears every key, and gives way to a scene's sheet.
/** @import { State } from "../net/protocol.js" */
/** @import { View } from "../table/scene.js" */
import { Table } from "../table/table.js";
import { newLink } from "../ui/connection.js";
import { byId } from "../ui/dom.js";
import { showPage } from "../ui/page.js";
import { stayAwake } from "../ui/wake-lock.js";
import { ifLoaded } from "../ui/when-loaded.js";

/** @type {Table | null} */
let current = null;

/** @param {View} view @param {AbortSignal} signal @param {State | null} [firstState] */
export function openMainTable(view, signal, firstState) {
  const sheet = { show: showPage, hasFocus: () => byId("page").contains(document.activeElement) };
  showPage(undefined); // first, so that the board can measure itself
  /** @type {View["arrived"]} */
  const arrived = (state, before) => {
    stayAwake(view.keepsAwake?.(state) ?? false);
    view.arrived?.(state, before);
  };
  /** @type {Promise<import("./wins/wins.js").Wins> | undefined} */
  let wins;
  /** @type {View["scene"]} */
  const scene = (state) => {
    // A newcomer fetches nothing for this until she has won.
    if (state.solved || state.found?.length || document.body.dataset.latestHand)
      wins ??= ifLoaded(import("./wins/wins.js")).then(({ Wins }) => new Wins(table, link, signal));
    wins?.then((each) => each.follow());
    return view.scene(state);
  };
  const placement = { signal, keysFrom: window, sheet, keepsBookmark: true, firstState };
  const link = Object.assign(newLink(signal), { sleepsWhenHidden: Boolean(view.sleepsWhenHidden) });
  const table = (current = new Table(byId("table"), link, { ...view, arrived, scene }, placement));
  signal.addEventListener("abort", () => {
    current = null;
    stayAwake(false);
  });
  return table;
}

export function focusMain() {
  const target = current && !byId("table").hidden ? current.board.element : byId("page");
  target.focus({ preventScroll: true });
}
