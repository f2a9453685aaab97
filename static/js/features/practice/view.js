/** @import { Start } from "../../core/messages.js" */
/** @import { PackName, PracticeState as State, Setup, ShownDeal } from "../../net/protocol.js" */
/** @import { Scene } from "../../table/scene.js" */
/** @import { Action } from "../../ui/actions.js" */
import { isNewDeal } from "../../core/changes.js";
import { address, handLink, isSameSetup, packSetup, STANDARD } from "../../core/setup.js";
import { openMainTable } from "../../parts/main-table.js";
import {
  carry,
  carrying,
  chooseSetup,
  isLinked,
  openingSetup,
  showSetupAddress,
} from "../../parts/setup/choose.js";
import { keepOwnSetup, ownSetup } from "../../parts/setup/own.js";
import { isInfant, isNewcomer } from "../../table/age.js";
import { showGhostHand } from "../../table/ghost-hand.js";
import { rulesButton, solvedCount } from "../../table/hud.js";
import { lookToCome } from "../../table/look.js";
import { waysPanel, wayTaken } from "../../table/ways.js";
import { html, icon } from "../../ui/dom.js";
import { go } from "../../ui/navigation.js";
import { recall, remember } from "../../ui/preferences.js";
import { _, duration, ngettext } from "../../ui/text.js";
import { whenLoaded } from "../../ui/when-loaded.js";
import { isNewDay, noteToday, takeFirstState } from "./first-visit.js";
import { Offers } from "./offers.js";

const AN_HOUR_MS = 3_600_000;

/** @param {AbortSignal} signal */
export function open(signal) {
  const query = new URLSearchParams(location.search);
  let linkedCards = query.get("cards");
  /** @type {unknown} why the link could not be followed */
  let apology = null;
  /** @type {Start} */
  const start = { type: "start", mode: "practice" };
  const setup = openingSetup();
  const finishesHand = !isLinked() && !query.has("review");
  const inPage = takeFirstState();
  const firstState = inPage && isSameSetup(inPage.setup, setup) ? inPage : null;
  /** Her own setup, as this table last knew it. A teacher may change it at any time. */
  let own = ownSetup();
  const isReturning = isNewDay();
  /** A game that opens after the hand has ended must not take the button from under her finger. */
  let goesToClass = false;
  const table = openMainTable(
    {
      opening: (last) =>
        last
          ? { ...start, resume: true, setup: resumed(last), cards: last.deal?.cards }
          : {
              ...start,
              setup,
              shown: shownDeal(),
              new_day: isReturning,
              cards: linkedCards,
              review: query.has("review"),
              finish_hand: finishesHand,
            },
      scene,
      idle: () => ({ note: _("Shuffling…") }),
      arrived,
      refused: (_refusal, cause) => {
        if (cause?.type !== "start" || table.game.state || apology) return;
        apology = table.remark;
        linkedCards = null;
        table.game.open({ ...start, setup: STANDARD });
      },
    },
    signal,
    firstState,
  );
  const offers = new Offers(table, takePack, signal);

  /** @param {PackName} pack */
  function takePack(pack) {
    keepOwnSetup(packSetup(pack));
    remember("shown-drag", "");
    dealOwn();
  }

  function dealOwn() {
    own = ownSetup();
    table.game.open({ ...start, setup: own });
  }

  /** @returns {ShownDeal | undefined} */
  function shownDeal() {
    const ms = Math.min(Math.round(table.clock.now.elapsed_ms), AN_HOUR_MS);
    return firstState ? /** @type {ShownDeal} */ ({ ...firstState.deal, ms }) : undefined;
  }

  async function showOneDrag() {
    await lookToCome(table.game.state?.deal, table.game.state?.setup);
    if (linkedCards || recall("taught") || recall("shown-drag")) return;
    remember("shown-drag", "yes");
    if (!table.game.plays.length) showGhostHand(table, signal, { left: 0, op: "+", right: 1 });
  }

  /** @param {State} state @param {State | null} before */
  function arrived(state, before) {
    offers.arrived(state, before);
    if (state.status !== before?.status) goesToClass = Boolean(offers.call?.isGame);
    if (!before || !isSameSetup(state.setup, before.setup))
      requestAnimationFrame(() => setTimeout(showOneDrag));
    if (!before && !linkedCards && (isReturning || !isNewcomer(state))) offers.watchDaily(signal);
    if (!before) table.remark = apology;
    else if (state.status === "over" && before.status === "playing" && state.ways?.[0])
      table.playOut(state.ways[0]);
    carry(state.setup, "/solve");
    noteToday();
    // Once the linked hand is settled or left, a reload must not deal it afresh.
    if (state.ways || (before && isNewDeal(state, before))) linkedCards = null;
    showSetupAddress(
      address(
        "/",
        state.setup,
        linkedCards ? { cards: linkedCards } : state.reviewing ? { review: "1" } : {},
      ),
      !linkedCards && isSameSetup(state.setup, own),
    );
  }

  /** @param {Setup} current */
  const changeRules = (current) =>
    chooseSetup(current, null, dealOwn, {
      impossible: true,
    });

  /** @param {State} state @returns {Scene} */
  function scene(state) {
    const { ways = [], found = [], status, setup } = state;
    const next = table.sending("next", { icon: "next", label: _("Next hand"), keys: ["n"], once: true });
    const dealNext = next.run;
    next.run = () => (isSameSetup(setup, own) && !isSameSetup(own, ownSetup()) ? dealOwn() : dealNext());
    const more = table.sending("again", {
      icon: "search",
      label: _("Find the others"),
      keys: ["f"],
      once: true,
    });
    const isHidden = ways.includes(null);
    const reveal = table.sending("reveal", {
      icon: "flag",
      label: found.length ? _("Show all") : _("Give up"),
      keys: ["g"],
      disabled: status !== "playing" && !isHidden,
    });
    const impossible = table.sending("no_solution", {
      icon: "ban",
      label: _("No solution"),
      keys: ["0"],
      disabled: !table.game.isPlayable,
    });
    /** @type {Action} */
    const share = {
      name: "share",
      icon: "link",
      label: _("Share"),
      run: () => showShareSheet(state),
    };
    const isPlaying = status === "playing";
    const call = goesToClass && offers.call?.isGame && offers.call;
    const onward = call
      ? { name: "class", icon: call.picture, label: call.words, run: () => go(call.href) }
      : next;
    // An infant has one button to go on with.
    const others = call ? [next] : isHidden && !isInfant(state) ? [more] : [];
    return {
      start: rulesButton(state, () => changeRules(setup)),
      hidesClock: recall("clock") === "hidden",
      end: solvedCount(state.solved),
      note: note(state),
      caption: offers.call ? undefined : offers.dailyChip,
      offer: call && !isPlaying ? undefined : offers.picture(state),
      shortcuts: table.game.looksWon && status === "playing" ? [{ ...next, keys: ["Enter"] }] : [],
      extra: isInfant(state) ? undefined : waysPanel(state, table),
      actions: [
        table.hinting(),
        ...(setup.dealing.impossible && isPlaying ? [impossible] : []),
        isPlaying ? { ...next, name: "skip", label: _("Skip") } : { ...share, rare: isInfant(state) },
        { ...reveal, rare: true },
        ...(isPlaying ? [{ ...share, rare: true }] : []),
        { name: "solver", icon: "search", label: _("Solver"), rare: true, run: () => go(carrying("/solve")) },
      ],
      outcome:
        status === "playing"
          ? undefined
          : [...others, { ...onward, keys: call ? ["Enter"] : ["n", "Enter"], primary: true }],
    };
  }
}

/** A pack's hand may have its own target. @param {Pick<State, "setup" | "deal">} state @returns {Setup} */
const resumed = ({ setup, deal }) => (deal && setup.dealing.pack ? { ...setup, rules: deal.rules } : setup);

/** @param {State} state */
async function showShareSheet(state) {
  const { pathname, search } = new URL(linkTo(state), location.origin);
  const { showShare } = await whenLoaded(import("../../parts/share-link.js"));
  showShare({ path: pathname + search, game: state.found?.length ? "practice" : undefined });
}

/** The hand and its setup, without its answers. @param {State} state */
function linkTo({ deal, setup }) {
  if (!deal) return location.href;
  // A missed hand comes back under its own rules, which may have no hands at this level.
  const fits = isSameSetup({ ...setup, rules: deal.rules }, setup);
  return location.origin + handLink(deal, "/", fits ? setup.dealing : STANDARD.dealing);
}

/** @param {State} state */
function note(state) {
  const { ways, found = [], status, clock } = state;
  if (!ways) return state.comeback ? _("You missed this one before. Have another go!") : undefined;
  if (status === "playing")
    return _("Found {found} of {total}. Look for a different way.", {
      found: found.length,
      total: ways.length,
    });
  if (isInfant(state) && status === "solved")
    return html`<b class="cheer">${icon("star")} ${_("Right!")} ${icon("star")}</b>`;
  if (status === "over")
    return ways.length
      ? ngettext("This hand has {n} way.", "This hand has {n} ways.", ways.length)
      : _("This hand has no solution.");
  if (!ways.length) return html`<b class="cheer">${_("Right: it cannot be done!")}</b>`;
  if (state.copied && found.length === 1 && !state.repeat)
    return state.comes_back ? _("Solved with help. This hand will come back later.") : _("Solved with help.");
  const isFirst = found.length === 1 && !state.repeat;
  const cheer = isFirst
    ? _("Solved in {time}!", { time: duration(clock.elapsed_ms) })
    : state.repeat
      ? ""
      : _("A new way!");
  return html`<span><b class="cheer">${cheer}</b> <span class="sentence">${wayTaken(state)}</span></span>`;
}
