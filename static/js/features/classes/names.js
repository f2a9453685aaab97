// Pupils' names and faces, which one tap hides for a screen that the class can see.
/** @import { Face } from "../../net/protocol.js" */
/** @import { ClassPage } from "./class-page.js" */
import { animal } from "../../ui/animal.js";
import { html, icon } from "../../ui/dom.js";
import { recall, remember } from "../../ui/preferences.js";
import { _ } from "../../ui/text.js";

export class Names {
  areHidden = recall("class-names") === "hidden";
  /** @type {Map<string, number>} */
  #numbers = new Map();
  #page;

  /** @param {ClassPage} page */
  constructor(page) {
    this.#page = page;
  }

  /**
   * Her name, or a number that says nothing of her place in the register.
   * @param {{ id: string, name: string }} pupil
   */
  of({ id, name }) {
    if (!this.areHidden) return name;
    if (!this.#numbers.has(id)) {
      const ids = this.#page.view.pupils.map((each) => each.id).sort();
      this.#numbers = new Map(ids.map((each, at) => [each, at + 1]));
    }
    return _("Pupil {n}", { n: this.#numbers.get(id) ?? "?" });
  }

  /** @param {{ face: Face }} pupil */
  face({ face }) {
    return this.areHidden ? html`<span class="animal face-down" aria-hidden="true"></span>` : animal(face);
  }

  /**
   * While names are hidden, the register's order would give them away.
   * @template {{ id: string }} Each @param {Each[]} pupils
   */
  inOrder(pupils) {
    return this.areHidden ? [...pupils].sort((a, b) => (a.id < b.id ? -1 : 1)) : pupils;
  }

  button() {
    const flip = () => {
      this.areHidden = !this.areHidden;
      remember("class-names", this.areHidden ? "hidden" : "shown");
      this.#page.draw();
    };
    return html`<button type="button" class="hide-names" @click=${flip}>
      ${icon("screen")}${this.areHidden ? _("Show names") : _("Hide names")}
    </button>`;
  }
}
