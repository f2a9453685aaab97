// The page at the end of a lesson.
/** @import { LessonState } from "../../net/protocol.js" */
import { ownAnimal } from "../../ui/animal.js";
import { html, icon } from "../../ui/dom.js";
import { _ } from "../../ui/text.js";
import { trickName } from "../../ui/tricks.js";
import { stageNames } from "./stages.js";
import { stars } from "./stars.js";

/**
 * @param {LessonState} state @param {{ href: string, label: string } | null} next once it is known
 * @param {(stage: number) => void} playStage
 */
export function ending({ lesson, stars: earned }, next, playStage) {
  const stages = stageNames(lesson).map(
    (name, at) =>
      html`<button type="button" @click=${() => playStage(at)}>${stars(earned[at])}${name}</button>`,
  );
  return html`<section class="stage lesson-end">
    ${ownAnimal()}
    <h2 class="title">${trickName(lesson)}</h2>
    <div class="row">${stages}</div>
    <a class="button primary large go ${next ? "" : "concealed"}" href=${next?.href ?? "/learn"}>
      ${icon("play")}${next?.label ?? _("Next")}
    </a>
    <a class="button" href="/learn">${_("All lessons")}</a>
  </section>`;
}
