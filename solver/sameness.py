"""When two solutions are the same: signs moved, chains flattened, and what does nothing dropped."""

from collections.abc import Hashable

from solver.arithmetic import ONE, ZERO, Ratio
from solver.cards import Card
from solver.expression import Expression, value

CARD, SUM, PRODUCT = "card", "sum", "product"
CHAIN_OF = {"+": SUM, "-": SUM, "*": PRODUCT, "/": PRODUCT}

# The value without its sign, the kind, then in order the parts that add or multiply
# and the parts that subtract or divide. A plain tuple, since searches make them by the thousand.
Form = tuple[Ratio, str, "Parts", "Parts"]
Parts = tuple[Form, ...]


def way_of(expression: Expression) -> Hashable:
    """A key that two right answers share exactly when they are the same solution."""
    return settled(_form_of(expression))


def _form_of(expression: Expression) -> Form:
    if isinstance(expression, Card):
        return card_form(expression.ratio)
    left, op, right = expression
    a, b, result = (value(part).as_integer_ratio() for part in (left, right, expression))
    return joined(_form_of(left), a, op, _form_of(right), b, result)


def card_form(card: Ratio) -> Form:
    return (abs(card[0]), card[1]), CARD, (), ()


def joined(left: Form, a: Ratio, op: str, right: Form, b: Ratio, result: Ratio) -> Form:
    """The form of the step `a op b = result`. Pairs stay in until the chain is whole: see `settled`."""
    kind = CHAIN_OF[op]
    if kind == PRODUCT and result == ZERO:
        return ZERO, PRODUCT, (), ()  # it can only end up in a term worth 0
    left_ups, left_downs = _parts(left, kind)
    right_ups, right_downs = _parts(right, kind)
    if op in "-/":
        right_ups, right_downs = right_downs, right_ups
    if kind == SUM:
        negative = result[0] < 0
        if (a[0] < 0) != negative:
            left_ups, left_downs = left_downs, left_ups
        if (b[0] < 0) != negative:
            right_ups, right_downs = right_downs, right_ups
    size = (abs(result[0]), result[1])
    return size, kind, tuple(sorted(left_ups + right_ups)), tuple(sorted(left_downs + right_downs))


def _parts(form: Form, kind: str) -> tuple[Parts, Parts]:
    """What `form` brings to either side of a chain of this kind."""
    if form[1] != kind:
        if form[0] == (ZERO if kind == SUM else ONE):
            return (), ()
        form = settled(form)
    return form[2:] if form[1] == kind else ((form,), ())


def settled(form: Form) -> Form:
    """A whole chain, without its pairs of equal value on opposite sides, or pairs like 2×½ on one."""
    size, kind, ups, downs = form
    if downs:
        ups, downs = _without_pairs(ups, downs)
    if kind == PRODUCT:
        for part in ups + downs:
            if part[0][1] > 1 and part[1] == CARD:
                ups, downs = _without_reciprocals(ups), _without_reciprocals(downs)
                break
    if downs or len(ups) > 1:
        return size, kind, ups, downs
    return ups[0] if ups else card_form(size)


def _without_pairs(ups: Parts, downs: Parts) -> tuple[Parts, Parts]:
    pairs = [(up != down, up, down) for up in ups for down in downs if up[0] == down[0]]
    if not pairs:
        return ups, downs
    _, up, down = min(pairs)  # twins first, so that 2*3+6-6 leaves 2*3
    return _without_pairs(_without(ups, up), _without(downs, down))


def _without_reciprocals(parts: Parts) -> Parts:
    for card in parts:
        (top, bottom), kind, _, _ = card
        other = next((part for part in parts if part[0] == (bottom, top)), None)
        if kind == CARD and bottom > 1 and other:
            return _without_reciprocals(_without(_without(parts, card), other))
    return parts


def _without(parts: Parts, part: Form) -> Parts:
    at = parts.index(part)
    return parts[:at] + parts[at + 1 :]
