"""Meetings and declarations."""

import pytest

from game.engine.records import replace
from game.rules.people import Comfort
from game.rules.race.consent import Passed
from game.rules.race.definition import Card
from game.rules.race.effects.moving import Walk
from game.rules.race.effects.throw_again import ThrowAgain
from game.rules.race.host import SetComfort, SetSwapRule
from game.rules.race.swaps import Pairing
from game.rules.race.turns import TurnBegan
from tests.support.scenario import Scenario

UNCHANGED = ["A0+B0", "A1+B1", "A2+B2"]


def declaring(coppie, seed=1, others=(20, 30), **settings):
    return Scenario(coppie, squares={5: "dichiarazione"}, seed=seed, **settings).put(4, *others).throw(1)


def pick(race, challengers):
    """Picks the challenger's letter, or the other, by looking at the secret."""
    secret = race.match.state.queue[0].challengers
    return race.answer(race.option_ids[secret if challengers else 1 - secret])


def test_c8_the_holder_chooses_a_racing_partner_or_declines(coppie):
    race = Scenario(coppie, 4, {5: "dichiarazione"}).put(60, 4, 20, 30).throw(1, 1)
    assert race.standing.labels(race.prompt.seats) == ("A1",)
    assert race.option_ids == [f"seat-{race.seat('B2')}", f"seat-{race.seat('B3')}", "pass"]
    assert race.answer("pass").standing.turn == 2


def test_c8_the_challengers_letter_swaps_the_partners(coppie):
    race = declaring(coppie).answer("seat-3")
    assert race.standing.labels(race.prompt.seats) == ("B1",)
    assert pick(race, challengers=True).answer("swap").couples == ["A0+B1", "A1+B0", "A2+B2"]


def test_c8_the_other_letter_changes_nothing(coppie):
    race = pick(declaring(coppie).answer("seat-3"), challengers=False)
    assert (race.couples, race.prompt.kind) == (UNCHANGED, "throw")


def test_c8_the_symbols_differ_and_order_tells_nothing(coppie):
    first_wins = 0
    for seed in range(300):
        race = declaring(coppie, seed).answer("seat-3")
        one, other = (option.subject.symbol for option in race.prompt.options[:2])
        assert one != other
        first_wins += race.answer("first").prompt.kind == "swap"
    assert 120 < first_wins < 180


def test_c8_no_view_depends_on_whose_letter_is_whose(coppie):
    race = declaring(coppie).answer("seat-3")
    state = race.match.state
    step, *rest = state.queue
    flipped = replace(state, queue=(replace(step, challengers=1 - step.challengers), *rest))
    for seat in (None, *range(6)):
        assert race.rules.view(flipped, seat) == race.rules.view(state, seat)


def test_c9_couples_that_meet_swap_partners(coppie):
    race = Scenario(coppie).put(1, 4, 9).throw(3)
    assert race.prompt.seats == (0, 1, 2, 3)
    assert race.answer("swap").couples == ["A0+B1", "A1+B0", "A2+B2"]


def test_c9_nobody_swaps_in_the_first_round_or_in_passing(coppie):
    race = Scenario(coppie).throw(3, 3, 3)
    assert (race.prompt.kind, race.couples) == ("throw", UNCHANGED)
    assert race.throw(1, 2).prompt.kind == "throw"
    assert race.throw(2).prompt.kind == "swap"


def test_c10_the_card_comes_first_with_the_old_partner(coppie):
    race = Scenario(coppie, squares={4: "bacio-holder"}).put(1, 4, 9).throw(3)
    assert race.standing.labels(race.prompt.subject.kiss) == ("A0", "B0")
    assert race.answer("done").prompt.kind == "swap"


def test_c10_what_counts_is_the_square_after_the_action(coppie):
    card = Card("option.done", task=False, effects=(Walk(5),))
    race = Scenario(coppie, 3, {4: "imprevisti"}, {"imprevisti": (card,)}).put(1, 4, 9).throw(3)
    assert race.answer("swap").couples == ["A0+B2", "A1+B1", "A2+B0"]


def test_c10_a_meeting_comes_before_an_extra_throw(coppie):
    card = Card("option.done", task=False, effects=(ThrowAgain(),))
    race = (
        Scenario(coppie, 3, {4: "imprevisti"}, {"imprevisti": (card,)}).put(1, 4, 9).throw(3).answer("swap")
    )
    assert (race.prompt.kind, race.standing.labels(race.prompt.seats)) == ("throw", ("A0", "B1"))


def test_c10_a_declaration_does_not_cancel_the_meeting(coppie):
    race = pick(declaring(coppie, others=(20, 5)).answer("seat-3"), challengers=True).answer("swap")
    assert race.answer("swap").couples == ["A0+B2", "A1+B0", "A2+B1"]


def test_c11_the_swap_is_with_the_latest_arrival(coppie):
    # Couple 2 reaches square 9 in one round, and couple 0 in the next. Then couple 1 joins them.
    race = Scenario(coppie).put(1, 2, 8).throw(2, 3, 1, 6).answer("pass").throw(4)
    assert race.prompt.subject == Pairing(1, 0)
    race = Scenario(coppie).put(1, 8, 7).throw(2, 1, 2).answer("pass").throw(6)
    assert race.prompt.subject == Pairing(0, 2)


def test_c12_the_host_suspends_and_restores_swaps(coppie):
    race = Scenario(coppie).put(1, 4, 3).act(SetSwapRule("off")).throw(3)
    assert race.prompt.kind == "throw"
    assert race.act(SetSwapRule("on")).throw(1, 1).prompt.kind == "swap"
    assert race.act(SetSwapRule("off")).prompt.kind == "throw"
    assert race.couples == UNCHANGED


def test_c12_one_swap_a_round(coppie):
    race = Scenario(coppie, 4, swaps="once").put(1, 1, 1, 2)
    race.throw(1).answer("pass").throw(1).answer("swap")
    assert race.throw(1).prompt.kind == "throw"
    assert race.throw(1, 1).prompt.kind == "swap"


def test_c12_the_start_and_the_podium_never_swap(coppie):
    card = Card("option.done", task=False, effects=(Walk(-9),))
    race = Scenario(coppie, 4, {4: "imprevisti"}, {"imprevisti": (card,)}).put(1, 60, 60, 0).throw(3, 1, 1)
    assert race.squares == [0, 61, 61, 0]
    assert (race.prompt.kind, race.couples[:3]) == ("throw", UNCHANGED)


def test_c16_is_off_by_default(coppie):
    assert Scenario(coppie).put(60).throw(1).prompt.kind == "throw"


@pytest.mark.parametrize("challengers", [True, False])
def test_c16_the_token_keeps_its_place_either_way(coppie, challengers):
    race = Scenario(coppie, last_declaration=True).put(60, 5, 9).throw(1)
    assert race.prompt.text.key == "prompt.last_declaration"
    pick(race.answer("seat-3"), challengers)
    if challengers:
        race.answer("swap")
    assert (race.places[0], race.couples[0]) == (1, "A0+B1" if challengers else "A0+B0")


def test_c16_is_only_for_a_first_partner(coppie):
    race = Scenario(coppie, last_declaration=True).put(59, 60, 9).throw(1).answer("swap").throw(1)
    assert (race.places[1], race.prompt.kind) == (1, "throw")


def test_c16_is_skipped_when_nobody_else_is_racing(coppie):
    race = Scenario(coppie, 2, last_declaration=True).put(60, 5).throw(1).answer("pass")
    assert (race.places, race.standing.over) == ([1, 2], True)


def test_c17_a_swap_or_a_declaration_can_be_passed_at_any_point(coppie):
    meeting = Scenario(coppie).put(1, 4, 9).throw(3)
    unread = declaring(coppie).answer("seat-3")
    won = pick(declaring(coppie).answer("seat-3"), challengers=True)
    for race in (meeting, unread, won):
        assert race.answer("pass").couples == UNCHANGED
        assert race.events == (Passed(0), TurnBegan(1, 2))


def test_c17_a_couple_that_stays_together_is_never_asked(coppie):
    race = Scenario(coppie, squares={5: "dichiarazione"}).put(4, 3, 4)
    race.act(SetComfort(2, Comfort(stay_together=True))).throw(1)
    assert race.option_ids == ["seat-5", "pass"]
    race.answer("pass").throw(2)
    assert (race.prompt.kind, race.standing.turn) == ("throw", 2)
    assert race.throw(1).answer("pass").prompt.subject == Pairing(2, 0)


def test_c19_declarations_do_not_repeat_either(coppie):
    for seed in range(5):
        race, seen = Scenario(coppie, 2, {5: "dichiarazione"}, seed=seed, level="daring"), []
        deck = race.race.decks["dichiarazioni"].cards
        for _ in range(len(deck) // 2):
            race.put(4, 4, round=1).throw(1).answer(race.option_ids[0])
            seen += [option.text.key for option in race.prompt.options[:2]]
            race.answer("pass")
        assert len(set(seen)) == len(deck)
