// A rival's face in any mood: eyes, brows, mouth and paws, laid over its head.
/** @import { Face } from "../../net/protocol.js" */
/** @import { Head } from "./rival-heads.js" */
/** @import { Mood } from "./rival-mood.js" */
import { html, nothing, svg } from "../../ui/dom.js";
import { HEADS, INK, mirrored, OUTFITS } from "./rival-heads.js";

/** @typedef {[x: number, y: number]} Point */
/**
 * @typedef {object} Expression
 * @property {(Point | string)[]} eyes where each looks, or the line of a shut one
 * @property {Point[]} brows how far each is raised, and by how many degrees its inner end
 * @property {string} mouth @property {number} gape how wide a beak opens; with 0 a mouth is only a line
 * @property {Point[]} paws @property {unknown} [beside]
 */

const HAPPY = "m-3.2 1q3.2-5 6.4 0";
/** @param {number} x @param {number} y @param {number} size */
const sparkle = (x, y, size) =>
  svg`<path transform="translate(${x} ${y}) scale(${size})" d="M0-4Q.6-.6 4 0 .6.6 0 4-.6.6-4 0-.6-.6 0-4z"
    fill="#ffc233" />`;

/** @type {Record<Mood, Expression>} */
const EXPRESSIONS = {
  greets: {
    eyes: [
      [0, 0],
      [0, 0],
    ],
    brows: [
      [1, 6],
      [1, 6],
    ],
    mouth: "m-4.5 0q4.5 5 9 0",
    gape: 0,
    paws: [[55, 44]],
  },
  thinks: {
    eyes: [
      [0.8, -0.9],
      [0.8, -0.9],
    ],
    brows: [
      [0, -8],
      [2, 8],
    ],
    mouth: "m-2 1.8 5.5-1.2",
    gape: 0,
    paws: [[39, 54]],
    beside: svg`<g class="dots" fill="#fff" stroke=${INK} stroke-width=".5"><circle cx="53" cy="14" r="1.4" />
      <circle cx="56.5" cy="10" r="2" /><circle cx="60" cy="4.5" r="3" /></g>`,
  },
  starts: {
    eyes: [
      [-0.3, 1],
      [-0.3, 1],
    ],
    brows: [
      [0, -16],
      [0, -16],
    ],
    mouth: "m-4 .5 8.5-1q-1 5-5 4.5-3-.5-3.5-3.5z",
    gape: 1.5,
    paws: [
      [15, 56],
      [49, 56],
    ],
    beside: svg`<g class="held"><rect x="7" y="44" width="9" height="13" rx="1.5"
      transform="rotate(-14 12 56)" /><rect x="48" y="44" width="9" height="13" rx="1.5"
      transform="rotate(14 52 56)" /></g>`,
  },
  stumbles: {
    eyes: ["m-2.5-2.5 5 2.5-5 2.5", "m2.5-2.5-5 2.5 5 2.5"],
    brows: [
      [1, 20],
      [1, 20],
    ],
    mouth: "m-2.5 2a2.5 2.8 0 1 0 5 0 2.5 2.8 0 1 0-5 0z",
    gape: 3,
    paws: [
      [14, 44],
      [50, 44],
    ],
    beside: svg`<path class="drop" d="M57 5q5 7 3 9.5t-6 0 3-9.5z" fill="#7cc8f5" stroke="#fff"
      stroke-width=".7" />`,
  },
  stumped: {
    eyes: [
      [-0.9, -0.4],
      [-0.9, -0.4],
    ],
    brows: [
      [1.5, 20],
      [0.5, 16],
    ],
    mouth: "m-4.5 2q1.5-2 3 0t3 0 3 0",
    gape: 0,
    paws: [
      [7, 48],
      [57, 48],
    ],
    beside: svg`<path class="line" d="M55 5c0-5 7-4 7 0 0 3-3.5 2.5-3.5 6m0 3.5v.1" stroke="#ffc233"
      stroke-width="2.2" />`,
  },
  cheers: {
    eyes: [HAPPY, HAPPY],
    brows: [
      [1.5, 6],
      [1.5, 6],
    ],
    mouth: "m-6-1h12q0 8-6 8t-6-8z",
    gape: 5,
    paws: [
      [5, 38],
      [59, 38],
    ],
    beside: svg`<g class="sparkles">${sparkle(5, 8, 1.2)}${sparkle(59, 6, 1.4)}${sparkle(61, 56, 0.8)}</g>`,
  },
  claps: {
    eyes: [[0, 0], HAPPY],
    brows: [
      [2, 10],
      [1, 10],
    ],
    mouth: "m-4.5 0h9q-1 4.5-4.5 4.5t-4.5-4.5z",
    gape: 2.5,
    paws: [
      [27, 58],
      [37, 58],
    ],
    beside: svg`<path class="line" d="m19 57-4-1m4 5-4 2m30-6 4-1m-4 5 4 2" stroke="#ffc233"
      stroke-width="1.5" />`,
  },
};

/** @param {Head} head @param {Expression} expression @param {number} side */
function eye({ eye: [x, y, radius], lids = INK }, { eyes, brows }, side) {
  const look = eyes[side];
  const [raised, tilt] = brows[side];
  const ball =
    typeof look === "string"
      ? svg`<path class="line" d="M0 0${look}" stroke=${lids} stroke-width="1.8" />`
      : svg`<g class="open"><circle r=${radius} fill="#fff" />
          <g transform="scale(${radius / 3}) translate(${look.join(" ")})">
            <circle r="1.9" fill=${INK} /><circle cx=".6" cy="-.7" r=".6" fill="#fff" />
          </g></g>`;
  const brow = `translate(0 ${-radius - 1.6 - raised * 0.7}) rotate(${side ? tilt : -tilt})`;
  return svg`<g transform="translate(${side ? 64 - x : x} ${y})">${ball}
    <path class="line" transform=${brow} d="M-2.8 0q2.8-1.2 5.6 0" stroke=${lids} stroke-width="1.3" /></g>`;
}

/** @param {Head} head @param {Expression} expression */
function mouthOf({ mouth: y, beak }, { mouth, gape }) {
  if (!beak)
    return svg`<path class="line" d="M32 ${y}${mouth}" fill=${gape ? "#a5323f" : "none"} stroke=${INK}
      stroke-width="1.4" />`;
  return svg`<path d="M28 ${y}h8q0 ${3 + gape}-4 ${4 + gape}-4-1-4-${4 + gape}z"
    fill=${gape ? "#a5323f" : "none"} stroke=${gape ? beak : "none"} stroke-width="1.3" />
    <path d="M27.5 ${y}q4.5-5 9 0l-4.5 ${gape ? 2.5 : 6}z" fill=${beak} />`;
}

/** @param {number} rival @param {Face} face @param {Mood} mood */
export function rivalFace(rival, face, mood) {
  const [head, expression] = [HEADS[face], EXPRESSIONS[mood]];
  const paws = expression.paws.map(
    ([x, y]) =>
      svg`<ellipse cx=${x} cy=${y} rx="4.4" ry="5" fill=${head.paw} stroke=${INK} stroke-width=".6" />`,
  );
  const cheeks = mirrored(svg`<ellipse cx="18.5" cy="40.5" rx="3" ry="2" fill="#f4777f" opacity=".55" />`);
  return html`<svg class="rival-face" viewBox="0 0 64 64" data-mood=${mood} aria-hidden="true">
    <circle cx="32" cy="32" r="32" fill=${head.disc} />
    <g class="head">
      ${head.drawing}${OUTFITS[rival]}${["greets", "cheers", "claps"].includes(mood) ? cheeks : nothing}
      ${eye(head, expression, 0)}${eye(head, expression, 1)}${mouthOf(head, expression)}
    </g>
    ${expression.beside ?? nothing}
    <g class="paws">${paws}</g>
  </svg>`;
}
