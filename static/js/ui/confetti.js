/** @import { Point } from "../core/layout.js" */
import { animate } from "./animate.js";
import { byId } from "./dom.js";

/** @param {Point} at on the screen @param {number} reach */
export function throwConfetti(at, reach) {
  for (let piece = 0; piece < 36; piece++) {
    const confetto = document.createElement("i");
    confetto.className = "confetto";
    confetto.style.translate = `${at.x}px ${at.y}px`;
    byId("confetti").append(confetto);
    const angle = Math.random() * 2 * Math.PI;
    const far = reach * (0.9 + Math.random() * 1.1);
    const [x, y] = [Math.cos(angle) * far, Math.sin(angle) * far * 0.7];
    const frames = [
      { transform: "scale(.3)", opacity: 1 },
      { transform: `translate(${x}px, ${y}px) rotate(${piece * 30}deg)`, opacity: 1, offset: 0.85 },
      { transform: `translate(${x * 1.05}px, ${y + 40}px) rotate(${piece * 40}deg)`, opacity: 0 },
    ];
    animate(confetto, frames, 1000 + Math.random() * 500).then(() => confetto.remove());
  }
}
