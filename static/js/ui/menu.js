// On small screens the header's links fold into a menu.
import { byId, closest } from "./dom.js";

const button = byId("menu-button");
const isOpen = () => button.getAttribute("aria-expanded") === "true";

/** @param {boolean} open */
const show = (open) => button.setAttribute("aria-expanded", String(open));

export function startMenu() {
  addEventListener("click", (event) => show(Boolean(closest(event, "#menu-button")) && !isOpen()));
  addEventListener("pointerdown", (event) => closest(event, ".top") ?? show(false));
  addEventListener("focusin", (event) => closest(event, ".top") ?? show(false));
  addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !isOpen()) return;
    show(false);
    button.focus();
  });
  // A dialog gives the focus back to its opener, which a folded menu hides.
  byId("menu").addEventListener("click", () => isOpen() && button.focus(), { capture: true });
}
