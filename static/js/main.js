// Starts the game page, and offers the table and its link to any other script on it.
import { showMainHelp } from "./parts/main-table.js";
import { startRouter } from "./router.js";
import { byId } from "./ui/dom.js";
import { startMenu } from "./ui/menu.js";
import { followOtherTabs } from "./ui/other-tabs.js";
import { whenLoaded } from "./ui/when-loaded.js";

export { Link } from "./net/link.js";
export { Table } from "./table/table.js";

async function openSettings() {
  const { showSettings } = await whenLoaded(import("./ui/settings.js"));
  showSettings();
}

byId("help").addEventListener("click", showMainHelp);
byId("settings").addEventListener("click", openSettings);
followOtherTabs();
startMenu();
startRouter();
