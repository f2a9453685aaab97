import { announce, closest } from "./dom.js";
import { _ } from "./text.js";

/** Copy text, and say so on the button that was pressed. @param {string} text @param {Event} [event] */
export async function copy(text, event) {
  const button = event && closest(event, "button");
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Over plain http browsers withhold the clipboard API, but still copy a selection.
    const field = Object.assign(document.createElement("textarea"), {
      value: text,
      className: "unseen",
      readOnly: true,
    });
    (button ?? document.body.lastElementChild)?.after(field);
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    button?.focus();
    if (!copied) return void prompt(_("Copy this:"), text);
  }
  announce(_("Copied"));
  button?.setAttribute("data-done", _("Copied"));
  setTimeout(() => button?.removeAttribute("data-done"), 1500);
}
