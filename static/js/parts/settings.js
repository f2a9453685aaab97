// What opens from the player's own face.
/** @import { Someone } from "../net/protocol.js" */
import { askOnce } from "../net/ask-once.js";
import { keysByValueSwitch } from "../table/help.js";
import { ownAnimal } from "../ui/animal.js";
import { onDialogClosed, showDialog } from "../ui/dialog.js";
import { html, icon, nothing } from "../ui/dom.js";
import { choice, toggle } from "../ui/fields.js";
import { recall, remember, rememberCookie } from "../ui/preferences.js";
import { _ } from "../ui/text.js";
import { themeChoice } from "../ui/theme.js";
import { playerButtons } from "./people/switching.js";

/** The device's other players: as the page came with them, until the server has said more. */
let others = /** @type {Someone[]} */ (JSON.parse(document.body.dataset.others ?? "[]"));

/** @param {string} name @param {string} on @param {string} off @returns {(isOn: boolean) => void} */
const setter = (name, on, off) => (isOn) => {
  remember(name, isOn ? on : off);
  showSettings();
};

/** @param {string} language */
function speak(language) {
  rememberCookie("language", language);
  location.reload();
}

export async function openSettings() {
  const closed = new AbortController();
  showSettings();
  onDialogClosed(() => closed.abort());
  const reply = await askOnce({ type: "profiles" }, closed.signal);
  if (reply.type === "profiles") others = reply.profiles.slice(1);
  if (document.getElementById("own-links")) showSettings();
}

function showSettings() {
  const names = Object.entries(JSON.parse(document.body.dataset.languages ?? "{}"));
  /** @type {[string, unknown][]} */
  const languages = names.map(([code, name]) => [
    code,
    html`<span lang=${code.replace("_", "-")}>${name}</span>`,
  ]);
  const setClock = setter("clock", "shown", "hidden");
  const notice = document.body.dataset.className
    ? html`<p class="soft">${_("Your teacher can see your play.")}</p>`
    : nothing;
  showDialog(
    document.body.dataset.name ?? "",
    html`<div id="own-links" class="row own-face">
        ${ownAnimal()}
        <a class="button primary large grow" href="/progress">${icon("chart")}${_("Progress")}</a>
        <a class="button grow" href="/me?own">${icon("key")}${_("Name, face and key")}</a>
      </div>
      ${notice} ${playerButtons(others)}
      ${choice(_("Language"), languages, document.documentElement.lang.replace("-", "_"), speak)}
      ${themeChoice(showSettings)}
      <div class="switches">
        ${toggle(_("Show the clock in practice"), recall("clock") !== "hidden", setClock)}
        ${toggle(_("Single-key shortcuts"), recall("keys") !== "off", setter("keys", "on", "off"))}
        ${keysByValueSwitch(showSettings)}
      </div>`,
  );
}
