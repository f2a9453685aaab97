// When the last backup was made, for a teacher at the computer that runs the game.
import { html, icon, nothing, render } from "../ui/dom.js";
import { _ } from "../ui/text.js";

/**
 * @typedef {object} LastBackup
 * @property {string | null} made
 * @property {"no_space" | "failed" | null} trouble
 * @property {boolean} may_download
 * @property {string} folder
 */

const REFRESH_MS = 15_000;

/** @param {string} made */
function lastMade(made) {
  const { lang } = document.documentElement;
  const when = new Date(made).toLocaleString(lang, { dateStyle: "medium", timeStyle: "short" });
  return _("Last backup: {when}", { when });
}

/** An element that keeps itself up to date, and is hidden from anyone else. @param {AbortSignal} signal */
export function backupLine(signal) {
  const line = Object.assign(document.createElement("div"), { className: "backup-line", hidden: true });
  /** @type {LastBackup | null} */
  let last = null;
  let [isBusy, note] = [false, ""];

  async function download() {
    if (isBusy) return;
    [isBusy, note] = [true, _("Making a fresh backup…")];
    draw();
    const reply = await fetch("/backup.zip", { method: "POST" }).catch(() => null);
    const file = reply?.ok && (await reply.blob().catch(() => null));
    if (file) {
      const name = reply.headers.get("Content-Disposition")?.split("filename=")[1];
      const href = URL.createObjectURL(file);
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    }
    isBusy = false;
    note = file
      ? _("Keep it away from this computer, and private: it holds pupils' names and keys.")
      : _("The backup could not be downloaded.");
    await refresh();
  }

  function draw() {
    line.hidden = !last;
    if (!last) return;
    const { made, trouble, may_download: mayDownload, folder } = last;
    const troubles = {
      no_space: _("There is no room for a new backup. Free some space on this computer."),
      failed: _("A new backup could not be made in {folder}.", { folder }),
    };
    const shared = _("Others have classes or rooms here too, so backups stay in {folder}.", { folder });
    const button = html`<button type="button" aria-disabled=${isBusy} @click=${download}>
      ${icon("download")}${_("Download a backup")}
    </button>`;
    render(
      html`<span>${made ? lastMade(made) : _("No backup yet")}</span>
        ${mayDownload ? button : html`<p>${shared}</p>`}
        ${trouble ? html`<p class="problem">${troubles[trouble]}</p>` : nothing}
        <p role="status">${note}</p>`,
      line,
    );
  }

  async function refresh() {
    last = await fetch("/backup.json", { signal })
      .then((reply) => reply.json())
      .catch(() => last);
    draw();
  }

  if ("teacher" in document.body.dataset) {
    refresh();
    const timer = setInterval(() => last && refresh(), REFRESH_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
  }
  return line;
}
