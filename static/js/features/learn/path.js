// The lessons of the player's pack, as a journey.
/** @import { LessonName, LessonPath, PackName } from "../../net/protocol.js" */
import { packOf, packSetup } from "../../core/setup.js";
import { openLookup } from "../../net/lookup.js";
import { PACKS } from "../../net/packs.js";
import { lessons, lessonsOf } from "../../parts/lesson/content.js";
import { carrying } from "../../parts/setup/choose.js";
import { keepOwnSetup, ownSetup } from "../../parts/setup/own.js";
import { fan } from "../../parts/stage/pictures.js";
import { showHelp } from "../../table/help.js";
import { newLink } from "../../ui/connection.js";
import { html, icon, nothing } from "../../ui/dom.js";
import { packName } from "../../ui/packs.js";
import { showPage } from "../../ui/page.js";
import { _, ngettext } from "../../ui/text.js";
import { lessonAddress, trickName } from "../../ui/tricks.js";
import { showPacks, showTricks } from "./choices.js";
import { onward, playing } from "./onward.js";
import { journey } from "./road.js";
import { stageNames } from "./stages.js";
import { allStars, stars } from "./stars.js";

const NO_STARS = [0, 0, 0];

/** A stop for each lesson. @param {LessonName[]} names @param {LessonPath | null} path */
function manyLessons(names, path) {
  const stops = names.map((name) => {
    const [{ emblem, sign }, earned] = [lessons()[name], path?.stars[name] ?? NO_STARS];
    return {
      href: lessonAddress(name),
      name: trickName(name),
      picture: fan(emblem),
      sign,
      stars: allStars(earned),
      isDone: earned.every(Boolean),
      isUnderWay: path?.under_way.includes(name),
    };
  });
  return journey(stops, path ? names.indexOf(path.suggested) : -1);
}

/**
 * A stop for each stage, and then the pack itself.
 * @param {LessonName} name @param {PackName} pack @param {LessonPath | null} path
 */
function oneLesson(name, pack, path) {
  const [{ emblem, counts = [] }, earned] = [lessons()[name], path?.stars[name] ?? NO_STARS];
  const stages = stageNames(name).map((stage, at) => ({
    href: `${lessonAddress(name)}&stage=${at + 1}&fresh=1`,
    name: stage,
    picture: fan([...Array(counts[at] - emblem.length).fill(null), ...emblem], undefined, pack),
    sign: at + 1,
    stars: stars(earned[at]),
    isDone: earned[at] > 0,
  }));
  const { href } = playing(pack);
  const play = {
    href,
    name: _("Play"),
    picture: fan(PACKS[pack].sample.slice(-2), undefined, pack),
    sign: icon("play"),
  };
  return journey([...stages, play], path ? [...earned, 0].indexOf(0) : -1);
}

/** @param {LessonPath | null} path @param {(pack: PackName) => void} changePack */
function page(path, changePack) {
  const pack = path ? path.pack : packOf(ownSetup());
  const names = lessonsOf(pack);
  const own = lessons()[names[0]].pack;
  const next = path ? onward(path) : { href: lessonAddress(names[0]), label: trickName(names[0]) };
  const review = html`<a class="button" href="/?review=1">
    ${icon("restart")}${ngettext("{n} hand to try again", "{n} hands to try again", path?.missed ?? 0)}
  </a>`;
  const tricks = html`<button type="button" @click=${showTricks}>
    ${icon("play")}${_("Practise a trick")}
  </button>`;
  const solver = html`<a class="button" href=${carrying("/solve")}>${icon("search")}${_("Solver")}</a>`;
  return html`<section class="stage learning">
    <h2 class="unseen">${_("Learn")}</h2>
    <a class="button primary large go ${path ? "" : "concealed"}" href=${next.href}
      >${icon("play")}${next.label}</a
    >
    ${own ? html`<p class="idea"><b>${packName(own)}</b>${lessons()[names[0]].idea}</p>` : nothing}
    ${own ? oneLesson(names[0], own, path) : manyLessons(names, path)}
    <div class="row">
      <button type="button" data-action="packs" @click=${() => path && showPacks(path, changePack)}>
        ${icon("sliders")}${_("Other packs")}
      </button>
      ${own ? nothing : tricks}
      <button type="button" @click=${() => showHelp([])}>${icon("help")}${_("How to play")}</button>
      ${own && PACKS[own].is_for_infants ? nothing : solver} ${path?.missed ? review : nothing}
    </div>
  </section>`;
}

/** @param {AbortSignal} signal */
export function openPath(signal) {
  const ask = openLookup(
    newLink(signal),
    (reply) => reply.type === "lessons" && showPage(page(reply, changePack)),
  );

  /** @param {PackName} pack */
  async function changePack(pack) {
    await keepOwnSetup(packSetup(pack));
    if (!signal.aborted) ask({ type: "lessons" });
  }

  showPage(page(null, changePack));
  ask({ type: "lessons" });
}
