// What the packs are called.
/** @import { PackName } from "../net/protocol.js" */
import { _ } from "./text.js";

/** @param {PackName | null} name null for custom rules */
export function packName(name) {
  if (!name) return _("Custom");
  return {
    "make-10": _("Make 10"),
    "to-20": _("Up to 20"),
    tables: _("Times tables"),
    classic: _("Classic"),
    full: _("Full deck"),
    fractions: _("Fractions"),
    decimals: _("Decimals"),
    negatives: _("Negatives"),
    powers: _("Powers"),
    letters: _("Letters"),
    big: _("Big numbers"),
  }[name];
}
