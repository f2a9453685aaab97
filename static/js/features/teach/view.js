// The ways to play with a class.
/** @import { Facts } from "../../net/protocol.js" */
import { backupLine } from "../../parts/backup-line.js";
import { fan, huddle } from "../../parts/stage/pictures.js";
import { showTiles } from "../../parts/stage/tiles.js";
import { packName } from "../../ui/packs.js";
import { recall } from "../../ui/preferences.js";
import { _, ngettext } from "../../ui/text.js";

/** @param {Facts} facts */
function classFact({ classes, expiring }) {
  if (expiring)
    return ngettext(
      "{n} unused class will soon be deleted",
      "{n} unused classes will soon be deleted",
      expiring,
    );
  return classes ? ngettext("{n} class", "{n} classes", classes) : _("Paste a register to begin");
}

/**
 * Where her classes share a pack that is not the standard game, a tile leads to it.
 * @param {string} path @param {Facts | null} facts
 */
function inClassPack(path, facts) {
  const pack = facts?.class_pack;
  if (!pack || pack === "full") return {};
  return { goes: `${path}?pack=${pack}`, fact: _("Pack: {name}", { name: packName(pack) }) };
}

/**
 * It names the pack, or the full deck would be on offer until her classes came.
 * @param {Facts | null} facts
 */
function roomAddress(facts) {
  if (facts?.only_class) return `/class?class=${facts.only_class}&pack=${facts.class_pack}`;
  return (recall("class-setup") === null && inClassPack("/class", facts).goes) || "/class";
}

/** @param {Facts | null} facts */
const tiles = (facts) => [
  {
    goes: "/projector",
    picture: fan([2, 4, 6, 12], "screen"),
    title: _("Projector"),
    about: _("One screen and a clicker."),
    fact:
      facts &&
      (facts.lists ? ngettext("{n} saved list", "{n} saved lists", facts.lists) : _("Nothing to set up")),
    // It carries on with a pack or a list of her own.
    ...(recall("class-setup") === null && !facts?.lists ? inClassPack("/projector", facts) : {}),
  },
  {
    goes: roomAddress(facts),
    picture: huddle(["owl", "tiger", "koala"], "people"),
    title: _("Live room"),
    about: _("A device each, all on the same hand."),
    fact:
      facts &&
      (facts.rooms ? ngettext("{n} room kept", "{n} rooms kept", facts.rooms) : _("Up to 200 players")),
  },
  {
    goes: "/classes",
    picture: huddle(["panda", "zebra", "robin"], "chart"),
    title: _("Your classes"),
    about: _("The same children all term, with work and a record."),
    fact: facts && classFact(facts),
  },
  {
    goes: "/worksheet",
    picture: fan([9, 1, 5], "print"),
    title: _("Worksheets"),
    about: _("Sheets and cut-out cards, with answers."),
    fact: facts && _("Twelve hands to a page"),
    ...inClassPack("/worksheet", facts),
  },
];

/** @param {AbortSignal} signal */
export function open(signal) {
  const backup = backupLine(signal);
  showTiles(_("Teach"), tiles, signal, () => backup);
}
