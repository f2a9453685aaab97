// What a dragged card points at: another card, and the operator on one of its corners.
/** @import { Op } from "../net/protocol.js" */
/** @import { Layout, Point } from "./layout.js" */

/** @type {[Op, number, number][]} */
const CORNERS = [
  ["+", -1, -1],
  ["-", 1, -1],
  ["*", -1, 1],
  ["/", 1, 1],
];

/** The corner targets' size, and how far they lie from their card's centre. @param {Layout} layout */
export function cornerTargets({ width, height }) {
  const size = Math.max(48, width * 0.4);
  return { size, reach: { x: width / 2 - size * 0.24, y: height / 2 - size * 0.24 } };
}

/**
 * @param {Point} point @param {Layout} layout
 * @param {{ others: number[], operators: string, target: number | null }} choices with the last target
 * @returns {{ target: number | null, op: Op | null }}
 */
export function aimAt(point, layout, { others, operators, target: last }) {
  const { size, reach } = cornerTargets(layout);
  /** @param {number} place */
  const offset = (place) => ({ x: point.x - layout.places[place].x, y: point.y - layout.places[place].y });
  /** @param {number} place */
  const cornerOf = (place) => {
    const { x, y } = offset(place);
    const corner = CORNERS.find(
      ([op, sideX, sideY]) =>
        operators.includes(op) && Math.hypot(x - sideX * reach.x, y - sideY * reach.y) <= size * 0.58,
    );
    return corner?.[0] ?? null;
  };
  /** @param {number} place */
  const isOver = (place) => {
    const { x, y } = offset(place);
    return Math.abs(x) <= layout.width / 2 && Math.abs(y) <= layout.height / 2;
  };
  // Corner targets overhang their card, and keep it aimed at while the pointer is on them.
  const target = others.find((place) => place === last && cornerOf(place)) ?? others.find(isOver) ?? null;
  return { target, op: target === null ? null : cornerOf(target) };
}
