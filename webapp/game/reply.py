"""What the server says on the socket. Each is a struct, from which the page's types are generated."""

from msgspec import UNSET, Struct


class Reply(Struct, tag_field="type", kw_only=True):
    """A field that is UNSET is left out."""

    re: object = UNSET  # the `id` of the message that this answers
