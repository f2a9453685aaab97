"""The socket: it carries intents and views, and decides no rule of play."""
