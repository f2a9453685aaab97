// One name in a register's preview: to change, to strike out, or to bring back.
/** @import { Edit } from "../../core/register.js" */
/** @import { ListedChild } from "../../net/protocol.js" */
import { html, icon, isComposing, nothing } from "../../ui/dom.js";
import { inputOf } from "../../ui/fields.js";
import { _ } from "../../ui/text.js";

export const LONGEST_NAME = 40;

export const nameRule = () =>
  _("A name is 1 to {most} characters long, with at least one that can be seen.", { most: LONGEST_NAME });

/** @param {ListedChild} child @param {string | undefined} typed */
function remark({ name, status }, typed) {
  if (status === "bad_name") return nameRule();
  if (status === "already_there") return _("Already in the class");
  return status === "new" && typed && typed.trim() !== name ? _("Saved as {name}", { name }) : "";
}

/** Enter ends a name, and must not send the whole register. @param {KeyboardEvent} event */
function keepEnter(event) {
  if (event.key === "Enter" && !isComposing(event)) event.preventDefault();
}

/** @param {ListedChild} child @param {string | undefined} typed @param {(edit: Edit) => void} edit */
export function listedName(child, typed, edit) {
  const { id, name, status, other_names: others } = child;
  const isIn = status === "new" || status === "bad_name";
  const deed = isIn
    ? _("Strike out {name}", { name })
    : status === "left_out"
      ? _("Bring back {name}", { name })
      : _("Add another {name}", { name });
  const type = (/** @type {Event} */ event) =>
    edit({ typed: inputOf(event).value, ...(status === "left_out" && { kept: true }) });
  /** @param {string} other */
  const offer = (other) =>
    html`<button
      type="button"
      aria-pressed=${other === typed}
      @click=${() => edit({ typed: other === typed ? undefined : other })}
    >
      <bdi translate="no">${other}</bdi>
    </button>`;
  const offers = html`<div class="choices">${[...new Set(others)].map(offer)}</div>`;
  return html`<div class="listed-name" data-state=${status}>
    <div class="name-card">
      <input
        dir="auto"
        autocomplete="off"
        spellcheck="false"
        maxlength=${LONGEST_NAME}
        aria-label=${_("Name {n}", { n: id + 1 })}
        aria-invalid=${status === "bad_name"}
        aria-describedby="listed-remark-${id}"
        .value=${typed ?? name}
        @input=${type}
        @keydown=${keepEnter}
      />
      <button type="button" aria-label=${deed} title=${deed} @click=${() => edit({ kept: !isIn })}>
        ${icon(isIn ? "close" : "plus")}
      </button>
    </div>
    ${isIn && others.length ? offers : nothing}
    <small id="listed-remark-${id}">${remark(child, typed) || nothing}</small>
  </div>`;
}
