// The signs around a card: while another is held over it, and on a dropped pair until one is tapped.
/** @import { Layout } from "../core/layout.js" */
/** @import { Op } from "../net/protocol.js" */
import { cornerTargets } from "../core/aim.js";

/**
 * @param {HTMLElement} corners @param {Layout} layout @param {{ x: number, y: number }} at
 * @param {string} offered @param {Op | null} aimed
 */
export function showSigns(corners, layout, { x, y }, offered, aimed) {
  const { size, reach } = cornerTargets(layout);
  corners.hidden = false;
  corners.style.cssText = `translate: ${x}px ${y}px; --size: ${size}px; --x: ${reach.x}px; --y: ${reach.y}px`;
  for (const corner of corners.querySelectorAll("span")) {
    corner.hidden = !offered.includes(corner.dataset.corner ?? "");
    corner.classList.toggle("aimed", corner.dataset.corner === aimed);
  }
}
