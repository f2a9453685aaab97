// Setting work: what, for whom, and by when.
/** @import { Group, LessonName, PackName, SavedList, Setup } from "../../net/protocol.js" */
/** @import { ClassPage } from "./class-page.js" */
import { isForInfants, packOf, packSetup } from "../../core/setup.js";
import { askOnce } from "../../net/ask-once.js";
import { PACKS } from "../../net/packs.js";
import { lessonsOf } from "../../parts/lesson/content.js";
import { chooseSetup } from "../../parts/setup/choose.js";
import { showOwnHands } from "../../parts/setup/own-hands.js";
import { closeDialog, isDialogOpen, onDialogClosed, showDialog } from "../../ui/dialog.js";
import { html, icon, nothing } from "../../ui/dom.js";
import { choice, inputOf, toggle } from "../../ui/fields.js";
import { packName } from "../../ui/packs.js";
import { describe } from "../../ui/setup-text.js";
import { _, ngettext } from "../../ui/text.js";
import { trickName } from "../../ui/tricks.js";
import { packButton } from "./class-pack.js";
import { groupNames, problemLine } from "./pupils.js";

const COUNTS = [5, 10, 20, 30];

/** First steps is for the projector, on the first day. @param {PackName} pack */
const usualLesson = (pack) => lessonsOf(pack).filter((name) => name !== "first-steps")[0];

/** @param {PackName} pack the class's */
const newDraft = (pack) => ({
  /** @type {"lesson" | "hands" | "list"} */ kind: "lesson",
  /** @type {LessonName} */ lesson: usualLesson(pack),
  /** @type {Setup} */ setup: packSetup(pack),
  /** @type {SavedList[]} */ lists: [],
  /** @type {Set<string> | null} null for the whole class */ chosen: null,
  count: 10,
  byGroup: true,
  inWriting: false,
  hands: "",
  title: "",
  due: "",
  problem: "",
  isSending: false,
});

/** @typedef {ReturnType<typeof newDraft>} Draft */
/** @typedef {(changes: Partial<Draft>) => void} Change */

/**
 * What the form opens with. `hands` is a link, and `pupils` are ids.
 * @typedef {object} Filled
 * @property {string} [hands]
 * @property {Setup} [setup]
 * @property {LessonName} [lesson]
 * @property {Setup["dealing"]["trick"]} [trick]
 * @property {boolean} [inWriting]
 * @property {string[]} [pupils]
 * @property {string} [title]
 * @property {boolean} [stays] on the tab that it was opened from
 */

/** @param {PackName} classPack @param {Filled} filled @returns {Draft} */
function filledDraft(classPack, { hands = "", setup, lesson, trick, inWriting = false, pupils, title = "" }) {
  // The tricks belong to the packs that deal from the deck, and so do their lessons.
  const wanted = lesson ?? trick;
  const usual = (setup && packOf(setup)) ?? classPack;
  const packs = /** @type {PackName[]} */ ([usual, "full", ...Object.keys(PACKS)]);
  const pack = packs.find((each) => !wanted || lessonsOf(each).includes(wanted)) ?? usual;
  const base = setup && pack === usual ? setup : packSetup(pack);
  const isDealt = Boolean(trick || setup || inWriting);
  return {
    ...newDraft(pack),
    kind: hands ? "list" : isDealt && !lesson ? "hands" : "lesson",
    lesson: wanted ?? usualLesson(pack),
    setup: trick ? { ...base, dealing: { ...base.dealing, trick } } : base,
    byGroup: base.dealing.level === "auto",
    chosen: pupils ? new Set(pupils) : null,
    ...{ hands, inWriting, title },
  };
}

/** @param {Draft} draft */
const mayBeWritten = ({ kind, setup }) => kind !== "lesson" && !isForInfants(setup);

/** It never names a group. @param {Draft} draft */
function usualTitle({ kind, lesson, count, setup, hands, lists }) {
  if (kind === "lesson") return _("Lesson: {name}", { name: trickName(lesson) });
  if (kind === "list" && !hands) return "";
  const size = ngettext("{n} hand", "{n} hands", kind === "list" ? hands.split("_").length : count);
  if (kind === "list") return lists.find((each) => each.hands === hands)?.name ?? size;
  const { trick, pack } = setup.dealing;
  return [size, pack && packName(pack), trick && trickName(trick)].filter(Boolean).join(" · ");
}

/** @param {Draft} draft @param {Change} change @param {() => void} askForHands */
function what({ kind, lesson, count, setup, byGroup, hands, lists }, change, askForHands) {
  /** @param {Setup} chosen */
  const use = (chosen) => {
    const pack = packOf(chosen) ?? "full";
    change({
      setup: chosen,
      byGroup: byGroup && chosen.dealing.level === "auto",
      lesson: lessonsOf(pack).includes(lesson) ? lesson : usualLesson(pack),
    });
  };
  const offer = { levels: kind === "hands", tricks: kind === "hands" };
  const rules = packButton(
    packOf(setup),
    () => chooseSetup(setup, "work-setup", use, offer),
    describe(setup),
  );
  if (kind === "lesson") {
    const names = choice(
      _("Lesson"),
      lessonsOf(packOf(setup)).map((name) => [name, trickName(name)]),
      lesson,
      (name) => change({ lesson: name }),
    );
    return html`${names}
      <div class="row">${rules}</div>`;
  }
  const listName = hands ? ngettext("{n} hand", "{n} hands", hands.split("_").length) : _("Your own hands");
  if (kind === "list")
    return html`${
        lists.length
          ? choice(
              _("Your lists"),
              lists.map((each) => [each.hands, each.name]),
              hands,
              (chosen) => change({ hands: chosen }),
            )
          : nothing
      }
      <div class="row">
        <button type="button" @click=${askForHands}>${icon("list")}${listName}</button>
        ${rules}
      </div>`;
  const setByGroup = (/** @type {boolean} */ on) =>
    change({ byGroup: on, setup: { ...setup, dealing: { ...setup.dealing, level: "auto" } } });
  return html`${choice(
      _("Hands"),
      COUNTS.map((n) => [n, n]),
      count,
      (n) => change({ count: n }),
    )}
    <div class="row">${rules}${toggle(_("Each group at its own level"), byGroup, setByGroup)}</div>`;
}

/** @param {ClassPage} page @param {Draft} draft @param {Change} change */
function forWhom({ view, names }, { chosen, kind, setup }, change) {
  const { pupils } = view;
  if (!pupils.length)
    return html`<p>${_("This class has no pupils yet. They get this work when you add them.")}</p>`;
  const all = toggle(_("For the whole class"), !chosen, (on) => change({ chosen: on ? null : new Set() }));
  const isApart =
    kind !== "lesson" && pupils.some(({ pack }) => pack !== view.pack && pack !== packOf(setup));
  const reminder = _("Pupils who are on another pack get this work too.");
  if (!chosen) return [all, isApart ? html`<p class="soft">${reminder}</p>` : nothing];
  /** @param {string} id */
  const flip = (id) => {
    if (!chosen.delete(id)) chosen.add(id);
    change({});
  };
  const groups = /** @type {[Group, string][]} */ (Object.entries(groupNames()));
  const pick = (/** @type {Group | null} */ group) =>
    change({ chosen: new Set(pupils.filter((each) => each.group === group).map(({ id }) => id)) });
  const buttons = names.inOrder(pupils).map(
    (pupil) =>
      html`<button type="button" aria-pressed=${chosen.has(pupil.id)} @click=${() => flip(pupil.id)}>
        <bdi translate="no">${names.of(pupil)}</bdi>
      </button>`,
  );
  return html`${all}${choice(_("Choose a group, or tap names"), groups, null, pick)}
    <div class="choices shelf">${buttons}</div>`;
}

/** @param {ClassPage} page @param {Filled} [filled] */
export async function showAssignForm(page, filled = {}) {
  const draft = filledDraft(page.view.pack, filled);
  const saved = await askOnce({ type: "lists" }, page.signal);
  /** @type {Change} */
  const change = (changes) => draw(Object.assign(draft, { problem: "" }, changes));

  /** @param {Event} event */
  async function send(event) {
    event.preventDefault();
    const { kind, lesson, hands, count, setup, byGroup, chosen, title, due } = draft;
    if (kind === "list" && !hands) return change({ problem: _("Choose a list first.") });
    if (chosen?.size === 0) return change({ problem: _("Choose at least one pupil.") });
    if (draft.isSending) return;
    draft.isSending = true;
    const task = {
      lesson: kind === "lesson" ? lesson : null,
      hands: kind === "list" ? hands : "",
      count,
      setup,
      by_group: kind === "hands" && byGroup,
      in_writing: draft.inWriting && mayBeWritten(draft),
      versions: [],
    };
    const reply = await page.change({
      type: "assign",
      title: title.trim() || usualTitle(draft),
      task,
      due: due || null,
      pupils: chosen && [...chosen],
    });
    if (reply.type === "error") return change({ problem: reply.message, isSending: false });
    closeDialog();
    if (!filled.stays) page.show("work");
  }

  /** With no list to choose from, she is asked for one at once. @param {Draft["kind"]} kind */
  function chooseKind(kind) {
    change({ kind });
    if (kind === "list" && !draft.hands && !draft.lists.length) askForHands();
  }

  /** However the list is closed, the form comes back as she left it. */
  function askForHands() {
    showOwnHands(draft.hands, draft.setup, (hands) => change({ hands }));
    // Not at once: the dialog is emptied after this is called.
    onDialogClosed(() => setTimeout(() => page.signal.aborted || isDialogOpen() || change({})));
  }

  /** @param {Draft} shown */
  function draw(shown) {
    /** @type {[Draft["kind"], string][]} */
    const kinds = [
      ["lesson", _("A lesson")],
      ["hands", _("Some hands")],
      ["list", _("Your own hands")],
    ];
    const typed = (/** @type {"title" | "due"} */ name) => (/** @type {Event} */ event) =>
      (draft[name] = inputOf(event).value);
    const inWriting = toggle(_("Pupils write the whole answer"), shown.inWriting, (on) =>
      change({ inWriting: on }),
    );
    const fromHome = _(
      "A laptop in the classroom cannot be reached from home. You can print this work once it is set.",
    );
    showDialog(
      _("Set work"),
      html`<form class="stack" @submit=${send}>
        ${choice(_("What"), kinds, shown.kind, chooseKind)} ${what(shown, change, askForHands)}
        ${mayBeWritten(shown) ? inWriting : nothing} ${forWhom(page, shown, change)}
        <div class="row ends">
          <label class="grow">
            ${_("Title")}<input
              maxlength="60"
              .value=${shown.title}
              placeholder=${usualTitle(shown)}
              @input=${typed("title")}
            />
          </label>
          <label>
            ${_("Due, if you like")}<input
              type="date"
              min=${page.view.today}
              max="2199-12-31"
              .value=${shown.due}
              @input=${typed("due")}
            />
          </label>
        </div>
        <p class="soft">${fromHome}</p>
        ${problemLine(shown.problem)}
        <button class="primary large">${_("Set this work")}</button>
      </form>`,
    );
  }

  change({ lists: saved.type === "lists" ? saved.lists : [] });
}
