// Presets, levels and custom rules. The server says what each draft has to deal.
/** @import { Dealing, Refusal, Rules, Setup, SetupChoices } from "../../net/protocol.js" */
import { LEVELS, toQuery, TRICKS } from "../../core/setup.js";
import { openLookup } from "../../net/lookup.js";
import { newLink } from "../../ui/connection.js";
import { closeDialog, onDialogClosed, showDialog } from "../../ui/dialog.js";
import { html, nothing } from "../../ui/dom.js";
import { choice, targetProblem, toggle } from "../../ui/fields.js";
import { levelName } from "../../ui/setup-text.js";
import { _, ngettext } from "../../ui/text.js";
import { trickName } from "../../ui/tricks.js";
import { customRules } from "./custom-rules.js";

/** @typedef {{ impossible?: boolean, levels?: boolean, auto?: string }} Offer what the dialog offers */

/** @param {Setup} setup @param {Offer} offer @param {(chosen: Setup) => void} use */
export function showRulesDialog(setup, offer, use) {
  let draft = setup;
  /** @type {SetupChoices} */
  let choices = { type: "options", presets: [], levels: {}, problem: null };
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

  /** @param {Setup} whole */
  const presetPart = ({ rules, dealing }) =>
    `${toQuery({ rules, dealing: { ...dealing, level: "auto", impossible: false, trick: null } })}`;

  function levelChoice() {
    const stocked = LEVELS.filter((name) => name in choices.levels);
    /** @type {[Dealing["level"], string][]} */
    const levels = stocked.map((name) => [name, levelName(name)]);
    levels.unshift(["auto", offer.auto ?? _("Auto")]);
    return choice(_("Level"), levels, draft.dealing.level, (level) => change({}, { level }));
  }

  function trickChoice() {
    /** @type {[Dealing["trick"], string][]} */
    const tricks = TRICKS.map((trick) => [trick, trickName(trick)]);
    return choice(_("Trick"), [[null, _("Any")], ...tricks], draft.dealing.trick, (trick) =>
      change({}, { trick }),
    );
  }

  function presetChoice() {
    const { level, impossible, trick } = draft.dealing;
    return choice(
      _("Rules"),
      choices.presets.map((each) => [each, each.label]),
      choices.presets.find((each) => presetPart(each.setup) === presetPart(draft)),
      (chosen) => chosen && change(chosen.setup.rules, { ...chosen.setup.dealing, level, impossible, trick }),
    );
  }

  function draw() {
    const { impossible } = draft.dealing;
    const level = offer.levels === false ? "auto" : draft.dealing.level;
    const problem = localProblem() ?? (isAsking ? null : choices.problem);
    const count = isAsking
      ? _("Counting the hands…")
      : ngettext("{n} hand to deal", "{n} hands to deal", choices.levels[level] ?? 0);
    const mayBeImpossible = toggle(_("Some hands are impossible"), impossible, (on) =>
      change({}, { impossible: on }),
    );
    showDialog(
      _("Rules and level"),
      html`${presetChoice()} ${offer.levels === false ? nothing : [levelChoice(), trickChoice()]}
        ${offer.impossible ? mayBeImpossible : nothing} ${customRules(draft, change)}
        <div class="row spread dialog-foot">
          <p role="status" class=${problem ? "problem" : "soft"}>${problem ?? count}</p>
          <button type="button" class="primary" aria-disabled=${Boolean(problem)} @click=${finish}>
            ${_("Use these rules")}
          </button>
        </div>`,
    );
  }

  change({}, {});
}
