"""The quick way with frames agrees with wsproto's."""

import pytest
from wsproto.frame_protocol import FrameProtocol

from webapp.server.frames import text_frame


@pytest.mark.parametrize("size", [0, 125, 126, 65_535, 65_536])
def test_a_frame_is_written_as_wsproto_writes_it(size):
    text = "x" * size
    assert text_frame(text) == FrameProtocol(client=False, extensions=[]).send_data(text)
