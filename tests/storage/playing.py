"""Games under way, for the tests of saving."""

import errno
import os
from contextlib import contextmanager

import pytest

from game.scenes.play.scene import TableScene

TABLES = {
    "coppie": ("--players", "Anna+Bo,Carla+Dan,Eva+Finn"),
    "venner": ("--players", "Anna,Bo,Cy"),
    "partners": ("--players", "Anna,Bo", "--bots", "2"),
}
QUICK = ("--speed", "instant", "--mute")


def started(console, game="coppie", presses=6, source=None):
    driver = console("play", source or game, *TABLES[game], "--seed", "1", *QUICK)
    for _ in range(presses):
        driver.await_turn()
        driver.play_a_press()
        driver.flow.games.saves.writer.flush()
    driver.await_turn()
    driver.flow.games.saves.writer.flush()
    return driver


def match_of(driver):
    return driver.top(TableScene).session.table.match


def only_game(home):
    (folder,) = (home / "saves").iterdir()
    return folder


def play_a_move(driver):
    before = len(match_of(driver).log)
    while len(match_of(driver).log) == before:
        driver.await_turn()
        driver.play_a_press()
    driver.await_turn()
    driver.flow.games.saves.writer.flush()


@contextmanager
def full_disk():
    def fail(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        yield
