// A teacher's printable document: its button, and its dates in her own time zone.
import { recall, remember } from "../../ui/preferences.js";
import { blankWhenTeacherLeaves } from "./blanking.js";

blankWhenTeacherLeaves(/** @type {HTMLElement} */ (document.getElementById("paper")));

document.getElementById("print")?.addEventListener("click", () => print());

// The class's page says so when its cards bear an address that this computer no longer has.
addEventListener("beforeprint", () => {
  const cards = /** @type {HTMLElement | null} */ (document.querySelector(".sign-ins[data-url]"))?.dataset;
  const name = `cards-${cards?.class}`;
  if (cards?.url && ("all" in cards || !recall(name))) remember(name, cards.url);
});

for (const time of document.querySelectorAll("time")) {
  time.textContent = new Date(time.dateTime).toLocaleString(document.documentElement.lang, {
    dateStyle: "long",
    timeStyle: "short",
  });
}
