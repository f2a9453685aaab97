"""A match that leads itself, against an opponent of one of three kinds."""
