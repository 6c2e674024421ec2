import pytest

from game.bots.partners import planning
from game.bots.partners.choose import choose
from game.bots.partners.odds import partner_holds, unseen
from game.engine.match import Match
from game.engine.protocol import Answer
from game.engine.records import replace
from game.packs.loader import load_pack
from game.rules.partners.board import read_position
from game.rules.partners.definition import STRENGTHS, CardKind, Deck, Variant
from game.rules.partners.rules import Hand, PartnersRules, PartnersView
from game.rules.partners.state import PartnersStanding
from game.rules.people import Entrant, UnseatedPerson

DECK = load_pack("partners").deck
ODD_DECK = Deck(
    (
        CardKind("out", 16, steps=(1, -2), enters=True),
        CardKind("leap", 16, steps=(3, 20), passes_blockades=True),
        CardKind("wild", 16, split=4, swaps=True),
    )
)
PLAIN = Variant()
THINKERS = ("normal", "strong")


def seen(position, cards, gave=None, discarded=(), **standing):
    """Seat 0's view on its turn. In the position, `E` is a seat with every piece at home."""
    hand = Hand(0, tuple(cards.split()), gave, None, discarded)
    standing = {"turn": 0, "cards_held": (len(hand.cards),) * 4} | standing
    board = PartnersStanding((), read_position(position.replace("E", "H,H,H,H")), **standing)
    return PartnersView((), board, PLAIN, DECK.kinds, hand)


def play(strengths, seed, deck=DECK, variant=PLAIN, rounds=200):
    """The match refuses any answer that is not legal."""
    rules = PartnersRules(deck)
    parties = [Entrant((UnseatedPerson(ord(name), name, name),), name, bot=True) for name in "ABCD"]
    match = Match(rules, rules.set_up(parties, variant, seed)[0])
    while match.state.prompts and match.state.standing.round <= rounds:
        prompt = match.state.prompts[0]
        seat = prompt.seats[0]
        view = replace(match.view(seat), prompts=())
        match.act(Answer(prompt.id, seat, choose(view, seed, strengths[seat % len(strengths)])))
    return match


def test_the_random_bot_tries_every_option():
    view = seen("H,H,3,20/E/E/E", "2 heart")
    assert {choose(view, seed, "random") for seed in range(30)} == {"2 0:3+2", "2 0:20+2", "heart 0:H+0"}
    view = seen("E/E/E/E", "2 3 5 6", turn=None)
    assert {choose(view, seed, "random") for seed in range(30)} == {"2", "3", "5", "6"}


@pytest.mark.parametrize("strength", THINKERS)
@pytest.mark.parametrize(
    ("position", "cards", "move"),
    [
        pytest.param("H,H,H,20/H,H,H,10/E/H,H,H,23", "3 6", "3 0:20+3", id="hits an opponent"),
        pytest.param("H,H,4,20/E/H,H,H,26/E", "6", "6 0:4+6", id="spares its partner"),
        pytest.param("H,H,4,20/H,H,26,26/E/E", "6", "6 0:4+6", id="keeps off a pair"),
        pytest.param("H,H,S,20/E/E/E", "-4", "-4 0:S-4", id="takes the short cut"),
        pytest.param("G1,G2,G3,G4/E/25,G2,G3,G4/E", "2 3", "3 2:25+3", id="wins for its partner"),
    ],
)
def test_a_thinking_bot_sees_the_obvious(strength, position, cards, move):
    assert choose(seen(position, cards), 0, strength) == move


@pytest.mark.parametrize("strength", THINKERS)
def test_a_shut_in_partner_gets_a_spare_heart_and_a_shut_in_bot_keeps_its_only_one(strength):
    assert choose(seen("H,5,20,30/E/E/E", "heart heart 6 9", turn=None), 0, strength) == "heart"
    assert choose(seen("E/E/H,H,H,30/E", "heart 3 6 9", turn=None), 0, strength) != "heart"


def test_the_strong_bot_gives_the_card_that_finishes_its_partner():
    assert choose(seen("H,H,5,20/E/22,G2,G3,G4/E", "3 6 9 10", turn=None), 0, "strong") == "6"


def test_the_strong_bot_finds_the_two_cards_that_finish_together():
    view = seen("48,G2,G3,G4/E/H,H,H,30/E", "3 5 6")
    assert choose(view, 0, "normal") == "6 0:48+6"
    assert choose(view, 0, "strong") in ("3 0:48+3", "5 0:48+5")


def test_the_strong_bot_stops_where_the_cards_already_played_cannot_reach():
    def choice(gone):
        view = seen("H,H,H,30/H,H,H,27/E/E", "6 9", played=(gone,) * 3, cards_held=(2, 4, 0, 0))
        return choose(view, 0, "strong")

    assert choice("9") == "6 0:30+6"
    assert choice("12") == "9 0:30+9"


def test_cards_are_counted_once_each():
    view = seen("E/E/E/E", "2 2 3", gave="9", discarded=("2",), played=("3",), cards_held=(3, 4, 4, 4))
    left = [card.id for card in unseen(view, view.hand)]
    assert [left.count(card) for card in ("2", "3", "9", "10")] == [1, 2, 3, 4]
    assert partner_holds(view, view.hand).id == "9"

    view = seen("E/E/E/E", "2 2 3", gave="9", played=("9",), cards_held=(3, 3, 3, 3))
    assert [card.id for card in unseen(view, view.hand)].count("9") == 3
    assert partner_holds(view, view.hand) is None


def test_the_strong_bot_still_answers_sensibly_with_no_budget(monkeypatch):
    monkeypatch.setattr(planning, "BUDGET", 0)
    assert choose(seen("H,H,H,20/E/E/H,H,H,23", "3 6"), 0, "strong") == "3 0:20+3"
    assert choose(seen("E/E/E/E", "2 3 5 6", turn=None), 0, "strong") in ("2", "3", "5", "6")


@pytest.mark.exhaustive
@pytest.mark.parametrize("deck", [DECK, ODD_DECK], ids=["the pack's deck", "another deck"])
@pytest.mark.parametrize(
    "variant", [PLAIN, Variant(spare_partner=True, bounce=True)], ids=["plain", "options"]
)
def test_every_strength_plays_legally_and_repeats_itself(deck, variant):
    first, again = (play(STRENGTHS, 1, deck, variant, rounds=4) for _ in range(2))
    assert first.log == again.log


def test_the_normal_bot_beats_the_random_one():
    assert [play(("normal", "random"), seed).outcome.winners.side for seed in range(3)] == [0, 0, 0]
