import { startMenu } from "./menu.js";
import { open } from "./views/practice.js";

startMenu();
open(new AbortController().signal);
