// Draws all that surrounds the cards.
/** @import { Action } from "./actions.js" */
/** @import { Step } from "./position.js" */
/** @import { Scene } from "./scene.js" */
import { byId, html, nothing, render } from "../dom.js";
import { recall } from "../preferences.js";
import { stage } from "../stage.js";
import { _ } from "../text.js";
import { actionButton } from "./actions.js";
import { stepLine } from "./notes.js";

/** @param {Scene} scene @param {string} status */
export function drawFrame(scene, status) {
  const table = byId("table");
  table.dataset.status = status;
  table.classList.toggle("keyless", recall("keys") === "off");
  table.classList.toggle("writing", Boolean(scene.writing));
  table.classList.toggle("watching", Boolean(scene.watching));
  byId("clock").classList.toggle("concealed", Boolean(scene.hidesClock));
  const box = byId("answer-text");
  // The cards are the keypad, so no other should slide over them.
  box.inputMode = scene.writing ? "none" : "text";
  box.setAttribute("placeholder", scene.writing ? _("Your whole answer") : _("Or type a whole answer"));
  stage(scene.page);
}

/** @param {Scene} scene @param {unknown} note @param {Step[]} steps */
export function drawWords(scene, note, steps) {
  render(html`<div>${note}</div>`, byId("note"));
  render(steps.map(stepLine), byId("steps"));
  render(scene.start ?? nothing, byId("hud-start"));
  render(scene.end ?? nothing, byId("hud-end"));
  render(scene.extra ?? nothing, byId("extra"));
  render(scene.bar ?? nothing, byId("bar"));
  render(scene.cover ?? nothing, byId("cover"));
}

/**
 * @param {Action[]} actions @param {Action[] | undefined} outcome in place of the operators
 * @param {{ allowed: string, chosen: string | null, hinted: string | undefined }} operators
 */
export function drawControls(actions, outcome, { allowed, chosen, hinted }) {
  for (const button of byId("operators").querySelectorAll("button")) {
    const op = button.dataset.op ?? "";
    button.setAttribute("aria-pressed", String(op === chosen));
    button.classList.toggle("hinted", op === hinted);
    button.hidden = !allowed.includes(op);
  }
  byId("operators").hidden = Boolean(outcome);
  byId("outcome").hidden = !outcome;
  render(outcome?.map(actionButton) ?? nothing, byId("outcome"));
  render(actions.map(actionButton), byId("actions"));
}
