// What is different about the first hand of a player's life, and of each day.
/** @import { PracticeState } from "../../net/protocol.js" */
import { recall, remember } from "../../ui/preferences.js";

/** The hand that came in the page. It is given out once. @returns {PracticeState | null} */
export function takeFirstState() {
  const { firstState } = document.body.dataset;
  delete document.body.dataset.firstState;
  return firstState ? JSON.parse(firstState) : null;
}

const today = () => new Date().toDateString();

export const isNewDay = () => (recall("last-day") ?? today()) !== today();

export const noteToday = () => recall("last-day") === today() || remember("last-day", today());
