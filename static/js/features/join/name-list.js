// In a class's room, a pupil with no card taps their own name. A name that is taken keeps its place.
/** @import { ClassName, RoomView } from "../../net/protocol.js" */
import { animal } from "../../ui/animal.js";
import { confirmThen } from "../../ui/confirm.js";
import { html, nothing } from "../../ui/dom.js";
import { _ } from "../../ui/text.js";

/**
 * @param {ClassName[]} pupils @param {(pupil: number) => void} choose
 * @param {(pupil: ClassName) => void} [chooseTaken] without it, a taken name does nothing
 */
export const pupilButtons = (pupils, choose, chooseTaken) =>
  pupils.map((pupil) => {
    const { number, name, face, is_taken: isTaken } = pupil;
    return html`<button
      type="button"
      class=${isTaken ? "taken" : nothing}
      aria-label=${isTaken ? _("{name}, taken", { name }) : nothing}
      aria-disabled=${isTaken && !chooseTaken}
      @click=${() => (isTaken ? chooseTaken?.(pupil) : choose(number))}
    >
      ${animal(face)}<bdi translate="no">${name}</bdi>
    </button>`;
  });

/** @param {ClassName[]} pupils @param {(pupil: number | null) => void} claim @param {unknown} remark */
export function nameList(pupils, claim, remark) {
  /** @param {ClassName} pupil */
  const askFor = (pupil) =>
    confirmThen(
      _("Yes, that is me"),
      _("Another device has this name. If it is yours, your teacher can move it here."),
      () => claim(pupil.number),
      { title: _("Is this you?"), whose: pupil },
    );
  return html`<section class="stage">
    <h2 class="title">${pupils.length ? _("Tap your name") : _("This class has no pupils yet.")}</h2>
    ${remark}
    <div class="names name-list">${pupilButtons(pupils, claim, askFor)}</div>
    <p class="soft">${_("Your teacher can see your play.")}</p>
    <button type="button" @click=${() => claim(null)}>${_("I am not on the list")}</button>
  </section>`;
}

/** For a device that lost its place without asking to. @param {RoomView} room @param {RoomView} before */
export function whyBackAtNames(room, before) {
  if (before.waiting_as) return _("Your teacher said no. Is your name another one?");
  const isNextGame = before.phase === "over" && room.phase !== "over";
  return isNextGame
    ? null
    : _("This device is no longer playing as {name}.", { name: before.me?.name ?? "" });
}
