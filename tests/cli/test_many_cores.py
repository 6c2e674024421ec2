"""`simulate` on a machine with more cores than Windows can wait for."""

import multiprocessing
import os

import pytest

from game.authoring.family import Experiment
from game.authoring.simulate import play_many, play_one
from game.storage.library import find_game


@pytest.mark.exhaustive
@pytest.mark.parametrize(("allowed", "most"), [(128, 61), (3, 3)])
def test_it_starts_no_more_workers_than_can_be_used(monkeypatch, allowed, most):
    monkeypatch.setattr(os, "cpu_count", lambda: 128)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(allowed), raising=False)
    before, experiment = set(multiprocessing.active_children()), Experiment(find_game("oca"), 2, 1, {})
    games = play_many(experiment, 70)
    first = next(games)
    assert 1 < len(set(multiprocessing.active_children()) - before) <= most
    assert [first, *games] == [play_one(experiment, number) for number in range(70)]
