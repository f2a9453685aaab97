"""A match that a host leads. It has a roster and a format."""
