// Who sits on each side of one screen, and who has a head start.
/** @import { Setup, Someone } from "../../net/protocol.js" */
import { address } from "../../core/setup.js";
import { askOnce } from "../../net/ask-once.js";
import { animal } from "../../ui/animal.js";
import { showDialog } from "../../ui/dialog.js";
import { html, nothing } from "../../ui/dom.js";
import { choice, toggle } from "../../ui/fields.js";
import { _ } from "../../ui/text.js";

const GUEST = "";
const HEAD_STARTS = [0, 5, 10, 20, 40];

/** @param {Setup} setup */
export async function showSideSetup(setup) {
  const reply = await askOnce({ type: "profiles" });
  const people = reply.type === "profiles" ? reply.profiles : [];
  const sides = [people[0]?.id ?? GUEST, GUEST];
  const options = { seconds: 0, helped: 0, isFacing: matchMedia("(orientation: portrait)").matches };
  /** @param {Partial<typeof options>} changes */
  const set = (changes) => {
    Object.assign(options, changes);
    draw();
  };

  /** @param {number} side */
  const nameOf = (side) => (side ? _("Player 2") : _("Player 1"));

  /** @param {number} side */
  function seat(side) {
    /** @param {Someone} person @returns {[string, unknown]} */
    const option = ({ id, name, face }) => [id, html`${animal(face)}<bdi translate="no">${name}</bdi>`];
    return choice(nameOf(side), [...people.map(option), [GUEST, _("Guest")]], sides[side], (id) => {
      if (id === sides[1 - side]) sides[1 - side] = sides[side];
      sides[side] = id;
      draw();
    });
  }

  function draw() {
    const { seconds, helped, isFacing } = options;
    const waits = helped ? [seconds, 0] : [0, seconds];
    const chosen = { sides: `${sides}`, waits: `${waits}`, ...(isFacing && { facing: "1" }) };
    /** @type {[number, string][]} */
    const lengths = HEAD_STARTS.map((n) => [n, n ? _("{n} s", { n }) : _("None")]);
    /** @type {[number, string][]} */
    const whose = [0, 1].map((side) => [side, nameOf(side)]);
    const caveat = html`<p class="soft">
      ${_("The other player can see the cards too, but must wait to move.")}
    </p>`;
    showDialog(
      _("Two on this screen"),
      html`<div class="stack sides">${seat(0)}${seat(1)}</div>
        ${choice(_("A head start on each hand"), lengths, seconds, (n) => set({ seconds: n }))}
        ${seconds ? choice(_("Who gets it"), whose, helped, (side) => set({ helped: side })) : nothing}
        ${seconds ? caveat : nothing}
        ${toggle(_("We sit opposite each other"), isFacing, (on) => set({ isFacing: on }))}
        <a class="button primary large" href=${address("/versus", setup, chosen)}>${_("Start")}</a>`,
    );
  }

  draw();
}
