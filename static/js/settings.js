import { becomeNewPlayer } from "./confirm.js";
import { showDialog } from "./dialog.js";
import { html } from "./dom.js";
import { choice, toggle } from "./fields.js";
import { recall, remember, rememberCookie } from "./preferences.js";
import { sound } from "./sound.js";
import { styles } from "./stage.js";
import { themeChoice } from "./theme.js";
import { _ } from "./text.js";

await styles("forms");

/** @param {string} name @param {string} value */
function set(name, value) {
  remember(name, value);
  if (name === "sound") sound("move");
  showSettings();
}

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
  showDialog(
    _("Settings"),
    html`${choice(_("Language"), languages, document.documentElement.lang.replace("-", "_"), speak)}
      ${themeChoice(showSettings)}
      <div class="switches">
        ${toggle(_("Sounds"), recall("sound") === "on", (on) => set("sound", on ? "on" : "off"))}
        ${toggle(_("Show the clock in practice"), recall("clock") !== "hidden", (on) => set("clock", on ? "shown" : "hidden"))}
        ${toggle(_("Single-key shortcuts"), recall("keys") !== "off", (on) => set("keys", on ? "on" : "off"))}
      </div>
      <div class="row">
        <button type="button" @click=${() => becomeNewPlayer("/")}>${_("New player")}</button>
        <span class="soft">${_("For a shared device.")}</span>
      </div>`,
  );
}
