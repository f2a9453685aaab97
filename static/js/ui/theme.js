// The theme is in a cookie, so that the server can send the page already dressed.
import { choice } from "./fields.js";
import { recallCookie, rememberCookie } from "./preferences.js";
import { _ } from "./text.js";

/** @param {string} chosen empty follows the system */
function dress(chosen) {
  rememberCookie("theme", chosen);
  for (const sheet of document.querySelectorAll("link")) {
    const { theme, wish } = sheet.dataset;
    if (wish) sheet.media = !chosen ? wish : chosen === theme ? "all" : "not all";
  }
}

/** @param {() => void} changed */
export function themeChoice(changed) {
  /** @type {[string, string][]} */
  const themes = [
    ["", _("Automatic")],
    ["light", _("Light")],
    ["dark", _("Dark")],
    ["contrast", _("High contrast")],
  ];
  return choice(_("Theme"), themes, recallCookie("theme"), (theme) => {
    dress(theme);
    changed();
  });
}
