// From a race's review to its drill, which is a set whose address names each hand's trick, and back.
/** @import { AnyTrick, Drill } from "../../net/protocol.js" */
/** @import { Table } from "../../table/table.js" */
import { address, TRICKS } from "../../core/setup.js";
import { html } from "../../ui/dom.js";
import { go } from "../../ui/navigation.js";
import { _ } from "../../ui/text.js";
import { trickName } from "../../ui/tricks.js";

/** The view passes on each state that arrives, and each refusal. @param {Table} table */
export function followDrill(table) {
  let isAsking = false;
  return {
    get isAsking() {
      return isAsking;
    },
    ask() {
      if (isAsking) return;
      isAsking = true;
      table.game.send({ type: "drill" });
    },
    /** @param {{ drill: Drill | null, mode: string }} state */
    arrived({ drill, mode }) {
      if (!isAsking || !drill) return;
      isAsking = false;
      go(address("/set", drill.setup, { hands: drill.hands, drill: drill.tricks.join(), after: mode }));
    },
    refused() {
      isAsking = false;
    },
  };
}

/** What a set adds when it is a drill. @param {URLSearchParams} query */
export function drillIn(query) {
  const tricks = /** @type {AnyTrick[] | undefined} */ (query.get("drill")?.split(","));
  if (!tricks?.every((trick) => [...TRICKS, "factors"].includes(trick))) return null;
  const after = query.get("after");
  const back = after === "sprint" ? _("Back to the sprint") : after === "daily" && _("Back to the daily");
  return {
    /** @param {number} at */
    caption: (at) => _("Trick: {name}", { name: trickName(tricks[at] ?? tricks[0]) }),
    wayBack: back ? html`<a class="button primary large go" href="/${after}">${back}</a>` : null,
  };
}
