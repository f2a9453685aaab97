// A file that is opened for a text box, or dropped or pasted on it. The server reads its bytes.
import { post } from "../net/post.js";
import { html, icon } from "./dom.js";
import { _ } from "./text.js";

const KINDS = ".xlsx,.ods,.csv,.tsv,.txt,text/*";

/** @param {File} file @returns {Promise<{ text?: string, problem?: string }>} one or the other */
export async function textOfFile(file) {
  const { reply, problem, failure } = await post("/list-text", file);
  if (failure === "too_large")
    return { problem: _("That file is too large. Copy the cells that you need, and paste them.") };
  if (failure) return { problem: _("The file could not be sent to the server. Try again.") };
  if (reply && !reply.text.trim())
    return { problem: _("Nothing was found in that file. Of a workbook, only the first sheet is read.") };
  return reply ?? { problem };
}

// A file that misses its box would otherwise open in place of the page.
for (const type of /** @type {const} */ (["dragover", "drop"]))
  addEventListener(type, (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());

/** @param {(file: File) => void} take */
export function openFileButton(take) {
  /** @param {Event} event */
  const chosen = (event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const file = input.files?.[0];
    input.value = ""; // so that the same file can be chosen again
    if (file) take(file);
  };
  return html`<button type="button" @click=${() => document.getElementById("list-file")?.click()}>
      ${icon("folder")}${_("Open a file")}
    </button>
    <input id="list-file" type="file" accept=${KINDS} hidden @change=${chosen} />`;
}

/** A listener for a box's `dragover`, `dragleave`, `drop` and `paste`. @param {(file: File) => void} take */
export const fileCatcher = (take) => (/** @type {Event} */ event) => {
  const { dataTransfer, clipboardData } = /** @type {DragEvent & ClipboardEvent} */ (event);
  const isOver = event.type === "dragover" && Boolean(dataTransfer?.types.includes("Files"));
  /** @type {Element} */ (event.currentTarget).classList.toggle("awaits-drop", isOver);
  // Copied cells come with a picture of themselves.
  const pasted = [...(clipboardData?.files ?? [])].find(({ type }) => !type.startsWith("image/"));
  const file = event.type === "drop" ? dataTransfer?.files[0] : pasted;
  if (isOver || file) event.preventDefault();
  if (file) take(file);
};

/** @param {HTMLElement} box @param {(file: File) => void} take */
export function catchFiles(box, take) {
  for (const type of ["dragover", "dragleave", "drop", "paste"])
    box.addEventListener(type, fileCatcher(take));
}
