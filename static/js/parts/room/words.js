// A room's numbers in words.
/** @import { RoomView } from "../../net/protocol.js" */
import { _, ngettext } from "../../ui/text.js";

/** @param {string} code */
export const spaced = (code) => `${code.slice(0, 3)} ${code.slice(3)}`;

/** @param {number} n */
export const points = (n) => ngettext("{n} point", "{n} points", n);

/** @param {RoomView} room */
export const roundOf = ({ round, rounds }) => _("Round {n} of {total}", { n: round, total: rounds });
