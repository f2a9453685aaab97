// A file that is dropped on a text box, or chosen for it. The server reads its bytes.
import { _ } from "./text.js";

const MOST_BYTES = 200_000;

/** @typedef {{ text?: string, problem?: string }} FileText has one or the other */

/** @param {File} file @returns {Promise<FileText>} */
export async function textOfFile(file) {
  if (file.size > MOST_BYTES) return { problem: _("That file is too large to be a list of hands.") };
  try {
    return await (await fetch("/list-text", { method: "POST", body: file })).json();
  } catch {
    return { problem: _("The file could not be sent to the server. Try again.") };
  }
}

/** @param {HTMLElement} box @param {(file: File) => void} dropped */
export function takeDroppedFiles(box, dropped) {
  box.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    box.classList.add("awaits-drop");
  });
  box.addEventListener("dragleave", () => box.classList.remove("awaits-drop"));
  box.addEventListener("drop", (event) => {
    box.classList.remove("awaits-drop");
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    dropped(file);
  });
}
