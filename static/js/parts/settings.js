// What opens from the player's own face.
import { keysByValueSwitch } from "../table/help.js";
import { ownAnimal } from "../ui/animal.js";
import { becomeNewPlayer } from "../ui/confirm.js";
import { showDialog } from "../ui/dialog.js";
import { html, icon } from "../ui/dom.js";
import { choice, toggle } from "../ui/fields.js";
import { recall, remember, rememberCookie } from "../ui/preferences.js";
import { _ } from "../ui/text.js";
import { themeChoice } from "../ui/theme.js";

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

export function showSettings() {
  const names = Object.entries(JSON.parse(document.body.dataset.languages ?? "{}"));
  /** @type {[string, unknown][]} */
  const languages = names.map(([code, name]) => [
    code,
    html`<span lang=${code.replace("_", "-")}>${name}</span>`,
  ]);
  const setClock = setter("clock", "shown", "hidden");
  showDialog(
    _("Progress and settings"),
    html`<div class="row own-face">
        ${ownAnimal()}
        <a class="button primary large grow" href="/progress">${icon("chart")}${_("Progress")}</a>
      </div>
      ${choice(_("Language"), languages, document.documentElement.lang.replace("-", "_"), speak)}
      ${themeChoice(showSettings)}
      <div class="switches">
        ${toggle(_("Show the clock in practice"), recall("clock") !== "hidden", setClock)}
        ${toggle(_("Single-key shortcuts"), recall("keys") !== "off", setter("keys", "on", "off"))}
        ${keysByValueSwitch(showSettings)}
      </div>
      <div class="row">
        <button type="button" @click=${() => becomeNewPlayer("/")}>${_("New player")}</button>
        <span class="soft">${_("For a shared device.")}</span>
      </div>`,
  );
}
