// The form that asks for a room's code.
import { html, icon, inputById, nothing } from "../../ui/dom.js";
import { inputOf } from "../../ui/fields.js";
import { go } from "../../ui/navigation.js";
import { _ } from "../../ui/text.js";

/** @param {string} text */
export const digitsOf = (text) => text.normalize("NFKC").replace(/\D/g, "");

/** @param {string} code @param {unknown} [problem] */
export function codeForm(code, problem) {
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    const typed = digitsOf(inputById("room-code").value);
    if (typed) go(`/join/${typed}`);
  };
  /** @param {InputEvent} event */
  const typing = (event) =>
    !event.isComposing && digitsOf(inputOf(event).value).length === 6 && submit(event);
  /**
   * A tablet needs a tap to show its keyboard, and typing must still replace an old code.
   * @param {Event} event
   */
  const selectAll = (event) => inputOf(event).select();
  /** Chromium and WebKit clear a selection after a click inside it. @param {Event} event */
  const deselect = (event) => inputOf(event).setSelectionRange(0, 0);
  return html`<form class="panel stack hero narrow" @submit=${submit}>
    <span class="emblem">${icon("door")}</span>
    <h2>${_("Join a room")}</h2>
    <label>
      ${_("The six digits on the board")}
      <input
        id="room-code"
        class="code"
        inputmode="numeric"
        autocomplete="off"
        maxlength="12"
        value=${code}
        @input=${typing}
        @pointerdown=${deselect}
        @click=${selectAll}
      />
    </label>
    ${problem ? html`<p class="problem" role="alert">${problem}</p>` : nothing}
    <button class="primary large">${_("Join")}</button>
  </form>`;
}
