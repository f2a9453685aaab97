// The shapes of the socket's messages. docs/protocol.md describes the public ones.

export type Op = "+" | "-" | "*" | "/";
export type Rules = { target: number; operators: string; fractions: boolean; negatives: boolean };
export type Deal = { name: string; cards: number[]; suits: string; rules: Rules };
export type Play = { left: number; op: Op; right: number; swapped: boolean };
export type Reading = { elapsed_ms: number; remaining_ms: number | null };
export type Message = { type: string; [field: string]: unknown };

export type State = {
  type: "state";
  mode: string;
  rev: number;
  status: "waiting" | "playing" | "solved" | "over";
  solved: number;
  deal: Deal | null;
  plays: Play[];
  clock: Reading & { running: boolean };
};

export type Refusal = {
  type: "error";
  reason: string;
  message: string;
  span?: [number, number];
  answer?: string;
  working?: string[];
};

export type Incoming = (State | Refusal | ({ type: "tick" } & Reading) | { type: "pong" }) & { re?: number };
