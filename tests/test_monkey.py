import pytest

from tools.monkey import ENTRANCES, Monkey


@pytest.mark.exhaustive
def test_random_input_breaks_nothing_from_any_entrance():
    each = 125
    monkey = Monkey(seed=1, inputs_a_round=each)
    monkey.run(inputs=each * len(ENTRANCES))
    assert set(monkey.by_entrance) == {entrance.name for entrance in ENTRANCES}
    assert monkey.totals["proofs of no dead end"] == len(ENTRANCES)
    screens = {"TitleScreen", "RaceScene", "PartnersScene", "KioskShelf", "OperatorScreen"}
    assert screens | {"Gathering", "SetUp", "StarsScreen", "PartyShelf"} <= set(monkey.reached)
