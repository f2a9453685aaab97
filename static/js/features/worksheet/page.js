// The worksheet page's buttons. Everything else there works without a script.
import { copy } from "../../ui/copy.js";
import { byId, inputById, render } from "../../ui/dom.js";
import { catchFiles, openFileButton, textOfFile } from "../../ui/list-file.js";

// A reload or Back must bring this very sheet, since its key may be all that is missing from the printer.
const { address } = document.body.dataset;
if (address) history.replaceState(null, "", address);

const printButton = document.getElementById("print");
const copyButton = document.getElementById("copy");

printButton?.addEventListener("click", () => print());
copyButton?.addEventListener("click", (event) => copy(location.origin + copyButton.dataset.link, event));

/** @param {File} file */
async function useFile(file) {
  const { text, problem = "" } = await textOfFile(file);
  Object.assign(byId("file-problem"), { textContent: problem, hidden: !problem });
  if (text === undefined) return;
  inputById("list").value = text;
  byId("use-list").click();
}

catchFiles(byId("list"), useFile);
render(openFileButton(useFile), byId("open-file"));

// Once an option changes, the next step is to apply it: Print would give the sheets as they were.
byId("options").addEventListener("input", () => {
  const usesList = byId("own").hasAttribute("open");
  printButton?.classList.remove("primary");
  byId("deal").classList.toggle("primary", !usesList);
  byId("use-list").classList.toggle("primary", usesList);
});

// Most packs have no Expert, and hide it along with the tricks.
byId("options").addEventListener("change", () => {
  const level = inputById("level");
  if (level.value === "expert" && !byId("trick").offsetParent) level.value = "hard";
});

// Enter would press the form's first button, which deals over a pasted list.
byId("options").addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
  if (!byId("own").hasAttribute("open")) return;
  event.preventDefault();
  byId("use-list").click();
});
