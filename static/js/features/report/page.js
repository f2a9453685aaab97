// A teacher's printable document: its button, and its dates in her own time zone.
import { blankWhenTeacherLeaves } from "./blanking.js";

blankWhenTeacherLeaves(/** @type {HTMLElement} */ (document.getElementById("paper")));

document.getElementById("print")?.addEventListener("click", () => print());

for (const time of document.querySelectorAll("time")) {
  time.textContent = new Date(time.dateTime).toLocaleString(document.documentElement.lang, {
    dateStyle: "long",
    timeStyle: "short",
  });
}
