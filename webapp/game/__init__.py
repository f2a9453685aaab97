"""The rules of play. Time and randomness are passed in, and every game is plain, savable data."""
