"""A throwaway home, and a console that does the same again for the same seed."""

import math
import os
import random
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from functools import partial, partialmethod
from itertools import count
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

from game.arcade.backstage import Backstage

_SECONDS_A_LOOK = 0.0002


def _think_here(job: Callable[[], object]) -> Future[object]:
    done: Future[object] = Future()
    done.set_result(job())
    return done


def _work_to_the_end(backstage: Backstage, work_for: Callable[[Backstage, float], None], _: float) -> None:
    work_for(backstage, math.inf)


@contextmanager
def repeatable_home(seed: str) -> Iterator[Path]:
    random.seed(seed)  # A peek shuffles its cards with the global generator.
    # How many frames a scene takes to load decides which presses it gets, so it must not go by real time.
    clock = SimpleNamespace(perf_counter=partial(next, count(0.0, _SECONDS_A_LOOK)), monotonic=time.monotonic)
    unseen = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "LANGUAGE": "en"}
    with (
        tempfile.TemporaryDirectory() as folder,
        patch.dict(os.environ, unseen, TABELLONE_HOME=folder),
        patch("game.table.opening.secrets", SimpleNamespace(randbits=random.Random(seed).getrandbits)),
        patch("game.table.partners.table.submit", _think_here),
        patch("game.arcade.stage.time", clock),
        patch("game.arcade.graphics.workshop.time", clock),
        patch.object(Backstage, "work_for", partialmethod(_work_to_the_end, Backstage.work_for)),
    ):
        yield Path(folder)
