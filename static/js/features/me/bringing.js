// A child who played before they had a card brings that progress into their place in the class.
/** @import { Someone } from "../../net/protocol.js" */
import { changePlayer } from "../../parts/people/switching.js";
import { animal } from "../../ui/animal.js";
import { confirmThen } from "../../ui/confirm.js";
import { showDialog } from "../../ui/dialog.js";
import { html } from "../../ui/dom.js";
import { _ } from "../../ui/text.js";

/** @param {Someone} earlier */
export function bringOffer({ id, name, face }) {
  const deed = _("Bring that progress here");
  const warning = _(
    "The play of {name} becomes yours, and your teacher can see it. That player is then no more.",
    { name },
  );
  const bring = () =>
    confirmThen(deed, warning, async () => {
      const problem = await changePlayer({ type: "bring_progress", profile: id }, "/progress");
      if (problem) showDialog(deed, html`<p class="problem">${problem}</p>`);
    });
  return html`<section class="panel row">
    ${animal(face)}<b class="grow">${_("Did you play here before, as {name}?", { name })}</b>
    <button type="button" @click=${bring}>${deed}</button>
  </section>`;
}
