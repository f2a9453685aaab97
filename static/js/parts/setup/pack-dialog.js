// A pack and a level, with custom rules behind them. The server says what each draft has to deal.
/** @import { Dealing, PackName, Refusal, Rules, Setup, SetupChoices } from "../../net/protocol.js" */
import { LEVELS, packOf, packSetup, TRICKS, withDealing } from "../../core/setup.js";
import { openLookup } from "../../net/lookup.js";
import { newLink } from "../../ui/connection.js";
import { closeDialog, onDialogClosed, showDialog } from "../../ui/dialog.js";
import { html, icon, nothing } from "../../ui/dom.js";
import { choice, inputOf, targetProblem } from "../../ui/fields.js";
import { levelMark } from "../../ui/setup-text.js";
import { _, ngettext } from "../../ui/text.js";
import { trickName } from "../../ui/tricks.js";
import { customRules } from "./custom-rules.js";
import { packPicker } from "./pack-picker.js";

/**
 * @typedef {object} Offer what the dialog offers
 * @property {boolean} [packs] false for the rules alone
 * @property {boolean} [levels] unless false
 * @property {string} [auto] another name for Auto
 * @property {boolean} [tricks] for teachers
 * @property {boolean} [impossible]
 */

/** @param {string} selector */
const focusOn = (selector) =>
  /** @type {HTMLElement | null} */ (document.querySelector(`dialog ${selector}`))?.focus();

/** @param {Setup} setup @param {Offer} offer @param {(chosen: Setup) => void} use */
export function showPackDialog(setup, offer, use) {
  let draft = offer.tricks ? setup : withDealing(setup, { trick: null });
  let showsRules = offer.packs === false;
  /** @type {SetupChoices} */
  let choices = { type: "options", levels: {}, tricks: [], problem: null };
  let isAsking = false;
  let isWanted = false;
  const closed = new AbortController();
  closeDialog();
  onDialogClosed(() => closed.abort());

  const ask = openLookup(newLink(closed.signal), (/** @type {SetupChoices | Refusal} */ reply) => {
    choices = reply.type === "error" ? { ...choices, levels: {}, problem: reply.message } : reply;
    isAsking = false;
    if (!choices.problem && !(draft.dealing.level in choices.levels)) draft.dealing.level = "auto";
    if (isWanted) finish();
    else draw();
  });

  /** @param {Partial<Rules>} rules @param {Partial<Dealing>} dealing */
  function change(rules, dealing) {
    draft = { rules: { ...draft.rules, ...rules }, dealing: { ...draft.dealing, ...dealing } };
    isAsking = !localProblem();
    isWanted = false;
    if (isAsking) ask({ type: "options", setup: draft });
    draw();
  }

  function localProblem() {
    const { target, operators } = draft.rules;
    return targetProblem(target) ?? (operators ? null : _("Choose at least one sign."));
  }

  function finish() {
    isWanted = isAsking;
    if (isAsking || localProblem() || choices.problem) return draw();
    closeDialog();
    use(draft);
  }

  /** @param {PackName} name */
  function choosePack(name) {
    const { rules, dealing } = packSetup(name);
    change(rules, { ...dealing, level: draft.dealing.level });
  }

  /** Custom rules begin from the pack's, but deal from the deck. */
  function showRules() {
    showsRules = true;
    change({}, { pack: null });
    focusOn(".to-packs");
  }

  function showPacks() {
    showsRules = false;
    draw();
    focusOn('.packs [aria-pressed="true"]');
  }

  function packsOrRules() {
    const isCustom = offer.impossible && draft.dealing.impossible;
    if (!showsRules) return packPicker(isCustom ? null : packOf(draft), choosePack, showRules);
    const back = html`<button type="button" class="to-packs" @click=${showPacks}>
      ${icon("previous")}${_("Packs")}
    </button>`;
    return [offer.packs === false ? nothing : back, customRules(draft, change, Boolean(offer.impossible))];
  }

  function levelChoice() {
    const stocked = LEVELS.filter((name) => name in choices.levels);
    /** @type {[Dealing["level"], unknown][]} */
    const levels = stocked.map((name) => [name, levelMark(name)]);
    levels.unshift(["auto", html`<span class="level">${icon("star")}${offer.auto ?? _("Auto")}</span>`]);
    return choice(_("Level"), levels, draft.dealing.level, (level) => change({}, { level }));
  }

  function trickChoice() {
    const chosen = draft.dealing.trick;
    // Hands that need fractions are asked for under Custom. An old link may still name them as a trick.
    const tricks = TRICKS.filter(
      (trick) => trick === chosen || (trick !== "fractions" && choices.tricks.includes(trick)),
    );
    const options = tricks.map(
      (each) => html`<option value=${each} .selected=${each === chosen}>${trickName(each)}</option>`,
    );
    const pick = (/** @type {Event} */ event) =>
      change({}, { trick: tricks.find((trick) => trick === inputOf(event).value) ?? null });
    return html`<label class="trick-choice ${tricks.length ? "" : "empty"}">
      ${_("Trick")}
      <select @change=${pick}>
        <option value="" .selected=${!chosen}>${_("Any")}</option>
        ${options}
      </select>
    </label>`;
  }

  function draw() {
    const hasLevels = offer.levels !== false;
    const problem = localProblem() ?? (isAsking ? null : choices.problem);
    const stock = choices.levels[hasLevels ? draft.dealing.level : "auto"] ?? 0;
    const count = isAsking
      ? _("Counting the hands…")
      : ngettext("{n} hand to deal", "{n} hands to deal", stock);
    showDialog(
      showsRules ? _("Custom") : hasLevels ? _("Pack and level") : _("Pack"),
      html`${packsOrRules()}
        <div class="dialog-foot pack-foot">
          <p role="status" class=${problem ? "problem" : "soft"}>
            ${problem ?? (showsRules ? count : nothing)}
          </p>
          ${hasLevels ? levelChoice() : nothing} ${offer.tricks ? trickChoice() : nothing}
          <button
            type="button"
            class="primary"
            data-action="use"
            aria-disabled=${Boolean(problem)}
            @click=${finish}
          >
            ${icon("check")}${_("Done")}
          </button>
        </div>`,
    );
  }

  change({}, showsRules ? { pack: null } : {});
  focusOn('.packs [aria-pressed="true"]');
}
