"""Times the way from a new process to a title screen that takes input, and to a bare window."""

import os
import statistics
import subprocess
import sys
import time
from typing import NamedTuple

_RUNS = 11
# It then leaves at once: a console that is closed as Python ends would wait for a loader that has gone.
_REPORT = """
print([line.split()[1] for line in open('/proc/self/status') if 'VmHWM' in line][0], flush=True)
import os
os._exit(0)
"""
_BARE = """
import pygame
pygame.display.init()
window = pygame.display.set_mode((1920, 1080))
pygame.event.get()
window.fill("purple")
pygame.display.flip()
"""
# The clock stops once a frame has been shown in which a key has moved the focus.
_TITLE = """
from game.cli import importing
with importing():
    import pygame
    from game.cli.arguments import parse
    from game.cli.launch import launch
console = launch(parse(["--resolution", "1080p"]))
loop, flow = console.__enter__()
loop.frame(0)
pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_DOWN, mod=0))
loop.frame(0)
assert flow.title.menu.focus.id != "party"
"""
_SCENERY = """
while not flow.title.lit:
    loop.frame(1 / 60)
"""


class Launch(NamedTuple):
    seconds: float
    memory: float


def _run(program: str) -> Launch:
    env = {**os.environ, "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    started = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, "-c", program + _REPORT], stdout=subprocess.PIPE, env=env
    ) as child:
        assert child.stdout
        memory = int(child.stdout.readline()) / 1024
        return Launch(time.perf_counter() - started, memory)


def measure() -> list[Launch]:
    """The bare program, the title, and the title with its scenery: each the median of alternate runs."""
    runs = [[_run(program) for program in (_BARE, _TITLE, _TITLE + _SCENERY)] for _ in range(_RUNS)]
    return [Launch(*map(statistics.median, zip(*side, strict=True))) for side in zip(*runs, strict=True)]
