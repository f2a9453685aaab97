"""Plain text frames, as in RFC 6455, 5.2. Through wsproto, each costs about as much as judging its move."""

import struct

WHOLE_TEXT, MASKED, LONGEST_SHORT = 0x81, 0x80, 125


def text_frame(text: str) -> bytes:
    payload = text.encode()
    size = len(payload)
    if size <= LONGEST_SHORT:
        return struct.pack("!BB", WHOLE_TEXT, size) + payload
    if size < 2**16:
        return struct.pack("!BBH", WHOLE_TEXT, 126, size) + payload
    return struct.pack("!BBQ", WHOLE_TEXT, 127, size) + payload


def short_text_in(data: bytes) -> str | None:
    """The text, if these bytes are exactly one short frame of ASCII from a client, as a move is."""
    size = len(data) - 6
    if not 0 < size <= LONGEST_SHORT or data[0] != WHOLE_TEXT or data[1] != MASKED | size:
        return None
    mask = (data[2:6] * 32)[:size]
    payload = (int.from_bytes(data[6:]) ^ int.from_bytes(mask)).to_bytes(size)
    return payload.decode() if payload.isascii() else None
