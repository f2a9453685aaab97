"""A process that runs pickled jobs from its parent, and ends when the parent does."""

import os
import pickle
import signal
import sys

from webapp.game.refusal import Refused


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent
    if sys.platform != "win32":
        os.nice(10)
    try:
        while True:
            job, arguments = pickle.load(sys.stdin.buffer)
            try:
                result = pickle.dumps(job(*arguments))
            except Refused as refusal:
                result = pickle.dumps(refusal)
            sys.stdout.buffer.write(len(result).to_bytes(4) + result)
            sys.stdout.buffer.flush()
    except (EOFError, BrokenPipeError):
        os._exit(0)  # a plain exit would flush into the closed pipe, and complain


if __name__ == "__main__":
    main()
