"""When to collect reference cycles. A full collection stops everyone, for over 0.1 s at 1,000 players."""

import gc
import sys

GROWTH = 1.5
_NEVER = 2**30


class Collector:
    """Python collects in full once enough objects are new, as all tables soon are. This waits for growth."""

    def __init__(self) -> None:
        self._least_blocks = sys.getallocatedblocks()  # since the last full collection

    def take_over(self) -> None:
        gc.collect()
        gc.freeze()  # modules last for good, so no collection need look at them again
        young, middle, _ = gc.get_threshold()
        gc.set_threshold(young, middle, _NEVER)

    def collect(self) -> None:
        """Call about once a second, so that the young objects are never many."""
        blocks = sys.getallocatedblocks()
        if blocks > GROWTH * self._least_blocks:
            gc.collect()
            self._least_blocks = sys.getallocatedblocks()
        else:
            gc.collect(1)
            self._least_blocks = min(self._least_blocks, blocks)
