"""Which columns of a register hold its pupils' names, going by their headings."""

import re
from typing import Literal, NamedTuple

Order = Literal["first_last", "last_first", "side_by_side"]  # how the chosen columns, or the words of one, go

_FIRST = re.compile(
    r"(first|given|fore|christian|\bf) ?name|\bfirst$|\bfirst last|nombre de pila|^(学生)?名$"
)
_LAST = re.compile(r"(sur|last|family|\bl) ?name|\blast$|\blast first|apellido|^(学生)?姓氏?$")
_NAME = re.compile(r"\b(names?|nombres?)\b|姓名|名字")
_PUPIL = re.compile(r"\b(pupil|student|child|children|learner|alumn[oa]|alumnado|estudiante)s?\b|学生")
_PLAIN = re.compile(r"\b(full|legal|preferred|display|chosen|of|the|s|del?|la|completos?)\b|[^\w]")
_SOMEONE_ELSE = re.compile(
    r"parent|guardian|mother|father|carer|contact|\bkin\b|teacher|tutor|staff|emergency|sibling|doctor|\buser|login"
    r"|school|middle|former|previous|phonetic|padre|madre|profesor|maestr|docente|familiar|responsable|apoderad"
    r"|acudiente|usuario|segundo|materno|家长|[父母师]|监护|班主任|联系|拼音|英文|曾用"
)


class Columns(NamedTuple):
    places: list[int]
    order: Order


def _in_words(heading: str) -> str:
    """givenName and CHILD_FIRST_NAME as a person would write them."""
    return " ".join(
        re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z\d])|[/(]as?\b", " ", heading).casefold())
    )


def _says_whole_name(words: str) -> bool:
    rest = _PLAIN.sub("", _NAME.sub("", _PUPIL.sub("", words)))
    is_named, is_pupil = bool(_NAME.search(words)), bool(_PUPIL.search(words))
    return ((is_named or is_pupil) and not rest) or (is_named and is_pupil and "list" not in rest)


def columns_under(cells: list[str]) -> Columns | None:
    """None unless these are headings, of which some name the pupil."""
    words = {at: _in_words(cell) for at, cell in enumerate(cells)}
    own = {at: each for at, each in words.items() if not _SOMEONE_ELSE.search(each)}
    # The pupil's own come before those that name nobody, and the name that she goes by before her legal one.
    ranked = sorted(own, key=lambda at: (not _PUPIL.search(own[at]), "preferred" not in own[at]))
    firsts, lasts = ([at for at in ranked if kind.search(own[at])] for kind in (_FIRST, _LAST))
    for at in lasts:
        last, first = _LAST.search(own[at]), re.search(r"first|given|fore|nombre(?! del)", own[at])
        if last and first and not (firsts and at not in firsts):
            return Columns([at], "first_last" if first.start() < last.start() else "last_first")
    wholes = [at for at in ranked if _says_whole_name(own[at]) and at not in lasts]
    wholes.sort(key=lambda at: (not _NAME.search(own[at]), bool(re.search("full|complet", own[at]))))
    if lasts and (given := firsts or wholes):
        return Columns(sorted([given[0], lasts[0]]), "first_last" if given[0] < lasts[0] else "last_first")
    alike = [at for at in own if own[at] == own[(firsts or wholes)[0]]] if firsts or wholes else []
    return Columns(alike, "side_by_side" if alike[1:] else "first_last") if alike else None
