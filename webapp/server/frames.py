"""Writing text frames, as in RFC 6455, 5.2. Through wsproto, each costs about as much as judging its move."""

import struct

WHOLE_TEXT, LONGEST_SHORT = 0x81, 125


def text_frame(text: str) -> bytes:
    payload = text.encode()
    size = len(payload)
    if size <= LONGEST_SHORT:
        return struct.pack("!BB", WHOLE_TEXT, size) + payload
    if size < 2**16:
        return struct.pack("!BBH", WHOLE_TEXT, 126, size) + payload
    return struct.pack("!BBQ", WHOLE_TEXT, 127, size) + payload
