"""A room: many players on the same hand, led by a host."""
