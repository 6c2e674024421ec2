import pytest

from game.engine import chance
from game.engine.protocol import Answer, Refused, Undo
from game.rules.race.host import SetSwapRule
from game.rules.race.turns import Thrown
from tests.support.scenario import Scenario


def test_neither_undo_nor_a_command_changes_the_next_throw(coppie):
    for seed in range(10):
        race = Scenario(coppie, seed=seed)
        thrown = race.answer("throw").happened(Thrown)
        race.act(Undo())
        assert race.squares == [0, 0, 0]
        assert race.act(SetSwapRule("off")).answer("throw").happened(Thrown) == thrown


def test_an_answer_from_before_an_undo_is_stale(coppie):
    race = Scenario(coppie)
    old = Answer(race.prompt.id, 0, "throw")
    race.act(old).act(Undo())
    with pytest.raises(Refused, match="stale"):
        race.act(old)


def test_there_is_nothing_to_undo_at_the_start(coppie):
    with pytest.raises(Refused, match="undo"):
        Scenario(coppie).act(Undo())


def test_a_command_that_leaves_the_prompt_alone_keeps_its_id(coppie):
    race = Scenario(coppie)
    before = race.prompt
    assert race.act(SetSwapRule("once")).prompt == before


def test_chance_is_fair():
    throws = [chance.below(6, 1, "die", n) for n in range(6000)]
    assert all(900 < throws.count(face) < 1100 for face in range(6))
