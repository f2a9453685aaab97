// Ways to get better.
/** @import { Facts } from "../../net/protocol.js" */
import { carrying } from "../../parts/setup/choose.js";
import { fan } from "../../parts/stage/pictures.js";
import { showTiles } from "../../parts/stage/tiles.js";
import { showHelp } from "../../table/help.js";
import { _, ngettext } from "../../ui/text.js";

/** @param {number} missed */
const review = (missed) => ({
  goes: "/?review=1",
  picture: fan([null, 7, 7], "restart"),
  title: _("Missed hands"),
  about: _("Another go at the ones that got away."),
  fact: ngettext("{n} hand to try again", "{n} hands to try again", missed),
});

/** @param {Facts | null} facts */
const tiles = (facts) => [
  {
    goes: () => showHelp([]),
    picture: fan([4, 6], "help"),
    title: _("How to play"),
    about: _("One hand, worked through."),
  },
  {
    goes: carrying("/solve"),
    picture: fan([3, 3, 8, 8], "search"),
    title: _("Solver"),
    about: _("Every way to do any hand, step by step."),
  },
  ...(facts?.missed ? [review(facts.missed)] : []),
];

/** @param {AbortSignal} signal */
export const open = (signal) => showTiles(_("Learn"), tiles, signal);
