// Starts the game page, and offers the table and its link to any other script on it.
import { startRouter } from "./router.js";
import { byId } from "./ui/dom.js";
import { startMenu } from "./ui/menu.js";
import { followOtherTabs } from "./ui/other-tabs.js";
import { startSoundSwitch } from "./ui/sound.js";
import { whenLoaded } from "./ui/when-loaded.js";

export { Link } from "./net/link.js";
export { Table } from "./table/table.js";

async function openSettings() {
  const { showSettings } = await whenLoaded(import("./parts/settings.js"));
  showSettings();
}

byId("settings").addEventListener("click", openSettings);
followOtherTabs();
startSoundSwitch();
startMenu();
startRouter();
