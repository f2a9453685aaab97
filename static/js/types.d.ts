// The shapes of the socket's messages. docs/protocol.md describes the public ones.

export type Op = "+" | "-" | "*" | "/";
export type Rules = { target: number; operators: string; fractions: boolean; negatives: boolean };
export type Deal = { name: string; cards: number[]; suits: string; rules: Rules };
export type Play = { left: number; op: Op; right: number; swapped: boolean };
export type Reading = { elapsed_ms: number; remaining_ms: number | null };
export type Message = { type: string; [field: string]: unknown };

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

export type State = {
  type: "state";
  mode: string;
  rev: number;
  status: "waiting" | "playing" | "solved" | "over";
  solved: number;
  deal: Deal | null;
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
export type PracticeState = State & { reviewing: boolean; comeback: boolean; copied: boolean };
export type SprintState = State & {
  hands: HandRecord[];
  seconds: number;
  countdown_ms: number | null;
  /** The clock at each solve of the best run. */
  ghost: number[] | null;
  bests: Record<number, number>;
};
export type ProjectorState = State & {
  number: number;
  own_hands: number;
  has_earlier: boolean;
  timer: number | "up" | "off";
  teams: number[];
};
export type DailyState = State & { hands: HandRecord[]; day: string; streak: number; marks: boolean[] };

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
};
export type Me = {
  name: string;
  can_rename: boolean;
  answers?: string[];
  ms?: number | null;
  passed?: boolean;
  points?: number;
  rank?: number | null;
};
export type Desk = {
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
export type Room = Pick<RoomOptions, "scoring" | "write" | "hints"> & {
  code: string;
  phase: "lobby" | "round" | "reveal" | "over";
  players: number;
  round: number;
  rounds: number;
  counts?: Record<number, number>;
  top?: Place[] | null;
  me?: Me;
};
export type RoomState = State & { room: Room; dismissed?: "removed" | "moved" | "left" | "deleted" };
export type HostState = RoomState & { room: { host: Desk } };

export type Refusal = {
  type: "error";
  reason: string;
  message: string;
  span?: [number, number];
  answer?: string;
  working?: string[];
};

export type Incoming = (State | Refusal | ({ type: "tick" } & Reading) | { type: "pong" }) & { re?: number };
