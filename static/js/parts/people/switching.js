// Changing who plays on this device.
/** @import { Face, Message, Someone } from "../../net/protocol.js" */
import { askOnce } from "../../net/ask-once.js";
import { animal } from "../../ui/animal.js";
import { showDialog } from "../../ui/dialog.js";
import { html, icon, inputById, nothing } from "../../ui/dom.js";
import { tellOtherTabs } from "../../ui/other-tabs.js";
import { remember } from "../../ui/preferences.js";
import { _ } from "../../ui/text.js";
import { facePicker } from "./face-picker.js";
import { beforeLeavingProfile } from "./teachers-key.js";

/** Every tab loads again, as whoever is active now. @param {string} [address] for this one */
export function startAfresh(address) {
  tellOtherTabs();
  if (address) history.replaceState(null, "", address);
  location.reload();
}

/** @param {Message} change @param {string} [address] @returns {Promise<string | undefined>} why not */
export async function changePlayer(change, address) {
  const reply = await askOnce(change);
  if (reply.type === "error") return reply.message;
  startAfresh(address);
  return undefined;
}

/** @param {string} profile */
export function switchTo(profile) {
  beforeLeavingProfile(async () => {
    const problem = await changePlayer({ type: "switch_profile", profile });
    if (problem) showDialog(_("Who is playing?"), html`<p class="problem">${problem}</p>`);
  });
}

/** @param {Face | null} face @param {string} [problem] */
function showNewPlayer(face, problem) {
  let isSent = false;
  /** @param {Event} event */
  const submit = async (event) => {
    event.preventDefault();
    if (isSent) return;
    isSent = true;
    const name = inputById("new-name").value.trim() || null;
    for (const seen of ["taught", "shown-drag"]) remember(seen, "");
    const address = location.pathname.startsWith("/join/") ? undefined : "/";
    const refusal = await changePlayer({ type: "add_profile", name, face }, address);
    if (refusal) showNewPlayer(face, refusal);
  };
  showDialog(
    _("New player"),
    html`<form class="stack" @submit=${submit}>
      <label>${_("Nickname, if you like")}<input id="new-name" maxlength="24" autocomplete="off" /></label>
      ${facePicker(face, (chosen) => showNewPlayer(chosen))}
      ${problem ? html`<p class="problem" role="alert">${problem}</p>` : nothing}
      <p class="soft">${_("Everyone else on this device keeps their progress.")}</p>
      <button class="primary large">${_("Start")}</button>
    </form>`,
  );
}

/** The device's other players, each one tap away. @param {Someone[]} others */
export function playerButtons(others) {
  const buttons = others.map(
    ({ id, name, face }) =>
      html`<button type="button" @click=${() => switchTo(id)}>
        ${animal(face)}<bdi translate="no">${name}</bdi>
      </button>`,
  );
  return html`<fieldset>
    <legend>${_("Somebody else?")}</legend>
    <div class="choices players">
      ${buttons}
      <a class="button" href="/me">${icon("key")}${_("I have a card")}</a>
      <button type="button" @click=${() => beforeLeavingProfile(() => showNewPlayer(null))}>
        ${icon("plus")}${_("New player")}
      </button>
    </div>
  </fieldset>`;
}
