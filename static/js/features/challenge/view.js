// Somebody's hands, raced against their recording.
/** @import { Challenge, ChallengeState as State, Lap, Run, Runner } from "../../net/protocol.js" */
/** @import { Scene } from "../../table/scene.js" */
import { openMainTable } from "../../parts/main-table.js";
import { faceOff, finalists, taken } from "../../parts/race/face-off.js";
import { raceWithGhost } from "../../parts/race/lanes.js";
import { showSentChallenge } from "../../parts/share-link.js";
import { goal, solvedCount } from "../../table/hud.js";
import { unbounced } from "../../ui/actions.js";
import { animal, ownFace } from "../../ui/animal.js";
import { celebrate } from "../../ui/confetti.js";
import { announce, html, icon, nothing } from "../../ui/dom.js";
import { choice } from "../../ui/fields.js";
import { loading, problemPage } from "../../ui/page.js";
import { packName } from "../../ui/packs.js";
import { rulesToTell } from "../../ui/setup-text.js";
import { _, duration, minutes, ngettext } from "../../ui/text.js";

/** More hands win, and then the earlier last solve. @param {Run} run @param {Run} other */
const lead = ({ pace }, other) =>
  pace.length - other.pace.length || (other.pace.at(-1) ?? 0) - (pace.at(-1) ?? 0);

/** @param {State} state */
const daysLeft = ({ ends_in_seconds: seconds }) => Math.max(1, Math.round(seconds / 86_400));

/** @param {AbortSignal} signal */
export function open(signal) {
  const challenge = new URLSearchParams(location.search).get("id") ?? "";
  const start = /** @type {const} */ ({ type: "start", mode: "challenge", challenge });
  let problem = "";
  /** @type {number | undefined} until the sender picks one, the latest is shown */
  let takerPicked;
  const table = openMainTable(
    {
      opening: (last) => ({ ...start, look: true, resume: last?.status === "playing" }),
      idle: () => ({ page: problem ? problemPage(problem) : loading() }),
      refused: (refusal, cause) => cause?.type === "start" && (problem = refusal.message),
      keepsAwake: ({ status }) => status === "playing",
      secondPassed: () => table.draw(),
      scene,
      /** @param {State} state @param {State | null} before */
      arrived: ({ results }, before) => {
        if (before?.status === "playing" && results?.own_run && lead(results.own_run, results.sender.run) > 0)
          celebrate();
        const [known, newest] = [before?.results?.takers, results?.takers.at(-1)];
        if (known && newest && known.length < (results?.takers.length ?? 0)) {
          takerPicked = undefined;
          announce(_("{name} has played your challenge.", { name: newest.name }));
        }
      },
    },
    signal,
  );
  const skip = unbounced(() => table.game.send({ type: "skip" }));
  const begin = () => table.game.open(start);

  /** @param {State} state @param {Challenge} results */
  function result(state, { sender, is_own: isOwn, own_run: ownRun, takers }) {
    const takerShown = takerPicked ?? takers.length - 1;
    const other = ownRun ? { name: _("You"), face: ownFace(), run: ownRun } : takers[takerShown];
    const pair = [isOwn ? { ...sender, name: _("You") } : sender, ...(other ? [other] : [])];
    /** @type {[number, unknown][]} */
    const names = takers.map(({ name, run }, at) => [at, html`<bdi>${name}</bdi> ${run.pace.length}`]);
    const pick = (/** @type {number} */ at) => {
      takerPicked = at;
      table.draw();
    };
    const send = html`<button
      type="button"
      class="primary large go"
      @click=${() => showSentChallenge(challenge, daysLeft(state))}
    >
      ${icon("link")}${_("Send the link")}
    </button>`;
    const awaited = html`<p class="soft">${_("A friend's result shows here as soon as they finish.")}</p>`;
    const more = html`<a class="button primary large go" href="/versus">${_("Play a duel")}</a>`;
    return html`<section class="stage">
      <div class=${isOwn ? "result sent" : "result"}>
        <div class="stage">
          <h2 class="title">${headline(pair, isOwn)}</h2>
          ${finalists(pair.map((each, at) => asFinalist(each, pair[1 - at])))} ${isOwn ? send : more}
          ${isOwn && !takers.length ? awaited : nothing}
          ${takers.length > 1 ? choice(_("Who has played it"), names, takerShown, pick) : nothing}
        </div>
        ${handByHand(pair)}
      </div>
    </section>`;
  }

  /** @param {State} state @returns {Scene} */
  function scene(state) {
    if (problem) return { page: problemPage(problem) };
    if (state.challenge !== challenge)
      return { page: otherIsOpen(state, () => table.game.open({ ...start, look: true })) };
    if (state.results) return { page: result(state, state.results) };
    if (state.status === "waiting" && state.marks.length) {
      const next = table.sending("next", { label: _("Next hand"), keys: ["n", "Enter"] });
      return { page: betweenHands(state, next.run), shortcuts: [next] };
    }
    if (state.status === "waiting")
      return {
        page: invitation(state, begin),
        shortcuts: [{ name: "start", label: _("Start"), keys: ["Enter"], run: begin }],
      };
    const { elapsed_ms: elapsed, remaining_ms: remaining } = table.clock.now;
    const label = state.seconds ? _("Skip −10 s") : _("Skip");
    const disabled = !table.game.isPlayable;
    return {
      start: goal(state),
      end: solvedCount(state.solved),
      frozen: remaining === 0,
      caption: raceWithGhost(state.solved, elapsed, {
        pace: state.ghost,
        picture: animal(state.face),
        name: state.name,
      }),
      actions: [{ name: "skip", icon: "next", label, keys: ["n"], once: true, disabled, run: skip }],
    };
  }
}

/** A player has one challenge open at a time, in all tabs. @param {State} state @param {() => void} reopen */
function otherIsOpen({ status, challenge }, reopen) {
  const onward =
    status === "playing"
      ? html`<a class="button primary large" href="/challenge?id=${challenge}"
          >${_("Finish that one first")}</a
        >`
      : html`<button type="button" class="primary large" @click=${reopen}>${_("Show this one")}</button>`;
  return html`<section class="panel stack hero narrow">
    <p>${_("You have another challenge open.")}</p>
    ${onward}
  </section>`;
}

/** @param {State} state @param {() => void} begin */
function invitation(state, begin) {
  const { name, face, ghost, total, seconds, setup } = state;
  const { pack } = setup.dealing;
  const goal = state.changes_target
    ? _("A target for each hand")
    : _("Make {target}", { target: setup.rules.target });
  const rules = [
    pack && packName(pack),
    goal,
    rulesToTell(setup.rules, setup),
    seconds ? `${_("Sprint")} ${minutes(seconds)}` : ngettext("{n} hand", "{n} hands", total),
    _("no hints"),
  ];
  const clock = seconds ? _("A skip costs 10 seconds.") : total > 1 && _("The clock stops between hands.");
  const time = duration(ghost.at(-1) ?? 0);
  const lasts = ngettext("This link lasts {n} more day.", "This link lasts {n} more days.", daysLeft(state));
  return html`<section class="stage sender">
    ${animal(face)}
    <h2 class="title">${_("{name} challenges you", { name })}</h2>
    <p class="ribbon">${rules.filter(Boolean).join(" · ")}</p>
    <p class="lead">${_("To beat: {n} of {total} in {time}.", { n: ghost.length, total, time })}</p>
    <button type="button" class="primary large go" @click=${begin}>${_("Start")}</button>
    <p class="soft">
      ${_("You have one try, and they will see your name and your times.")} ${clock || nothing} ${lasts}
    </p>
  </section>`;
}

/** @param {State} state @param {() => void} next */
function betweenHands({ marks, total, clock }, next) {
  return html`<section class="stage sender">
    ${animal(ownFace())}
    <h2 class="title" role="status">${marks.at(-1) ? _("Right!") : _("Skipped")}</h2>
    <p class="lead">${_("The clock has stopped at {time}.", { time: duration(clock.elapsed_ms) })}</p>
    <button type="button" class="primary large go" @click=${next}>${_("Next hand")}</button>
    <p class="soft">${_("Hand {n} of {total}", { n: marks.length + 1, total })}</p>
  </section>`;
}

/** @param {Runner[]} pair the sender first @param {boolean} isOwn */
function headline([sender, taker], isOwn) {
  if (!taker) return _("Nobody has played it yet");
  const ahead = lead(sender.run, taker.run);
  if (!ahead) return _("A draw!");
  return ahead > 0 === isOwn ? _("You win!") : _("{name} wins", { name: (ahead > 0 ? sender : taker).name });
}

/** @param {Runner} runner @param {Runner | undefined} other */
function asFinalist({ name, face, run }, other) {
  const label = run.pace.length ? html`<small>${duration(run.pace.at(-1) ?? 0)}</small>` : undefined;
  return { name, face, score: run.pace.length, isBest: Boolean(other && lead(run, other.run) > 0), label };
}

/** @param {Runner[]} pair */
function handByHand(pair) {
  /** @param {Lap | undefined} lap @param {Lap | undefined} other */
  const cell = (lap, other) => {
    if (!lap) return "–";
    if (!lap.is_solved) return lap.had_hints ? _("Took a hint") : _("Missed");
    const time = lap.had_hints ? _("{time}, with a hint", { time: duration(lap.ms) }) : duration(lap.ms);
    return other?.is_solved && other.ms <= lap.ms ? time : taken(time);
  };
  const [longest] = pair.map(({ run }) => run).sort((a, b) => b.laps.length - a.laps.length);
  const hands = longest.laps.map(({ cards, target }, at) => ({
    cards,
    target: target ?? longest.rules.target,
    cells: pair.map(({ run }, side) => cell(run.laps[at], pair[1 - side]?.run.laps[at])),
  }));
  return faceOff(pair, hands);
}
