// Presets, levels and custom rules. The server says what each draft has to deal.
/** @import { Dealing, Rules, Setup } from "./types.js" */
/** @import { Offer } from "./setup.js" */
import { asker } from "./asker.js";
import { closeDialog, onDialogClosed, showDialog } from "./dialog.js";
import { html, nothing } from "./dom.js";
import { choice, inputOf, targetProblem, toggle } from "./fields.js";
import { LEVELS, levelName, toQuery } from "./setup.js";
import { styles } from "./stage.js";
import { _, ngettext, pretty } from "./text.js";

await styles("forms");

/**
 * @typedef {object} Options
 * @property {{ name: string, label: string, setup: Setup }[]} presets
 * @property {Record<string, number>} levels how many hands each has
 * @property {string | null} problem
 */

/** @param {Setup} setup @param {Offer} offer @param {(chosen: Setup) => void} use */
export function showSetupDialog(setup, offer, use) {
  let draft = setup;
  /** @type {Options} */
  let options = { presets: [], levels: {}, problem: null };
  let isAsking = false;
  let isWanted = false;
  const closed = new AbortController();
  closeDialog();
  onDialogClosed(() => closed.abort());

  const ask = asker((reply) => {
    options = reply.type === "error" ? { ...options, levels: {}, problem: reply.message } : reply;
    isAsking = false;
    if (!options.problem && !(draft.dealing.level in options.levels)) draft.dealing.level = "auto";
    if (isWanted) finish();
    else draw();
  }, closed.signal);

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
    return targetProblem(target) ?? (operators ? null : _("Choose at least one operator."));
  }

  function finish() {
    isWanted = isAsking;
    if (isAsking || localProblem() || options.problem) return draw();
    closeDialog();
    use(draft);
  }

  /** @param {Setup} whole */
  const presetPart = ({ rules, dealing }) =>
    `${toQuery({ rules, dealing: { ...dealing, level: "auto", impossible: false } })}`;

  function custom() {
    const { rules, dealing } = draft;
    /** @param {string} op */
    const flip = (op) =>
      [..."+-*/"].filter((each) => rules.operators.includes(each) !== (each === op)).join("");
    return html`<details>
      <summary>${_("Custom rules")}</summary>
      <div class="fields">
        <label>${_("Target")}<input type="number" min="1" max="999" .value=${`${rules.target}`}
          @input=${(/** @type {Event} */ event) => change({ target: inputOf(event).valueAsNumber }, {})} /></label>
        <fieldset>
          <legend>${_("Operators")}</legend>
          <div class="choices signs">
            ${[..."+-*/"].map((op) => html`<button type="button" aria-pressed=${rules.operators.includes(op)} @click=${() => change({ operators: flip(op) }, {})}>${pretty(op)}</button>`)}
          </div>
        </fieldset>
        ${choice(
          _("Deck"),
          [
            [9, "1–9"],
            [10, "1–10"],
            [13, "A–K"],
          ],
          dealing.deck,
          (deck) => change({}, { deck }),
        )}
        ${choice(
          _("Cards"),
          [2, 3, 4, 5].map((count) => [count, count]),
          dealing.count,
          (count) => change({}, { count }),
        )}
        ${toggle(_("Steps may be fractions"), rules.fractions, (fractions) => change({ fractions }, {}))}
        ${toggle(_("Steps may be negative"), rules.negatives, (negatives) => change({ negatives }, {}))}
        ${toggle(_("Only hands that need fractions"), dealing.need_fractions, (need_fractions) => change({}, { need_fractions }))}
      </div>
    </details>`;
  }

  function draw() {
    const { level, impossible } = draft.dealing;
    const problem = localProblem() ?? (isAsking ? null : options.problem);
    const levels = LEVELS.filter((name) => name in options.levels);
    const preset = options.presets.find((each) => presetPart(each.setup) === presetPart(draft));
    const count = isAsking
      ? _("Counting the hands…")
      : ngettext("{n} hand to deal", "{n} hands to deal", options.levels[level] ?? 0);
    showDialog(
      _("Rules and level"),
      html`${choice(
        _("Rules"),
        options.presets.map((each) => [each, each.label]),
        preset,
        (chosen) => chosen && change(chosen.setup.rules, { ...chosen.setup.dealing, level, impossible }),
      )}
        ${offer.levels === false ? nothing : choice(_("Level"), [["auto", offer.auto ?? _("Auto")], ...levels.map((name) => /** @type {[Dealing["level"], string]} */ ([name, levelName(name)]))], level, (/** @type {Dealing["level"]} */ level) => change({}, { level }))}
        ${offer.impossible ? toggle(_("Some hands are impossible"), impossible, (impossible) => change({}, { impossible })) : nothing}
        ${custom()}
        <div class="row spread dialog-foot">
          <p role="status" class=${problem ? "problem" : "soft"}>${problem ?? count}</p>
          <button type="button" class="primary" aria-disabled=${Boolean(problem)} @click=${finish}>${_("Use these rules")}</button>
        </div>`,
    );
  }

  change({}, {});
}
