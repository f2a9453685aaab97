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
export type PracticeState = State & { reviewing: boolean; comeback: boolean };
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

export type Refusal = {
  type: "error";
  reason: string;
  message: string;
  span?: [number, number];
  answer?: string;
  working?: string[];
};

export type Incoming = (State | Refusal | ({ type: "tick" } & Reading) | { type: "pong" }) & { re?: number };
