// The ways to play.
/** @import { Facts } from "../../net/protocol.js" */
import { dailyFan, dailyWords } from "../../parts/daily.js";
import { carrying } from "../../parts/setup/choose.js";
import { fan, huddle } from "../../parts/stage/pictures.js";
import { showTiles } from "../../parts/stage/tiles.js";
import { _, ngettext } from "../../ui/text.js";
import { waitingGames } from "./waiting.js";

/** @param {Facts} facts */
function dailyFact({ daily, daily_solved: solved, streak }) {
  const words = dailyWords();
  if (daily !== "done") return words[daily];
  const days = streak ? ` · ${ngettext("{n} day in a row", "{n} days in a row", streak)}` : "";
  return _("Today: {n} of {total}", { n: solved, total: words.total }) + days;
}

/** @param {Facts | null} facts */
const tiles = (facts) => [
  {
    goes: carrying("/"),
    picture: fan([1, 2, 3, 4]),
    title: _("Practice"),
    about: _("At your own pace, with hints."),
    fact:
      facts &&
      (facts.solved
        ? ngettext("{n} hand solved", "{n} hands solved", facts.solved)
        : _("Your first hand is waiting")),
  },
  {
    goes: "/versus",
    picture: huddle(["lynx", "koala"], "trophy"),
    title: _("Duel"),
    about: _("Race the computer or a friend, hand by hand."),
    fact: facts && (facts.beaten ? _("Beaten: {n} of 6", { n: facts.beaten }) : _("Six rivals are waiting")),
  },
  {
    goes: "/sprint",
    picture: fan([null, null, 3, 8], "bolt"),
    title: _("Sprint"),
    about: _("As many as you can, against the clock."),
    fact: facts && (facts.best_sprint ? _("Best: {n}", { n: facts.best_sprint }) : _("Set your first score")),
  },
  {
    goes: "/daily",
    picture: dailyFan(),
    title: dailyWords().name,
    about: dailyWords().about,
    fact: facts && dailyFact(facts),
  },
];

/** @param {AbortSignal} signal */
export const open = (signal) => showTiles(_("Play"), tiles, signal, waitingGames);
