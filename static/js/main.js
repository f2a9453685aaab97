// Starts the game page, and offers the table and its link to any other script on it.
import { handOverOldSetup } from "./parts/setup/own.js";
import { startRouter } from "./router.js";
import { settleCardKeys } from "./table/keys.js";
import { byId, closest } from "./ui/dom.js";
import { startMenu } from "./ui/menu.js";
import { followOtherTabs } from "./ui/other-tabs.js";
import { startSoundSwitch } from "./ui/sound.js";
import { ifLoaded, whenLoaded } from "./ui/when-loaded.js";

export { Link } from "./net/link.js";
export { Table } from "./table/table.js";

/** @param {Event} event */
async function useMenu(event) {
  const other = closest(event, "[data-switch]")?.dataset.switch;
  if (other) (await whenLoaded(import("./parts/people/switching.js"))).switchTo(other);
  else if (closest(event, "#settings")) (await whenLoaded(import("./parts/settings.js"))).openSettings();
}

byId("menu").addEventListener("click", useMenu);
settleCardKeys();
followOtherTabs();
startSoundSwitch();
startMenu();
handOverOldSetup();
startRouter();
// A laptop's address can change, and by then it is too late to fetch anything.
if (/^http:..(?!127)[\d.:]+$/.test(location.origin))
  setTimeout(async () => (await ifLoaded(import("./parts/moved.js"))).followTheServer(), 2000);
