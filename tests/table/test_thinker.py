"""The process in which strong bots think."""

import os
from functools import partial

import psutil
import pytest

from game.table import thinker
from tests.support import eventually


def test_it_keeps_one_process_until_it_is_dismissed():
    first, second = (thinker.submit(os.getpid).result() for _ in range(2))
    assert first == second != os.getpid()
    thinker.dismiss()
    eventually(lambda: not psutil.pid_exists(first))


def test_a_job_is_done_here_if_the_process_has_died_and_the_next_gets_a_new_one():
    killed = thinker.submit(os.getpid).result()
    psutil.Process(killed).kill()
    assert thinker.submit(os.getpid).result() == os.getpid()
    assert thinker.submit(os.getpid).result() not in (killed, os.getpid())


def test_a_fault_in_a_job_reaches_whoever_asked():
    with pytest.raises(ValueError, match="seven"):
        thinker.submit(partial(int, "seven")).result()
