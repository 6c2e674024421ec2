from game.bots.race.choosing import choose
from game.rules.race.definition import Card
from game.rules.race.effects.trade import Trade
from tests.support.scenario import Scenario


def choices(race):
    seat = race.prompt.seats[0]
    return {choose(race.prompt, seat, seed, race.race, race.standing).option for seed in range(30)}


def test_a_bot_joins_in_and_varies_its_choice(coppie):
    assert choices(Scenario(coppie, squares={1: "penitenza"}).throw(1)) == {"done"}
    assert choices(Scenario(coppie, squares={1: "dichiarazione"}).throw(1)) == {"seat-3", "seat-5"}


def test_a_bot_trades_with_whoever_is_furthest(coppie):
    card = Card("option.done", task=False, effects=(Trade("choice"),))
    race = Scenario(coppie, 4, {10: "imprevisti"}, {"imprevisti": (card,)}).put(9, 2, 40, 20).throw(1)
    assert choices(race) == {"token-2"}
