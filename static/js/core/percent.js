/**
 * Halves round up, as on the server. With `Math.round`, 100 * (29 / 200) would go down.
 * @param {number} part @param {number} whole
 */
export const percent = (part, whole) => Math.floor((200 * part + whole) / (2 * whole));
