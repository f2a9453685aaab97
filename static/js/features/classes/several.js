// Choosing several pupils or classes.
import { html } from "../../ui/dom.js";
import { _ } from "../../ui/text.js";

/**
 * @param {string} legend @param {{ id: string, name: string }[]} options
 * @param {Set<string>} chosen changed in place @param {() => void} changed
 */
export function several(legend, options, chosen, changed) {
  const hasAll = options.every(({ id }) => chosen.has(id));
  /** @param {{ id: string }[]} some @param {boolean} isChosen */
  const set = (some, isChosen) => () => {
    for (const { id } of some) chosen[isChosen ? "add" : "delete"](id);
    changed();
  };
  const buttons = options.map(
    (each) =>
      html`<button
        type="button"
        aria-pressed=${chosen.has(each.id)}
        @click=${set([each], !chosen.has(each.id))}
      >
        <bdi translate="no">${each.name}</bdi>
      </button>`,
  );
  return html`<fieldset class="several">
    <legend>${legend}</legend>
    <button type="button" class="toggle" role="switch" aria-checked=${hasAll} @click=${set(options, !hasAll)}>
      ${_("All of them")}
    </button>
    <div class="choices players">${buttons}</div>
  </fieldset>`;
}
