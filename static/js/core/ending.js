/** @import { Attempt } from "../net/protocol.js" */

/** A right answer that had been played out for her does not count. @param {Attempt} attempt */
export const isSolved = ({ ending }) => ending === "unaided" || ending === "helped";
