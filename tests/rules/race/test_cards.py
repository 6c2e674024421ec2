"""Squares and their cards."""

import pytest

from game.language.catalog import Catalog
from game.rules.people import LEVELS, Comfort
from game.rules.race.definition import Card
from game.rules.race.effects.draw import CardPerformed
from game.rules.race.effects.moving import Walk
from game.rules.race.effects.throw_again import ThrowAgain
from game.rules.race.effects.trade import NobodyToTrade, Trade
from game.rules.race.effects.waiting import Skip
from game.rules.race.host import SetComfort
from game.rules.race.movement import Landed, Moved
from game.rules.race.turns import Thrown, TurnBegan, TurnSkipped
from tests.support.scenario import Scenario


def surprise(coppie, *effects, couples=3, squares=None):
    card = Card("option.done", task=False, effects=effects)
    return Scenario(coppie, couples, {10: "imprevisti", **(squares or {})}, {"imprevisti": (card,)})


def draw_many(race, count):
    """Lands the couples on square 1 again and again, and returns the cards they get."""
    by_key = {card.text_key: card for deck in race.race.decks.values() for card in deck.cards}
    cards = []
    for _ in range(count):
        race.put(0, 0, round=1).throw(1)
        cards.append(by_key[race.prompt.text.key])
        race.answer("pass")
    return cards


def test_c4_nothing_happens_on_a_transit_square(coppie):
    kinds = [type(event) for event in Scenario(coppie).throw(3).events]
    assert kinds == [Thrown, Moved, Landed, TurnBegan]


@pytest.mark.parametrize("kind", ["penitenza", "pronti"])
def test_c5_a_forfeit_is_drawn_and_performed(coppie, kind):
    race = Scenario(coppie, squares={2: kind}).throw(2)
    assert (race.prompt.subject.deck, race.prompt.seats) == ("penitenze", (0, 1))
    words = Catalog("en", coppie.strings).say(race.prompt.text)
    assert "A0" in words
    assert "B0" in words
    assert race.answer("done").happened(CardPerformed)
    assert race.standing.turn == 1


@pytest.mark.parametrize(("kind", "kiss"), [("bacio-holder", ("A0", "B0")), ("bacio-partner", ("B0", "A0"))])
def test_c6_the_square_says_who_gives_the_kiss(coppie, kind, kiss):
    race = Scenario(coppie, squares={2: kind}).throw(2)
    card, names = race.prompt.subject, dict(race.prompt.text.args)
    assert card.deck == "baci"
    assert race.standing.labels(card.kiss) == (names["giver"], names["receiver"]) == kiss


@pytest.mark.parametrize(("steps", "square"), [(3, 13), (-4, 6), (-15, 0)])
def test_c7_a_card_moves_the_token_and_that_square_does_not_act(coppie, steps, square):
    race = surprise(coppie, Walk(steps), squares={square: "penitenza"}).put(9, 30, 40).throw(1)
    assert race.squares[0] == square
    assert (race.prompt.kind, race.standing.turn) == ("throw", 1)


def test_c7_a_card_skips_a_turn(coppie):
    race = surprise(coppie, Skip(1), couples=2).put(9, 30).throw(1, 1)
    assert race.happened(TurnSkipped) == [TurnSkipped(0, skips_left=0)]
    assert race.standing.turn == 1
    assert race.throw(1).standing.turn == 0


def test_c7_a_card_grants_another_throw(coppie):
    race = surprise(coppie, ThrowAgain()).put(9).throw(1)
    assert race.standing.turn == 0
    assert race.throw(2).squares[0] == 12
    assert race.standing.turn == 1


@pytest.mark.parametrize(("target", "other"), [("leader", 1), ("ahead", 2), ("behind", 3), ("last", 4)])
def test_c7_a_card_trades_places(coppie, target, other):
    expected = [10, 40, 20, 7, 2]
    expected[0], expected[other] = expected[other], 10
    race = surprise(coppie, Trade(target), couples=5).put(9, 40, 20, 7, 2).throw(1)
    assert race.squares == expected
    assert race.couples[0] == "A0+B0"


def test_c7_a_trade_can_be_chosen_but_not_passed(coppie):
    race = surprise(coppie, Trade("choice")).put(9, 40, 20).throw(1)
    assert race.option_ids == ["token-1", "token-2"]
    assert race.answer("token-2").squares == [20, 40, 10]


def test_c7_the_leader_has_no_leader_to_trade_with(coppie):
    race = surprise(coppie, Trade("leader")).put(9, 1, 2).throw(1)
    assert race.happened(NobodyToTrade)
    assert race.squares == [10, 1, 2]


def test_c7_the_shipped_deck_has_every_sort_of_card(coppie):
    cards = coppie.boards["long"].race.decks["imprevisti"].cards
    assert {type(effect) for card in cards for effect in card.effects} == {Walk, Skip, ThrowAgain, Trade}
    assert any(card.task for card in cards)


def test_c17_passing_a_card_costs_nothing(coppie):
    done, passed = (Scenario(coppie, squares={2: "penitenza"}).throw(2).answer(it) for it in ("done", "pass"))
    assert passed.match.state == done.match.state


def test_c17_a_card_can_be_exchanged_once(coppie):
    race = Scenario(coppie, squares={2: "bacio-partner"}).throw(2)
    first = race.prompt.subject
    second = race.answer("exchange").prompt.subject
    assert second.text.key != first.text.key
    assert second.kiss == first.kiss
    assert race.option_ids == ["done", "pass"]


def test_c17_a_couple_that_skips_kisses_gets_a_forfeit(coppie):
    race = Scenario(coppie, squares={2: "bacio-holder"}).act(SetComfort(1, Comfort(skip_kisses=True)))
    assert race.throw(2).prompt.subject.deck == "penitenze"
    assert race.answer("done").throw(2).prompt.subject.deck == "baci"


def test_c17_limits_apply_to_the_card_already_on_screen(coppie):
    race = Scenario(coppie, squares={2: "bacio-holder"}).throw(2)
    assert race.act(SetComfort(0, Comfort(skip_kisses=True))).prompt.subject.deck == "penitenze"


def test_c17_a_couple_can_play_at_a_milder_level(coppie):
    race = Scenario(coppie, 2, {1: "penitenza"}, level="daring").act(SetComfort(0, Comfort(level="friendly")))
    cards = draw_many(race, 60)
    assert {card.level for card in cards[::2]} == {"friendly"}
    assert {card.level for card in cards[1::2]} >= {"romantic", "daring"}


def test_c17_limits_follow_a_person_and_the_room_is_not_told(coppie):
    race = Scenario(coppie, 2, {5: "bacio-holder"}).put(1, 2)
    room = race.match.view()
    race.act(SetComfort(race.seat("B0"), Comfort(skip_kisses=True)))
    assert race.match.view() == room
    assert race.events == ()
    assert [bool(race.match.view(seat).comforts) for seat in (None, 0, 1)] == [False, False, True]
    assert race.throw(1).answer("swap").throw(3).prompt.subject.deck == "penitenze"


@pytest.mark.parametrize("level", LEVELS)
def test_c18_a_level_includes_the_milder_ones(coppie, level):
    cards = draw_many(Scenario(coppie, 2, {1: "bacio-holder"}, level=level), 50)
    assert {card.level for card in cards} == set(LEVELS[: LEVELS.index(level) + 1])


def test_c19_no_card_repeats_until_the_deck_is_used_up(coppie):
    deck = coppie.boards["long"].race.decks["penitenze"].cards
    cards = draw_many(Scenario(coppie, 2, {1: "penitenza"}, level="daring"), 2 * len(deck))
    first, second = cards[: len(deck)], cards[len(deck) :]
    assert set(first) == set(second) == set(deck)
    assert first != second
    assert first[-1] != second[0]
