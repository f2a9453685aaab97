// The actions that every table has, and how a scene's own join them.
/** @import { Playback } from "../core/playback.js" */
/** @import { Action } from "../ui/actions.js" */
/** @import { Table } from "./table.js" */
import { _ } from "../ui/text.js";
import { whenLoaded } from "../ui/when-loaded.js";
import { isInfant } from "./age.js";

/** @param {Table} table @param {boolean} [wasAskedByKey] */
async function openHelp(table, wasAskedByKey) {
  const { showHelp } = await whenLoaded(import("./help.js"));
  showHelp(keyActions(table), wasAskedByKey);
}

/** @param {Table} table @returns {Action[]} */
function cardEdits({ game, selection, input, canPlay, scene }) {
  const untouched = !canPlay || !game.plays.length;
  /**
   * @param {"undo" | "swap" | "restart"} name @param {string} label @param {string[]} keys
   * @param {boolean} disabled
   */
  const edit = (name, label, keys, disabled) => {
    const change = () => {
      game[name]();
      selection.reset(game.plays.at(-1)?.right);
    };
    return { name, icon: name, label, keys, disabled, run: () => input.apply(change) };
  };
  return [
    edit("undo", _("Undo"), ["u", "z", "Backspace"], untouched),
    { ...edit("restart", _("Start over"), ["r"], untouched), rare: !scene.isRace },
    ...(isInfant(game.state) ? [] : [edit("swap", _("Swap"), ["s"], !game.canSwap)]),
  ];
}

/** With the cards and the operators, these make a whole keypad. @param {Table} table @returns {Action[]} */
function keypad({ box, scene }) {
  const forWorking = [
    { name: "sign-equals", label: "=", run: () => box.insert("=") },
    { name: "sign-comma", label: ",", run: () => box.insert(", ") },
  ];
  return [
    { name: "bracket-open", label: "(", run: () => box.insert("(") },
    { name: "bracket-close", label: ")", run: () => box.insert(")") },
    ...(scene.takesWorking ? forWorking : []),
    { name: "erase", icon: "erase", label: _("Delete"), run: () => box.erase() },
  ];
}

/** @param {Playback} playback @returns {Action} */
export function stepOn(playback) {
  return { name: "play-on", icon: "next", label: _("Next step"), primary: true, run: () => playback.step(1) };
}

/** @param {Table} table @returns {Action} */
export function leavePlayback(table) {
  const run = () => {
    table.endPlayback();
    table.draw();
  };
  const label = table.playback?.isHint ? _("Your turn") : _("Done");
  return { name: "done", icon: "check", label, primary: true, once: true, run };
}

/**
 * One button goes forward and one back, and each leaves at its end.
 * @param {Table} table @param {Playback} playback @returns {Action[]}
 */
function playbackActions(table, playback) {
  const leave = leavePlayback(table);
  const run = playback.plays.length ? () => playback.step(-1) : leave.run;
  const back = { name: "play-back", icon: "previous", label: _("Back"), keys: ["ArrowLeft"], run };
  const onward = { ...(playback.isAtEnd ? leave : stepOn(playback)), keys: ["ArrowRight", "Enter"] };
  return table.scene.leadsPlayback ? [back] : [back, onward];
}

/** The row under the operators. @param {Table} table @returns {Action[]} */
export function rowActions(table) {
  const { watching, writing, actions = [] } = table.scene;
  if (watching) return actions;
  if (writing) return table.scene.outcome ? actions : [...keypad(table), ...actions];
  const otherEdits = cardEdits(table);
  const waysBack = otherEdits.splice(0, table.scene.isRace ? 2 : 1);
  const type = {
    name: "type",
    icon: "pencil",
    label: _("Type an answer"),
    keys: ["i", "t"],
    rare: true,
    disabled: table.game.state?.status !== "playing" || actions.some(({ name }) => name === "write"),
    run: () => table.startTyping(),
  };
  const help = { name: "help", icon: "help", label: _("How to play"), rare: true };
  const typing = isInfant(table.game.state) ? [] : [type];
  return [...waysBack, ...actions, ...otherEdits, ...typing, { ...help, run: () => openHelp(table) }];
}

/** What takes the operators' place, if anything. @param {Table} table @returns {Action[] | undefined} */
export function outcomeActions(table) {
  const { game, scene, playback } = table;
  if (playback) return playbackActions(table, playback);
  if (scene.outcome) return scene.outcome;
  const isStuck = game.isPlayable && !scene.writing && !scene.watching && game.position?.piles.size === 1;
  return isStuck ? [{ ...cardEdits(table)[0], name: "undo-last", primary: true }] : undefined;
}

/**
 * All that a key can do just now. Where two share a key, the first wins.
 * @param {Table} table @returns {Action[]}
 */
export function keyActions(table) {
  const { shortcuts = [], page } = table.scene;
  const help = {
    name: "help",
    label: _("Show these keys"),
    keys: ["?"],
    run: () => openHelp(table, true),
  };
  if (page) return [...shortcuts, help];
  return [
    ...shortcuts,
    ...(outcomeActions(table) ?? []),
    ...(table.playback ? [{ ...leavePlayback(table), keys: ["Escape"] }] : []),
    ...rowActions(table),
    { name: "type", label: _("Type an answer"), keys: ["i", "t"], run: () => table.startTyping() },
    { name: "clear", label: _("Put the card back"), keys: ["Escape"], run: () => table.input.putBack() },
    help,
  ];
}
