"""The thinker's own process. It imports only what its jobs need, to take little memory."""

import gc
import pickle
import sys
from contextlib import suppress


def _serve() -> None:
    """Until the game has gone, in whatever way."""
    with suppress(EOFError):
        while True:
            job = pickle.load(sys.stdin.buffer)
            sys.stdout.buffer.write(pickle.dumps(job()))
            sys.stdout.buffer.flush()
            gc.collect()  # A bot's plans refer to each other, and those of many turns would pile up.
            gc.freeze()


if __name__ == "__main__":
    _serve()
