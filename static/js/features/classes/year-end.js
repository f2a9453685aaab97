// The year's end: moving several pupils at once, and putting a class away.
/** @import { ClassReply } from "../../net/protocol.js" */
/** @import { ClassPage } from "./class-page.js" */
import { askOnce } from "../../net/ask-once.js";
import { huddle } from "../../parts/stage/pictures.js";
import { confirmThen } from "../../ui/confirm.js";
import { closeDialog, onDialogClosed, showDialog } from "../../ui/dialog.js";
import { html, icon, inputById, nothing } from "../../ui/dom.js";
import { choice, inputOf } from "../../ui/fields.js";
import { _, dayName, ngettext } from "../../ui/text.js";
import { problemLine } from "./pupils.js";
import { several } from "./several.js";

/** @param {ClassPage} page */
export function confirmPuttingAway(page) {
  const warning = _(
    "{class} leaves the table of classes, for all its teachers. Its pupils no longer see its work or its games, but their cards still work. Its records stay, and you can bring it back. Like any class, it is deleted once it has gone unused for over a year.",
    { class: page.view.name },
  );
  confirmThen(_("Put the class away"), warning, () => page.changeOrSay({ type: "put_away_class" }));
}

/** What stands in place of a class's buttons. @param {ClassPage} page */
export function putAwayNotice(page) {
  const day = page.view.put_away;
  if (!day) return nothing;
  const bringBack = html`<button type="button" @click=${() => page.changeOrSay({ type: "bring_back_class" })}>
    ${icon("undo")}${_("Bring it back")}
  </button>`;
  return html`<div class="row put-away-notice">
    <p class="grow">
      <b>${_("Put away on {day}.", { day: dayName(day) })}</b>
      ${_("Its pupils do not see its work or its games.")}
    </p>
    ${page.view.is_owner ? bringBack : nothing}
  </div>`;
}

/** @param {ClassReply["renamed"]} renamed */
function newNames(renamed) {
  if (!renamed.length) return nothing;
  const [[old, name]] = renamed;
  const names = renamed.map(([, each]) => each).join(", ");
  return html`<p>
    ${
      renamed.length === 1
        ? _("The name {old} was taken there, so this pupil is now {name}.", { old, name })
        : _("Some names were taken there, so these pupils are now {names}.", { names })
    }
  </p>`;
}

/** @param {ClassPage} page @param {ClassReply} reply @param {ClassReply["class"]["pupils"]} moved */
function showMoved(page, { moved_to: target, renamed, class: left }, moved) {
  if (!target) return closeDialog();
  const news = ngettext("{n} pupil is now in {class}.", "{n} pupils are now in {class}.", moved.length, {
    class: target.name,
  });
  const putAway = html`<button type="button" @click=${() => confirmPuttingAway(page)}>
    ${icon("folder")}${_("Put {class} away", { class: left.name })}
  </button>`;
  closeDialog();
  showDialog(
    _("Moved"),
    html`<div class="stack moved-pupils">
      ${huddle(
        moved.slice(0, 3).map(({ face }) => face),
        "check",
      )}
      <p role="status"><b>${news}</b></p>
      ${page.names.areHidden ? nothing : newNames(renamed)}
      <a class="button primary" href="/classes?id=${target.id}&tab=pupils" @click=${closeDialog}
        >${_("Open {class}", { class: target.name })}</a
      >
      ${left.pupils.length || left.put_away ? nothing : putAway}
    </div>`,
  );
}

/** @param {ClassPage} page */
export function showMoveSeveral(page) {
  let { pupils, others } = page.view;
  /** @type {Set<string>} */
  const chosen = new Set();
  let [target, newName, problem, isSending, isOpen] = ["", "", "", false, true];

  /** @param {Event} event */
  async function move(event) {
    event.preventDefault();
    if (isSending || !chosen.size) return;
    isSending = true;
    const moved = pupils.filter(({ id }) => chosen.has(id));
    const where = target ? { move_to: target } : { new_class: newName };
    const reply = await page.change({ type: "move_pupils", pupils: moved.map(({ id }) => id), ...where });
    isSending = false;
    if (!isOpen) return;
    if (reply.type === "class") return showMoved(page, reply, moved);
    problem = reply.message;
    await catchUp();
    if (isOpen) draw();
  }

  /** Another tab may have moved a pupil or put a class away, and trying again must then be able to work. */
  async function catchUp() {
    const reply = await askOnce({ type: "class", class: page.id });
    if (reply.type !== "class") return;
    ({ pupils, others } = reply.class);
    for (const id of chosen) if (!pupils.some((each) => each.id === id)) chosen.delete(id);
    if (!others.some(({ id }) => id === target)) target = "";
  }

  /** @param {string} to */
  function choose(to) {
    [target, problem] = [to, ""];
    draw();
    if (!to) inputById("next-class").focus();
  }

  function draw() {
    const listed = page.names.inOrder(pupils).map((each) => ({ id: each.id, name: page.names.of(each) }));
    /** @type {[string, unknown][]} */
    const targets = others.map(({ id, name }) => [id, html`<bdi translate="no">${name}</bdi>`]);
    const name = html`<label class=${target ? "unneeded" : ""}>
      ${_("The new class's name")}
      <input
        id="next-class"
        required
        maxlength="40"
        autocomplete="off"
        ?disabled=${Boolean(target)}
        @input=${(/** @type {Event} */ event) => (newName = inputOf(event).value)}
      />
    </label>`;
    showDialog(
      _("Move pupils"),
      html`<form class="stack" @submit=${move}>
        ${several(_("Who moves?"), listed, chosen, draw)}
        ${others.length ? choice(_("Move to"), [["", _("New class")], ...targets], target, choose) : nothing}
        ${name}
        <p class="soft">${_("Their cards and all their play go with them. This class's work stays here.")}</p>
        ${problemLine(problem)}
        <button class="primary" aria-disabled=${!chosen.size}>
          ${chosen.size ? ngettext("Move {n} pupil", "Move {n} pupils", chosen.size) : _("Choose who moves")}
        </button>
      </form>`,
    );
  }

  closeDialog();
  draw();
  onDialogClosed(() => (isOpen = false));
}
