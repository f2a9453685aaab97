"""The socket: messages, connections and the ticker."""
