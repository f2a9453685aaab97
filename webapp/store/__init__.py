"""SQLite: saved games, history and the migrations."""
