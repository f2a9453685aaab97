// A teacher's own hands: paste a list or take a saved one, see how it was read, and use or share it.
/** @import { SavedList, Setup } from "../../net/protocol.js" */
import { address, packSetup, STANDARD } from "../../core/setup.js";
import { copy } from "../../ui/copy.js";
import { closeDialog, onDialogClosed, showDialog } from "../../ui/dialog.js";
import { html, icon, inputById, nothing } from "../../ui/dom.js";
import { inputOf, toggle } from "../../ui/fields.js";
import { catchFiles, openFileButton, textOfFile } from "../../ui/list-file.js";
import { _ } from "../../ui/text.js";
import { showLink } from "../share-link.js";
import { ListDesk } from "./list-desk.js";
import { listGrid, readings, tally } from "./list-grid.js";

/** @param {string} linked the list in use @param {Setup} setup @param {(linked: string) => void} use */
export function showOwnHands(linked, setup, use) {
  /** @type {string | null} null until one is typed, or a saved list is opened */
  let typedName = null;
  let replaces = false;
  const closed = new AbortController();
  closeDialog();
  const desk = new ListDesk(setup, draw, closed.signal);

  const name = () => typedName ?? desk.saved.find(({ hands }) => hands === desk.linked)?.name ?? "";
  const namesake = () => desk.saved.find((each) => each.name === name().trim());

  /** A choice outlasts a typed correction, but not another list. @param {InputEvent} event */
  function edit(event) {
    const { value } = inputOf(event);
    const isSmall = Math.abs(value.length - desk.text.length) <= 1 && !event.inputType?.includes("From");
    const choice = desk.isLinked ? desk.choice && { ...desk.choice, columns: null } : desk.choice;
    const isUsual = choice?.cards === setup.dealing.count && !choice.columns;
    desk.read(value, isSmall && value && !isUsual ? choice : null);
  }

  /** @param {File} file */
  async function readFile(file) {
    const { text, problem } = await textOfFile(file);
    if (closed.signal.aborted) return;
    if (text === undefined) return desk.complain(problem ?? "");
    inputById("own-hands").value = text;
    setName(file.name.replace(/\.\w+$/, "").slice(0, 60));
    desk.read(text, null);
  }

  /** @param {string} wanted */
  function setName(wanted) {
    inputById("list-name").value = typedName = wanted;
    replaces = false;
  }

  /** @param {SavedList} list */
  function openSaved(list) {
    setName(list.name);
    desk.readLinked(list.hands);
    inputById("own-hands").value = desk.text;
  }

  /** @param {string} hands */
  function finish(hands) {
    closeDialog();
    use(hands);
  }

  function savedLists() {
    /** @param {SavedList} list */
    const button = (list) =>
      html`<button type="button" aria-pressed=${list.hands === desk.linked} @click=${() => openSaved(list)}>
        <bdi>${list.name}</bdi>
      </button>`;
    return html`<fieldset>
      <legend>${_("Your lists")}</legend>
      <div class="choices shelf">${desk.saved.map(button)}</div>
    </fieldset>`;
  }

  /** A deleted list stays in the box, so using it brings it back. */
  function nameRow() {
    const kept = namesake();
    /** @param {Event} event */
    const rename = (event) => {
      typedName = inputOf(event).value;
      desk.complain("");
    };
    /** @param {boolean} on */
    const setReplaces = (on) => {
      replaces = on;
      draw();
    };
    const bin = html`<button type="button" @click=${() => desk.delete(name().trim())}>
      ${icon("bin")}${_("Delete this list")}
    </button>`;
    const isChanged = kept && kept.hands !== desk.linked;
    return html`<div class="row ends">
        <label class="grow">
          ${_("Name of this list")}
          <input id="list-name" maxlength="60" autocomplete="off" .value=${name()} @input=${rename} />
        </label>
        ${kept && !isChanged ? bin : nothing}
      </div>
      ${isChanged ? toggle(_("Replace the saved list of that name"), replaces, setReplaces) : nothing}`;
  }

  function foot() {
    const hands = desk.linked;
    const isReady = Boolean(hands) && !desk.isReading && !desk.problem;
    const share = (/** @type {Event} */ event) =>
      copy(location.origin + address("/projector", setup, { hands }), event);
    const save = (done = draw) => isReady && desk.save(name(), replaces, done);
    const about = _("Whoever opens it plays these hands in order, at their own pace.");
    const { pack } = setup.dealing;
    const forSet = { ...(pack ? packSetup(pack) : STANDARD), rules: setup.rules };
    const sendAsSet = () => showLink(_("Send as a set"), address("/set", forSet, { hands }), about);
    const worksheet = address("/worksheet", setup, { hands });
    const links = html`<a class="button" target="_blank" href=${worksheet} @click=${() => save()}>
        ${icon("print")}${_("Worksheet")}
      </a>
      <button type="button" @click=${share}>${icon("link")}${_("Copy link")}</button>
      <button type="button" @click=${() => save(sendAsSet)}>${icon("people")}${_("Send as a set")}</button>`;
    const giveUp = html`<button type="button" @click=${() => finish("")}>${_("Deal hands instead")}</button>`;
    return html`<div class="row dialog-foot">
      <button
        type="button"
        class="primary"
        aria-disabled=${!isReady}
        @click=${() => save(() => finish(hands))}
      >
        ${_("Use these hands")}
      </button>
      ${isReady ? links : nothing} ${linked ? giveUp : nothing}
    </div>`;
  }

  function draw() {
    if (closed.signal.aborted) return;
    const problem = desk.problem || desk.complaint;
    const status = problem ? html`<span class="problem" role="alert">${problem}</span>` : tally(desk);
    showDialog(
      _("Your own hands"),
      html`${desk.saved.length ? savedLists() : nothing}
        <label>
          ${_("One hand a line: type, paste or drop a file")}
          <textarea
            id="own-hands"
            rows="4"
            spellcheck="false"
            placeholder=${"3 3 8 8\nA, 5, 5, 5"}
            @input=${edit}
          ></textarea>
        </label>
        <div class="row spread">
          <p class="grow">${status}</p>
          ${openFileButton(readFile)}
        </div>
        ${readings(desk)}${listGrid(desk)}${nameRow()}${foot()}`,
    );
  }

  desk.readLinked(linked);
  onDialogClosed(() => closed.abort());
  const box = inputById("own-hands");
  box.value = desk.text;
  catchFiles(box, readFile);
  box.focus();
}
