"""One hand: the deal, the position and hints."""
