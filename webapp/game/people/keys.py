"""A profile's key: 71 random bits, in characters that a child can copy."""

import secrets
import unicodedata

ALPHABET = "0123456789ACDEFHJKMNPRTVWXY"
GROUPS, GROUP = 5, 3
_LOOK_ALIKES = {
    **str.maketrans("OQIL|ZSGBU", "001112568V"),
    **str.maketrans("АВСЕНКМОРТХУ", "A8CEHKM0PTXY"),  # Cyrillic
    **str.maketrans("ΑΒΕΗΙΚΜΝΟΡΤΧΥΖ", "A8EH1KMN0PTXY2"),  # Greek
}


def new_key() -> str:
    return _grouped("".join(secrets.choice(ALPHABET) for _ in range(GROUPS * GROUP)))


def as_key(typed: str) -> str | None:
    """None if it cannot be one. A pasted link counts by its last part."""
    text = unicodedata.normalize("NFKC", typed[-200:]).strip().rstrip("/").rpartition("/me/")[2]
    key = "".join(filter(str.isalnum, text.upper().translate(_LOOK_ALIKES)))
    return _grouped(key) if len(key) == GROUPS * GROUP and set(key) <= set(ALPHABET) else None


def _grouped(key: str) -> str:
    return "-".join(key[at : at + GROUP] for at in range(0, len(key), GROUP))
