// Shows a new player one drag. It is only a picture: the cards under it take input all along.
/** @import { Table } from "./table.js" */
import { dealtFace } from "../ui/card-face.js";
import { html, icon, render } from "../ui/dom.js";

/** @param {Table} table @param {AbortSignal} signal */
export function showGhostHand({ board, game }, signal) {
  const deal = game.state?.deal;
  if (!deal || game.plays.length) return;
  const [from, to] = board.layout.places;
  const ghost = Object.assign(document.createElement("div"), { className: "ghost-hand" });
  ghost.setAttribute("aria-hidden", "true");
  for (const [name, px] of Object.entries({ x: to.x, y: to.y, dx: from.x - to.x, dy: from.y - to.y }))
    ghost.style.setProperty(`--${name}`, `${px}px`);
  render(
    html`${[..."+−×÷"].map((sign) => html`<b>${sign}</b>`)}
      <div><span class="face">${dealtFace(deal.cards[0], deal.suits[0])}</span>${icon("finger")}</div>`,
    ghost,
  );
  board.element.append(ghost);
  const end = () => ghost.remove();
  ghost.addEventListener("animationend", (event) => event.target === ghost && end());
  for (const input of ["pointerdown", "keydown", "resize"])
    addEventListener(input, end, { once: true, signal });
}
