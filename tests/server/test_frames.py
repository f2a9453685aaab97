"""The quick way with frames agrees with wsproto's."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from wsproto.frame_protocol import FrameProtocol

from webapp.server.frames import short_text_in, text_frame


@pytest.mark.parametrize("size", [0, 125, 126, 65_535, 65_536])
def test_a_frame_is_written_as_wsproto_writes_it(size):
    text = "x" * size
    assert text_frame(text) == FrameProtocol(client=False, extensions=[]).send_data(text)


@given(st.text(max_size=130) | st.text(st.characters(codec="ascii"), max_size=130), st.booleans())
def test_only_one_whole_short_frame_is_read_and_the_rest_is_left_to_wsproto(text, is_last):
    frame = bytes(FrameProtocol(client=True, extensions=[]).send_data(text, fin=is_last))
    is_plain = is_last and text.isascii() and 0 < len(text) <= 125
    assert short_text_in(frame) == (text if is_plain else None)
    assert (short_text_in(frame[:-1]), short_text_in(frame + frame)) == (None, None)
