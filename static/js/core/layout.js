// Where the cards go on a board of a given size.

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ width: number, height: number, centre: Point, places: Point[] }} Layout */

const ASPECT = 1.4;
const MARGIN = 14; // room for a lifted card and the corner targets

/**
 * The rows that give the largest cards.
 * @param {number} count @param {number} across @param {number} height
 * @param {number} above kept clear of cards
 */
export function layOut(count, across, height, above = 0) {
  const down = height - above;
  // In card widths. Five cards close ranks on a wide screen, to stay tall enough for a wall.
  const gap = count > 4 && across > 900 ? 0.04 : 0.16;
  /** @param {number} rows */
  const widthIn = (rows) => {
    const columns = Math.ceil(count / rows);
    return Math.min(
      (across - 2 * MARGIN) / (columns + gap * (columns - 1)),
      (down - 2 * MARGIN) / (rows * ASPECT + gap * (rows - 1)),
    );
  };
  const rows = widthIn(2) > widthIn(1) ? 2 : 1;
  const width = Math.max(44, Math.floor(Math.min(widthIn(rows), Math.max(across, down) / 2.5)));
  const columns = Math.ceil(count / rows);
  const centre = { x: across / 2, y: above + down / 2 };
  const places = Array.from({ length: count }, (_unused, place) => {
    const row = Math.floor(place / columns);
    const inRow = Math.min(columns, count - row * columns);
    return {
      x: Math.round(centre.x + ((place % columns) - (inRow - 1) / 2) * width * (1 + gap)),
      y: Math.round(centre.y + (row - (rows - 1) / 2) * width * (ASPECT + gap)),
    };
  });
  return { width, height: width * ASPECT, centre, places };
}
