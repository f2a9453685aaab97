// The celebration that is kept for a personal best and for the end of a game.
import { animate } from "./animate.js";
import { byId } from "./dom.js";
import { sound } from "./sound.js";

export function celebrate() {
  sound("finale");
  for (let piece = 0; piece < 70; piece++) {
    const confetto = Object.assign(document.createElement("i"), { className: "confetto" });
    confetto.style.translate = `${Math.random() * 100}vw -3vh`;
    byId("confetti").append(confetto);
    const fallen = `translate(${Math.random() * 20 - 10}vw, 106vh) rotate(${360 + piece * 9}deg)`;
    const [time, delay] = [1800 + Math.random() * 1500, Math.random() * 900];
    animate(confetto, [{ transform: fallen }], time, delay, "ease-in").then(() => confetto.remove());
  }
}
