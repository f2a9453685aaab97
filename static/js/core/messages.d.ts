// Types derived from the protocol's.
import type { HostView, Incoming, Message, RoomState, Tick } from "../net/protocol.js";

export type HostState = RoomState & { room: { host: HostView } };
export type Reading = Pick<Tick, "elapsed_ms" | "remaining_ms">;
export type Start = Extract<Message, { type: "start" }>;

/** The types of the messages that need no other field. */
export type BareType = {
  [Type in Message["type"]]: { type: Type } extends Message ? Type : never;
}[Message["type"]];

export type Listener = {
  /** Called on each connection. */
  opened: () => void;
  received: (incoming: Incoming) => void;
};

/** A line to the server, for one listener. */
export type ServerLink = {
  connect(listener: Listener): void;
  /** False, and nothing is sent, while the line is down. */
  send(message: Message): boolean;
  /** Nothing is expected for this long, so the line need not be tested. */
  rest(ms: number): void;
};
