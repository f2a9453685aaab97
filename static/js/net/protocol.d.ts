// The shapes of the socket's messages. docs/protocol.md describes the public ones.

export type Op = "+" | "-" | "*" | "/";
export type Rules = { target: number; operators: string; fractions: boolean; negatives: boolean };
export type DealView = { name: string; cards: number[]; suits: string; rules: Rules };
export type Play = { left: number; op: Op; right: number; swapped: boolean };
export type Reading = { elapsed_ms: number; remaining_ms: number | null };

export type Level = "easy" | "medium" | "hard" | "expert";
export type Dealing = {
  deck: number;
  count: number;
  level: Level | "auto";
  need_fractions: boolean;
  impossible: boolean;
};
export type Setup = { rules: Rules; dealing: Dealing };
export type Hint = {
  kind: "aim" | "move" | "solution" | "undo" | "impossible";
  aim: [string, Op, string] | null;
  plays: Play[];
  undo: number;
};

type TableView = {
  type: "state";
  rev: number;
  status: "waiting" | "playing" | "solved" | "over";
  solved: number;
  deal: DealView | null;
  plays: Play[];
  clock: Reading & { running: boolean };
  hint: Hint | null;
  setup: Setup;
  level?: Level | null;
  /** Null for a way that is face down. */
  ways?: (string | null)[];
  found?: number[];
  way?: number | null;
  repeat?: boolean;
};

export type HandRecord = {
  cards: number[];
  rules: Rules;
  level: Level | null;
  ms: number;
  answer: string | null;
  solution: string;
};
export type PracticeState = TableView & { mode: "practice"; reviewing: boolean; comeback: boolean; copied: boolean };
export type SprintState = TableView & {
  mode: "sprint";
  hands: HandRecord[];
  seconds: number;
  countdown_ms: number | null;
  /** The clock at each solve of the best run. */
  ghost: number[] | null;
  bests: Record<number, number>;
};
export type ProjectorState = TableView & {
  mode: "projector";
  number: number;
  own_hands: number;
  has_earlier: boolean;
  timer: number | "up" | "off";
  teams: number[];
};
export type DailyState = TableView & { mode: "daily"; hands: HandRecord[]; day: string; streak: number; marks: boolean[] };

export type Place = { rank: number; points: number; count: number; names: string[] };
export type RoomOptions = {
  rounds: number;
  seconds: number | null;
  scoring: "equal" | "first" | "ways";
  setup: Setup;
  write: boolean;
  hints: boolean;
  leaderboard: boolean;
  typed_names: boolean;
  host_plays: boolean;
  locked?: boolean;
  hands?: string;
};
export type OwnSeat = {
  name: string;
  can_rename: boolean;
  answers?: string[];
  ms?: number | null;
  passed?: boolean;
  points?: number;
  rank?: number | null;
};
export type HostView = {
  id: string;
  options: RoomOptions;
  /** Each seat's number and name, and whether it is connected. */
  roster: [number, string, boolean][];
  solved: number;
  playing: number;
  /** The teacher's own, as a link has them. Sent only between games. */
  hands: string;
  mistakes: { value: string; text: string; count: number }[];
};
export type RoomView = Pick<RoomOptions, "scoring" | "write" | "hints"> & {
  code: string;
  phase: "lobby" | "round" | "reveal" | "over";
  players: number;
  round: number;
  rounds: number;
  counts?: Record<number, number>;
  top?: Place[] | null;
  me?: OwnSeat;
  host?: HostView;
};
export type RoomState = TableView & { mode: "room"; room: RoomView; dismissed?: "removed" | "moved" | "left" | "deleted" };
export type State = PracticeState | SprintState | DailyState | ProjectorState | RoomState;

export type Refusal = {
  type: "error";
  reason: string;
  message: string;
  span?: [number, number];
  answer?: string;
  working?: string[];
  /** The trouble is passing, so the same message may be sent again. */
  retry?: boolean;
};

export type Tick = { type: "tick" } & Reading;
export type Pong = { type: "pong" };
export type Solutions = { type: "solutions"; deal: DealView; ways: string[]; level: Level | null; seconds: number | null };
export type SetupChoices = {
  type: "options";
  presets: { name: string; label: string; setup: Setup }[];
  /** How many hands each level has. */
  levels: Record<string, number>;
  problem: string | null;
};
export type PreviewLine = {
  number: number;
  text: string;
  cards: number[] | null;
  problem: string | null;
  why: string;
  level: Level | null;
  ways: number;
};
export type HandListPreview = { type: "hand_list"; lines: PreviewLine[] };
export type SprintRun = { at: number; seconds: number; setup: Setup; score: number };
export type ProgressView = {
  type: "progress";
  hands: number;
  collected: number;
  streak: number;
  levels: Partial<Record<Level, { solved: number; median_ms: number }>>;
  sprints: SprintRun[];
  missed: { cards: number[]; rules: Rules }[];
  missed_count: number;
};
export type HostedRoom = { id: string; code: string | null; phase: string; rounds: number; at: number; players: number };
export type HostedRooms = { type: "rooms"; rooms: HostedRoom[]; kept_days: number };

export type Incoming = (
  State | Refusal | Tick | Pong | Solutions | SetupChoices | HandListPreview | ProgressView | HostedRooms
) & { re?: number };

export type Message = { id?: number; rev?: number } & (
  | {
      type: "start";
      mode: "practice" | "sprint" | "daily" | "projector";
      cards?: number[] | string | null;
      seconds?: number;
      utc_offset_minutes?: number;
      setup?: Setup | null;
      hands?: string | null;
      resume?: boolean;
      look?: boolean;
      fresh?: boolean;
      finish_hand?: boolean;
      review?: boolean;
    }
  | ({ type: "host"; code?: string | null } & Partial<RoomOptions>)
  | { type: "join"; code: string; resume?: boolean }
  | { type: "move"; left: string; op: Op; right: string }
  | { type: "answer"; text: string }
  | { type: "undo" | "swap" | "restart" | "skip" | "next" | "hint" | "again" | "reveal" | "no_solution" }
  | { type: "back" | "leave_seat" | "finish" | "erase" | "ping" }
  | { type: "turn"; way?: number | null }
  | { type: "pause"; paused?: boolean }
  | { type: "add_time"; seconds?: number }
  | { type: "set_timer"; timer: number | "up" | "off" }
  | { type: "set_teams"; count: number }
  | { type: "score"; team: number; points?: 1 | -1 }
  | { type: "replan"; options: Partial<RoomOptions> }
  | { type: "configure"; option: "leaderboard" | "typed_names" | "host_plays" | "locked"; on: boolean }
  | { type: "rename"; name: string; seat?: number | null }
  | { type: "remove"; seat: number }
  | { type: "hand_over"; seat: number; to: number }
  | { type: "play_again"; same_hands?: boolean }
  | { type: "hand_list"; text: string; rules?: Rules }
  | { type: "progress"; utc_offset_minutes?: number }
  | { type: "rooms"; delete?: string | null }
  | { type: "solve"; cards?: string | null; rules?: Rules }
  | { type: "options"; setup: Setup }
);
