"""Which columns of a register hold its pupils' names, going by their headings."""

import re
from typing import Literal, NamedTuple

Order = Literal["first_last", "last_first", "side_by_side"]  # how the chosen columns, or the words of one, go

_FIRST = re.compile(
    r"(first|given|fore|christian|\bf)( middle)? ?name|\bfirst\b(?= last| middle|$)|known as|^名$"
)
_LAST = re.compile(r"(sur|last|family|\bl) ?name|\blast\b(?= first|$)|apellidos?|^姓氏?$")
_NAME = re.compile(r"(\b|(?<=student))(names?|nombres?)\b|姓名|名字")
PUPIL = re.compile(r"\b(pupil|student|children|child|learner|alumnado|alumn[oa]|estudiante)s?|学生|幼儿")
_PLAIN = re.compile(
    r"\b(full|legal|preferred|display|chosen|of|the|y(?= \w)|del?|la|pila|primer|completos?)\b|必填"
)
_SOMEONE_ELSE = re.compile(
    r"parent|guardian|mother|father|carer|contact|\bkin\b|teacher|tutor|staff|emergency|sibling|doctor|\buser|login"
    r"|school|^middle|class|group|course|former|previous|phonetic|padre|madre|profesor|maestr|docente|familiar|responsable|apoderad"
    r"|acudiente|usuario|segundo|materno|家长|[父母师]|监护|班主任|联系|拼音|英文|曾用"
)


class Columns(NamedTuple):
    places: list[int]
    order: Order


def _in_words(heading: str) -> str:
    """givenName and CHILD_FIRST_NAME as a person would write them."""
    spaced = re.sub(
        r"(?<=[a-z])(?=[A-Z\d])|[/(]as?\b|['’]s\b", " ", re.sub(r"(?<=[\u3400-\u9fff])\s+", "", heading)
    )
    return " ".join(re.findall(r"[^\W_]+", spaced.casefold()))


def is_first_name(heading: str) -> bool:
    return bool(_FIRST.search(_in_words(heading)) and not _LAST.search(_in_words(heading)))


def columns_under(cells: list[str]) -> Columns | None:
    """None unless some of these headings name the pupil. The one with the fewest other words is likeliest."""
    words = {at: each for at, each in enumerate(map(_in_words, cells)) if not _SOMEONE_ELSE.search(each)}
    known = "|".join(each.pattern for each in (_FIRST, _LAST, _NAME, PUPIL, _PLAIN))
    rest = {at: set(re.sub(known, " ", each).split()) for at, each in words.items()}
    firsts, lasts, named, own = (
        {at for at in words if it.search(words[at])} for it in (_FIRST, _LAST, _NAME, PUPIL)
    )
    wholes = {
        at
        for at in named | own
        if (not rest[at] - {"1"} and (at in named or not rest[at])) or at in named & own
    }
    ranked = sorted(
        words, key=lambda at: (len(rest[at]), at not in own, at not in firsts, "preferred" not in words[at])
    )
    given = next(
        (
            at
            for at in ranked
            if at in firsts or (at in wholes and (at not in lasts or "nombre" in words[at]))
        ),
        None,
    )
    if given is None:
        return None
    if last := _LAST.search(words[given]):  # both in one cell
        return Columns(
            [given],
            "first_last"
            if re.search("first|given|fore|nombre", words[given][: last.start()])
            else "last_first",
        )
    alike = [at for at in words if words[at] == words[given]]
    if alike[1:]:  # two lists side by side, or else somebody's parent
        return Columns(alike if all(cells.count(each) > 1 for each in cells if each) else [], "side_by_side")
    fitting = [
        at for at in ranked if at in lasts and rest[at] <= rest[given] and (given in firsts or not firsts)
    ]
    return Columns(
        sorted([given, *fitting[:1]]), "last_first" if fitting and fitting[0] < given else "first_last"
    )
