"""Split working, such as `8-4=4, 7-1=6, 4x6=24`, into its steps."""

from itertools import groupby

from solver.tokens import BREAK, END, NUMBER, Token, tokenize
from solver.typed_numbers import is_mixed_number

Side = list[Token]  # what stands between two equals signs


def _begins_a_step(tokens: list[Token], at: int) -> bool:
    """After a result, with only a space between, as lines have when they are pasted into a box."""
    if is_mixed_number(tokens, at - 1) and tokens[at + 3].kind in (END, BREAK, NUMBER):
        return False
    is_apart = tokens[at].span[0] > tokens[at - 1].span[1]
    return is_apart and tokens[at - 1].kind == NUMBER and tokens[at].kind in (NUMBER, "(")


def steps_in(text: str, faces: list[Token]) -> list[list[Side]]:
    """Raises Unreadable."""
    tokens = tokenize(text, as_working=True, faces=faces)
    steps: list[list[Token]] = [[]]
    for at, token in enumerate(tokens[:-1]):
        has_result = any(each.kind == "=" for each in steps[-1])
        # A line that starts with = goes on from the one before.
        if token.kind == BREAK and tokens[at + 1].kind != "=":
            steps.append([])
        elif has_result and _begins_a_step(tokens, at):
            steps.append([token])
        elif token.kind != BREAK:
            steps[-1].append(token)
    split = (groupby(step, lambda token: token.kind == "=") for step in steps)
    return [sides for parts in split if (sides := [list(side) for is_sign, side in parts if not is_sign])]
