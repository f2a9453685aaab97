"""Rendering long printable documents on a server that has clocks to keep."""

import time
from typing import Any

from flask import stream_template

PIECES_BETWEEN_BREAKS = 1000  # a few milliseconds of rendering


def render_document(template: str, **context: Any) -> str:
    pieces = []
    for count, piece in enumerate(stream_template(template, **context), 1):
        pieces.append(piece)
        if count % PIECES_BETWEEN_BREAKS == 0:
            time.sleep(0.001)
    return "".join(pieces)
