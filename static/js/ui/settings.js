import { becomeNewPlayer } from "./confirm.js";
import { showDialog } from "./dialog.js";
import { html } from "./dom.js";
import { choice, toggle } from "./fields.js";
import { recall, remember, rememberCookie } from "./preferences.js";
import { sound } from "./sound.js";
import { _ } from "./text.js";
import { themeChoice } from "./theme.js";

/** @param {string} name @param {string} on @param {string} off @returns {(isOn: boolean) => void} */
const setter = (name, on, off) => (isOn) => {
  remember(name, isOn ? on : off);
  if (name === "sound") sound("move");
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
    _("Settings"),
    html`${choice(_("Language"), languages, document.documentElement.lang.replace("-", "_"), speak)}
      ${themeChoice(showSettings)}
      <div class="switches">
        ${toggle(_("Sounds"), recall("sound") === "on", setter("sound", "on", "off"))}
        ${toggle(_("Show the clock in practice"), recall("clock") !== "hidden", setClock)}
        ${toggle(_("Single-key shortcuts"), recall("keys") !== "off", setter("keys", "on", "off"))}
      </div>
      <div class="row">
        <button type="button" @click=${() => becomeNewPlayer("/")}>${_("New player")}</button>
        <span class="soft">${_("For a shared device.")}</span>
      </div>`,
  );
}
