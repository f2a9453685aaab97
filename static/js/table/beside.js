// What stands on either side of the note: the speaker, and a scene's offer. Neither moves anything else.
/** @import { Table } from "./table.js" */
import { nothing, render } from "../ui/dom.js";
import { ifLoaded } from "../ui/when-loaded.js";
import { isInfant } from "./age.js";

/** @param {Table} table @param {AbortSignal} signal @returns {() => void} draws them */
export function besideNote(table, signal) {
  const [left, right] = ["speaker-slot", "offer-slot"].map((className) =>
    Object.assign(document.createElement("div"), { className }),
  );
  table.elements.note.after(left, right);
  /** @type {(() => unknown) | undefined} */
  let speaker;

  async function loadSpeaker() {
    speaker = () => nothing;
    const { speakerFor } = await ifLoaded(import("./speaker.js"));
    speaker = speakerFor(table, signal);
    table.draw();
  }

  return () => {
    const { game, scene } = table;
    const speaks = !scene.watching && game.state?.mode !== "projector" && (isInfant(game.state) || game.hint);
    if (speaks && !speaker) loadSpeaker();
    render((speaks && speaker?.()) || nothing, left);
    render(scene.offer ?? nothing, right);
  };
}
