// Shows a new player one drag. It is only a picture: the cards under it take input all along.
/** @import { Play } from "../net/protocol.js" */
/** @import { Table } from "./table.js" */
import { html, icon, render } from "../ui/dom.js";
import { pretty } from "../ui/text.js";

/** @param {Table} table @param {AbortSignal} signal @param {Pick<Play, "left" | "op" | "right">} play */
export function showGhostHand({ board, game }, signal, { left, op, right }) {
  const [deal, held] = [game.state?.deal, game.position?.piles.get(left)];
  if (!deal || !held || !board.cards.has(left)) return;
  const [from, to] = [left, right].map((place) => board.layout.places[place]);
  const face = board.faceOf(left, held);
  board.element.querySelector(".ghost-hand")?.remove();
  const ghost = Object.assign(document.createElement("div"), { className: "ghost-hand" });
  ghost.setAttribute("aria-hidden", "true");
  for (const [name, px] of Object.entries({ x: to.x, y: to.y, dx: from.x - to.x, dy: from.y - to.y }))
    ghost.style.setProperty(`--${name}`, `${px}px`);
  ghost.style.setProperty("--to-right", "-/".includes(op) ? "1" : "-1");
  ghost.style.setProperty("--to-bottom", "*/".includes(op) ? "1" : "-1");
  const { operators } = deal.rules;
  const signs = [..."+-*/"].map((sign) => html`<b ?hidden=${!operators.includes(sign)}>${pretty(sign)}</b>`);
  render(
    html`${signs}
      <div><span class="face">${face}</span>${icon("finger")}</div>`,
    ghost,
  );
  board.element.append(ghost);
  const end = () => ghost.remove();
  ghost.addEventListener("animationend", (event) => event.target === ghost && end());
  for (const input of ["pointerdown", "keydown", "resize"])
    addEventListener(input, end, { once: true, signal });
}
