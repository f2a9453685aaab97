import { byId } from "./dom.js";
import { startMenu } from "./menu.js";
import { startRouter } from "./router.js";
import { later } from "./stage.js";
import { showHelp } from "./table/help.js";

byId("help").addEventListener("click", showHelp);
byId("settings").addEventListener("click", async () => (await later(import("./settings.js"))).showSettings());
startMenu();
startRouter();
