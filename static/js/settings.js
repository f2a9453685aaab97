import { becomeNewPlayer } from "./confirm.js";
import { showDialog } from "./dialog.js";
import { html } from "./dom.js";
import { toggle } from "./fields.js";
import { recall, remember } from "./preferences.js";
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

export function showSettings() {
  showDialog(
    _("Settings"),
    html`${themeChoice(showSettings)}
      <div class="switches">
        ${toggle(_("Sounds"), recall("sound") === "on", (on) => set("sound", on ? "on" : "off"))}
        ${toggle(_("Show the clock in practice"), recall("clock") !== "hidden", (on) => set("clock", on ? "shown" : "hidden"))}
      </div>
      <div class="row">
        <button type="button" @click=${() => becomeNewPlayer("/")}>${_("New player")}</button>
        <span class="soft">${_("For a shared device.")}</span>
      </div>`,
  );
}
