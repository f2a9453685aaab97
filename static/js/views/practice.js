/** @import { State } from "../types.js" */
/** @import { Scene } from "../table/table.js" */
import { html } from "../dom.js";
import { solvedCount } from "../table/notes.js";
import { Table } from "../table/table.js";
import { _, duration } from "../text.js";

/** @param {AbortSignal} signal */
export function open(signal) {
  /** @type {number[] | undefined} */
  let cards = new URLSearchParams(location.search).get("cards")?.split(",").map(Number);
  const table = new Table(
    {
      opening: () => ({ type: "start", mode: "practice", cards }),
      scene,
      arrived: () => {
        cards = undefined;
        history.replaceState(null, "", "/");
      },
    },
    signal,
  );

  /** @param {State} state @returns {Scene} */
  function scene(state) {
    const next = {
      name: "next",
      icon: "next",
      label: _("Next hand"),
      keys: ["n"],
      once: true,
      run: () => table.game.send({ type: "next" }),
    };
    const won = state.status === "solved";
    return {
      start: html`<span class="chip">${_("Make {target}", { target: state.deal?.rules.target ?? 24 })}</span>`,
      end: solvedCount(state.solved),
      note: won
        ? html`<b class="cheer">${_("Solved in {time}!", { time: duration(state.clock.elapsed_ms) })}</b>`
        : undefined,
      actions: [{ ...next, name: "skip", disabled: won }],
      outcome: won ? [{ ...next, keys: ["n", "Enter"], primary: true }] : undefined,
    };
  }
}
