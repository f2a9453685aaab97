// When the teacher's laptop gets another address, this page takes its players there.
import { isDown } from "../ui/connection.js";
import { closeDialog, onDialogClosed, showDialog } from "../ui/dialog.js";
import { html, icon, inputById } from "../ui/dom.js";
import { recallCookie } from "../ui/preferences.js";
import { _ } from "../ui/text.js";

const PATIENCE_SECONDS = 6; // a restart of the server takes less
const RENEW_MS = 600_000;
const ANSWER_MS = 4000;

/** @type {{ server: string, ticket: string | null } | undefined} */
let pass;
let isAsking = false;

async function renew() {
  const response = await fetch("/moved/ticket", { method: "POST" }).catch(() => null);
  if (response?.ok) pass = await response.json();
}

/** The four numbers, whatever parts or follows them. @param {string} typed */
function originOf(typed) {
  const numbers = (typed.normalize("NFKC").match(/\d+/g) ?? []).slice(0, 4).map(Number);
  if (numbers.length < 4 || numbers.some((number) => number > 255)) return null;
  return new URL(`http://${numbers.join(".")}:${location.port}`).origin;
}

/** @param {string} origin */
async function isThere(origin) {
  const waiting = new AbortController();
  setTimeout(() => waiting.abort(), ANSWER_MS);
  const answer = fetch(`${origin}/moved/here`, { signal: waiting.signal }).then((reply) => reply.text());
  return (await answer.catch(() => null)) === pass?.server;
}

/** @param {Event} event */
async function follow(event) {
  event.preventDefault();
  const origin = originOf(inputById("new-address").value);
  ask(_("Looking…"));
  if (!origin || !(await isThere(origin)))
    return isAsking && ask("", _("The game is not there. Check the numbers, and your Wi-Fi."));
  const query = new URLSearchParams({
    ticket: pass?.ticket ?? "",
    to: location.pathname + location.search,
    language: recallCookie("language"),
    theme: recallCookie("theme"),
  });
  location.replace(`${origin}/moved?${query}`);
}

function ask(news = "", problem = "") {
  showDialog(
    _("Looking for the game"),
    html`<form class="stack" @submit=${follow}>
      <p>${_("Is there a new address on the board? Type it here, and carry on where you were.")}</p>
      <label class="new-address">
        ${_("The address on the board")}
        <span class="row" translate="no">
          <input id="new-address" inputmode="decimal" autocomplete="off" value=${location.hostname} />
          ${location.port && `:${location.port}`}
        </span>
      </label>
      <button class="primary large">${icon("door")}${_("Go there")}</button>
      <p class=${problem ? "problem" : "soft"} role="status">
        ${problem || news || _("If it is the same, just wait.")}
      </p>
    </form>`,
  );
}

export function followTheServer() {
  let secondsDown = 0;
  renew();
  setInterval(renew, RENEW_MS);
  setInterval(() => {
    secondsDown = isDown() && !isAsking ? secondsDown + 1 : 0;
    if (isAsking && !isDown()) closeDialog();
    if (secondsDown < PATIENCE_SECONDS || !pass?.ticket) return;
    closeDialog();
    isAsking = true;
    onDialogClosed(() => (isAsking = false));
    ask();
  }, 1000);
}
