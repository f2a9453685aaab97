// A teacher's document goes blank once the device, or the class, is no longer hers.
// A tab that slept may have missed that news, so it shows nothing until the server has said who is here.
import { followOtherTabs } from "../../ui/other-tabs.js";

const CHECK_MS = 10_000;
const PATIENCE_MS = 4000;

/** @typedef {"shown" | "asleep" | "checking" | "offline" | "gone" | "withdrawn"} Standing */

/** @param {string | undefined} about its class or its game @returns null if the server does not say */
async function askServer(about) {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), PATIENCE_MS);
  const response = await fetch(`/access?${about}`, { cache: "no-store", signal: patience.signal }).catch(
    () => null,
  );
  const profile = response?.headers.get("X-Profile") ?? null;
  return profile === null ? null : { profile, maySee: response?.headers.get("X-May-See") === "yes" };
}

/** @param {HTMLElement} paper */
export function blankWhenTeacherLeaves(paper) {
  /** @type {Standing} */
  let standing = "shown";
  let isOutdated = false; // her key may have been replaced
  let latestCheck = 0;

  /** @param {Standing} next */
  function become(next) {
    paper.dataset.standing = standing = next;
    if (next === "gone" || next === "withdrawn") paper.remove();
    for (const cover of document.querySelectorAll("[data-cover]"))
      cover.toggleAttribute("hidden", cover.getAttribute("data-cover") !== next);
  }

  async function check() {
    const number = ++latestCheck;
    const answer = await askServer(paper.dataset.about);
    if (number !== latestCheck) return;
    if (answer === null) {
      if (standing === "checking") become("offline");
    } else if (answer.profile !== document.body.dataset.profile) become("gone");
    else if (!answer.maySee) become("withdrawn");
    else if (isOutdated || !paper.isConnected) location.reload();
    else if (standing !== "asleep") become("shown");
  }

  function sleep() {
    if (standing === "shown") become("asleep");
  }

  function coverAndCheck() {
    if (paper.isConnected) become("checking");
    check();
  }

  followOtherTabs(() => {
    isOutdated = true;
    coverAndCheck();
  });
  document.addEventListener("visibilitychange", () => (document.hidden ? sleep() : coverAndCheck()));
  document.addEventListener("resume", coverAndCheck);
  addEventListener("pagehide", sleep);
  addEventListener("pageshow", ({ persisted }) => (persisted ? coverAndCheck() : check()));
  addEventListener("online", check);
  // She may be signed out, or lose the class, from another device, which tells no tab here.
  setInterval(() => document.hidden || !paper.isConnected || check(), CHECK_MS);
}
