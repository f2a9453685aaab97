// The rivals' heads on a 64 × 64 grid, with no eyes or mouth, and what each rival wears.
import { svg } from "../../ui/dom.js";

export const INK = "#26222b";

/** @param {unknown} left */
export const mirrored = (left) => svg`${left}<g transform="matrix(-1 0 0 1 64 0)">${left}</g>`;

/**
 * @typedef {object} Head
 * @property {string} disc @property {string} paw @property {unknown} drawing
 * @property {[x: number, y: number, radius: number]} eye the left one
 * @property {number} mouth how far down it is
 * @property {string} [beak] its colour
 * @property {string} [lids] the colour of shut eyes and brows, on dark fur
 */

/** @param {string} colour @param {number} [y] */
const nose = (colour, y = 37.5) => svg`<path d="M28.5 ${y}h7q0 3.5-3.5 4-3.5-.5-3.5-4z" fill=${colour} />`;

/** @type {Record<string, Head>} */
export const HEADS = {
  koala: {
    disc: "#f9d3d9",
    paw: "#8d97a3",
    eye: [22.5, 33, 3.7],
    mouth: 45.5,
    drawing: svg`${mirrored(svg`<circle cx="12" cy="24" r="9.5" fill="#8d97a3" />
      <circle cx="12.5" cy="25" r="5.5" fill="#ece7e6" />`)}
      <ellipse cx="32" cy="35" rx="19" ry="18.5" fill="#a3adb8" />
      <ellipse cx="32" cy="36.5" rx="4.2" ry="5.8" fill=${INK} />`,
  },
  robin: {
    disc: "#c9e8d8",
    paw: "#6f4f36",
    eye: [24, 32.5, 4],
    mouth: 39.5,
    beak: "#4a3626",
    drawing: svg`<path class="line" d="M32 16q-1-5-5-6m5 6q1-5 5-5" stroke="#8a6547" stroke-width="2.5" />
      <circle cx="32" cy="35" r="20" fill="#8a6547" />
      <path d="M32 23c16-5 21 15 12 27q-12 9-24 0c-9-12-4-32 12-27z" fill="#ee6f35" />`,
  },
  squirrel: {
    disc: "#f6e7a8",
    paw: "#b8552a",
    eye: [23.5, 31.5, 4.1],
    mouth: 44,
    drawing: svg`${mirrored(svg`<path d="M15 28q-3-13 2-20 8 5 10 13z" fill="#b8552a" />
      <path d="M18 22q-1-5 0-8 4 3 5 7z" fill="#f3a9a0" />`)}
      <ellipse cx="32" cy="36" rx="19" ry="17.5" fill="#cf6a35" />
      ${mirrored(svg`<ellipse cx="26" cy="45" rx="9.5" ry="7.5" fill="#fbe8cd" />`)}${nose(INK)}`,
  },
  badger: {
    disc: "#f6dfa4",
    paw: "#55565e",
    eye: [23.5, 32.5, 3.6],
    mouth: 45.5,
    lids: "#fff",
    drawing: svg`${mirrored(svg`<circle cx="13.5" cy="23" r="5.5" fill="#fffaf0" />
      <circle cx="13.5" cy="23" r="3.5" fill=${INK} />`)}
      <ellipse cx="32" cy="35.5" rx="21" ry="18" fill="#8d909a" />
      <path d="M32 18c24 0 21 30 0 36-21-6-24-36 0-36z" fill="#fffaf0" />
      ${mirrored(svg`<path d="M19 21q5-3 9-2.5l.5 22q-14-2-9.5-19.5z" fill=${INK} />`)}${nose(INK, 39.5)}`,
  },
  lynx: {
    disc: "#cfe6b0",
    paw: "#c9a071",
    eye: [23.5, 32.5, 3.9],
    mouth: 44,
    drawing: svg`${mirrored(svg`<path d="M13 28 14 11l14 8z" fill="#c9a071" />
      <path d="m17 22 .5-6 5.5 3.5z" fill="#f3a9a0" />
        <path class="line" d="M14 12 13 7" stroke=${INK} stroke-width="2.2" />
          <path d="M14 34 8 47l9-1 4 6z" fill="#fffaf0" />`)}
      <ellipse cx="32" cy="35" rx="19.5" ry="18" fill="#d9b384" />
        <ellipse cx="32" cy="44.5" rx="10" ry="7.5" fill="#fffaf0" />
      ${nose("#b6483c")}`,
  },
  owl: {
    disc: "#d9ccf0",
    paw: "#7c5434",
    eye: [23, 32, 4.8],
    mouth: 41,
    beak: "#f59a2e",
    drawing: svg`${mirrored(svg`<path d="M13 28 12 11l15 8z" fill="#7c5434" />`)}
      <ellipse cx="32" cy="35" rx="20.5" ry="19" fill="#97693f" />
      ${mirrored(svg`<circle cx="23" cy="31.5" r="9" fill="#f7e6c4" />`)}`,
  },
  gecko: {
    disc: "#cdeaf7",
    paw: "#3f9f5c",
    eye: [20.5, 27, 5],
    mouth: 42.5,
    drawing: svg`${mirrored(svg`<circle cx="20" cy="25.5" r="9" fill="#63c078" />`)}
      <ellipse cx="32" cy="38" rx="22" ry="15.5" fill="#63c078" />
        <ellipse cx="32" cy="46" rx="14" ry="7" fill="#d9f2b4" />
      ${mirrored(svg`<circle cx="29.5" cy="36" r=".9" fill=${INK} />`)}`,
  },
  panda: {
    disc: "#bfe3d0",
    paw: "#3a3640",
    eye: [23.5, 33, 3.5],
    mouth: 45,
    lids: "#fff",
    drawing: svg`${mirrored(svg`<circle cx="16" cy="20" r="7" fill=${INK} />`)}
      <ellipse cx="32" cy="35.5" rx="20" ry="18" fill="#fffaf0" />
      ${mirrored(svg`<ellipse cx="23" cy="32" rx="6.8" ry="8.2" fill=${INK} />`)}${nose(INK, 38.5)}`,
  },
};

/** By rival. It stays on in disguise, so that a rival is still known. @type {Record<number, unknown>} */
export const OUTFITS = {
  1: svg`<path d="M19 21Q24 4 38 6q11 2 14 10l-8-3 1 8z" fill="#6b8fd6" />
    <circle cx="52" cy="16" r="3" fill="#fff" />
    <path class="line" d="M20 21.5q12-6 24 0" stroke="#fff" stroke-width="3.5" />`,
  2: svg`<path class="line" d="M19 51q13 8 26 0m-5 4 2 6" stroke="#2f8fb5" stroke-width="4.5" />`,
  3: svg`<path class="line" d="M32 13q0-3 2-4" stroke="#5f4023" stroke-width="2" />
    <path d="M23 21q0-9 9-9t9 9q-9 2-18 0z" fill="#7a5230" />
    <path class="line" d="m27 15 4 5m1-6 4 5m1-4-4 5m-1-6-4 5" stroke="#b98d5c" stroke-width=".8" />`,
  4: svg`<path d="M16 21q0-11 16-11t16 11z" fill="#4f7a4a" />
    <path d="M15 21q17-6 34 0-1 3-17 1-16 2-17-1z" fill="#385a35" />`,
  5: svg`<path class="line" d="M18 23q14-6 28 0l8-2m-8 2 7 4" stroke="#6a4bb5" stroke-width="3.2" />`,
  6: svg`<path d="M23 14h18v6q-9-3-18 0z" fill="#3b3550" /><path d="m32 6 16 6-16 5-16-5z" fill=${INK} />
    <path class="line" d="m32 11 13 2v7" stroke="#ffc233" stroke-width="1.3" />`,
  7: svg`<path class="line" d="M5 28q-2 6 0 12m54-12q2 6 0 12" stroke="#2f8fb5" stroke-width="1.5" />
    <path d="m32 12 1.8 3.8 4.2.6-3 2.9.7 4.2-3.7-2-3.7 2 .7-4.2-3-2.9 4.2-.6z" fill="#ffc233" />`,
};
