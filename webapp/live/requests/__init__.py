"""Answers that are no move in a game: classes, people, progress and lists."""
