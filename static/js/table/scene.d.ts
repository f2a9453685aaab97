// How a view tells the table what surrounds it. `unknown` is anything that lit-html can render.
import type { Playback } from "../core/playback.js";
import type { DealView, Message, Play, Refusal, State } from "../net/protocol.js";
import type { Action } from "../ui/actions.js";

export type Scene = {
  /** Left of the clock. */
  start?: unknown;
  /** Right of the clock. */
  end?: unknown;
  /** Under the cards, when the table itself has nothing to say. */
  note?: unknown;
  /** The note matters more than a newcomer's instructions. */
  keepsNote?: boolean;
  /** Under the cards, at the end of a playback. */
  verdict?: unknown;
  /** Under the cards, beside a hint. */
  alarm?: unknown;
  /** Above the cards, before any rules that are not the standard ones. */
  caption?: unknown;
  /** Beside the note: a picture that leads elsewhere. */
  offer?: unknown;
  /** Beside the steps. */
  extra?: unknown;
  /** Beside the operators. */
  bar?: unknown;
  /** Over the cards. */
  cover?: unknown;
  /** In place of the whole table, where it has a sheet. */
  page?: unknown;
  /** After Undo, the likeliest first. */
  actions?: Action[];
  /** In place of the operators, once the hand is over. */
  outcome?: Action[];
  /** Keys without a button, which come before all others. */
  shortcuts?: Action[];
  /** To show in place of the player's own. */
  plays?: Play[];
  /** Another hand to show in place of the one in play. */
  example?: { deal: DealView; playback?: Playback; wasLost?: boolean };
  /** Cards and operators write into the box, like a keypad. */
  writing?: boolean;
  /** The keypad has = and a comma too. */
  takesWorking?: boolean;
  /** Its own main button steps through a playback. */
  leadsPlayback?: boolean;
  /** The row of actions does not fold on a phone. */
  showsAllActions?: boolean;
  /** Start over stands beside Undo. */
  isRace?: boolean;
  /** Nobody plays on this table. */
  watching?: boolean;
  /** The time is up, though the server has not said so yet. */
  frozen?: boolean;
  hidesClock?: boolean;
  /** The clock has been stopped, and will go on. */
  isPaused?: boolean;
};

/** Written as methods, so that a view may name its own mode's state. */
export type View = {
  /** Sent on each connection. */
  opening(last: State | null): Message;
  scene(state: State): Scene;
  /** The scene until there is a state. */
  idle?(): Scene;
  arrived?(state: State, before: State | null): void;
  /** There is no cause when the trouble is passing, and the table is trying again. */
  refused?(refusal: Refusal, cause: Message | null): void;
  /** Whether the screen must stay on. */
  keepsAwake?(state: State): boolean;
  /** Hangs up while the page is hidden, so that the server knows the player to be away. */
  sleepsWhenHidden?: boolean;
  secondPassed?(): void;
  leftBox?(): void;
};

/** How a table stands on its page. */
export type Placement = {
  /** Ends the table. */
  signal: AbortSignal;
  /** Where its keys are heard. By default its own element, so only while it has the focus. */
  keysFrom?: HTMLElement | Window;
  /** A state to play on until the server has answered the opening. */
  firstState?: State | null;
  /** Keeps a half-written answer and a playback through a reload. One table on a page may. */
  keepsBookmark?: boolean;
  /** Shows a scene's `page` in the table's place, or the table when there is none. */
  sheet?: { show(page: unknown): void; hasFocus(): boolean };
};
