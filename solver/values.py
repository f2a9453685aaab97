"""How cards and numbers are held. Both the rules and the cards build on this."""

HIGHEST_CARD = 100

Written = int | str  # a card as JSON, links and storage have it: see cards.py
Hand = tuple[Written, ...]
Ratio = tuple[int, int]  # in lowest terms, with the sign on top
