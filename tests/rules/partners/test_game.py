"""Dealing, exchanging, taking turns and winning."""

from collections import Counter

import pytest

import game
from game.bots.partners.choose import choose
from game.engine.match import Match
from game.engine.protocol import Answer, Refused
from game.engine.records import replace
from game.rules.partners.board import HOME, LANE, OPENING, write_position
from game.rules.partners.definition import STRENGTHS
from game.rules.partners.events import Dealt, Discarded, Exchanged, SeatToPlay
from game.rules.partners.host import PutPiece
from game.table.seating import sign_up
from tests.support.card_table import answer, exchange, four_people, options_of, rig, with_other_secrets


def states_of(table, count):
    while (prompts := table.view().prompts) and len(table.match.log) < count:
        yield table.match.state
        table.act(table.bot_answer(prompts[0]))


def test_p1_four_seats_with_four_pieces_each_at_home(partners):
    assert four_people(partners).view().standing.position == OPENING == ((-2,) * 4,) * 4
    for count in (3, 5):
        with pytest.raises(Refused, match="exactly"):
            sign_up(partners, ["A"] * count)


def test_p4_the_eighth_piece_wins_at_once(partners):
    table = rig(four_people(partners), "54,G2,G3,G4/E/G1,G2,G3,G4/E", "2 9", "heart", "3", "3")
    answer(table, 0)
    assert (table.view().prompts, table.result()["winners"]) == ((), ["A", "C"])


def test_p5_a_dealer_deals_three_rounds_from_one_shuffle(partners):
    table = four_people(partners)
    stocks = {state.standing.round: len(state.stock) for state in states_of(table, 130)}
    deals = [event for event in table.events if isinstance(event, Dealt)][:7]
    assert [(deal.dealer, deal.shuffled) for deal in deals] == [
        (3, True), (3, False), (3, False), (0, True), (0, False), (0, False), (1, True),
    ]  # fmt: skip
    assert [stocks[n] for n in (1, 2, 3, 4)] == [40, 24, 8, 40]


def test_p6_a_gift_is_seen_only_once_all_four_have_chosen(partners):
    table = four_people(partners)
    assert [prompt.seats for prompt in table.view().prompts] == [(0,), (1,), (2,), (3,)]
    mine, theirs = (options_of(table, seat)[0].id for seat in (0, 2))
    before = table.view(0).hand
    for seat in (2, 3, 1):
        answer(table, seat)
    assert table.view(0).hand == before
    answer(table, 0)
    hand = table.view(0).hand
    assert hand.received == theirs
    assert Counter(hand.cards + hand.discarded) == Counter(before.cards) - Counter([mine]) + Counter([theirs])


def test_p7_the_seat_left_of_the_dealer_begins_and_play_goes_clockwise(partners):
    table = four_people(partners)
    list(states_of(table, 120))
    dealer = None
    for event, following in zip(table.events, table.events[1:], strict=False):
        dealer = event.dealer if isinstance(event, Dealt) else dealer
        if isinstance(event, Exchanged):
            assert following == SeatToPlay((dealer + 1) % 4)
    table = rig(four_people(partners), "E/E/E/E", *["heart heart"] * 4)
    for seat in (0, 1, 2, 3, 0):
        assert table.view().prompts[0].seats == (seat,)
        answer(table, seat)


def test_p8_one_who_can_play_must_even_to_their_own_harm(partners):
    table = rig(four_people(partners), "H,H,H,4/H,H,10,10/E/E", "6 swap", "2", "2", "2")
    (only,) = options_of(table, 0)
    assert only.subject.hops[0].sent_home == ((0, 10),)


def test_p8_one_who_cannot_discards_and_waits_for_the_next_deal(partners):
    table = rig(four_people(partners), "E/E/E/E", "heart heart", "9 10", "heart 2", "3 3")
    answer(table, 0)
    assert table.events[-3:] == [SeatToPlay(1), Discarded(1, 2), SeatToPlay(2)]
    for seat in (2, 0, 2):
        answer(table, seat)
    assert (table.view().standing.round, table.view().standing.cards_held) == (2, (4, 4, 4, 4))


def test_p9_four_each_of_fourteen_cards(partners):
    names = "heart 1/14 2 3 -4 5 6 7 8/heart 9 10 swap 12 13/heart"
    assert Counter(partners.deck.cards) == dict.fromkeys(names.split(), 4)


def test_p20_one_who_is_in_still_gets_and_exchanges_cards(partners):
    table = rig(four_people(partners), "G1,G2,G3,G4/E/E/E", "heart", "", "", "")
    answer(table, 0)
    assert len(table.view(0).hand.cards) == 4
    exchange(table)
    assert table.view(0).hand.received


def test_p21_p22_both_options_are_off_unless_chosen(partners):
    variant = four_people(partners).view().variant
    assert (variant.bounce, variant.spare_partner) == (False, False)
    variant = four_people(partners, bounce="on", spare_partner="on").view().variant
    assert (variant.bounce, variant.spare_partner) == (True, True)


def test_p23_an_exact_goal_cannot_be_combined_with_bounce(partners):
    assert not four_people(partners).view().variant.exact_goal
    assert four_people(partners, exact_goal="on").view().variant.exact_goal
    with pytest.raises(ValueError, match="bounce=on cannot be combined with exact-goal=on"):
        game.load_game("partners").start(bots=4, options={"exact-goal": "on", "bounce": "on"})


def test_p23_the_host_cannot_leave_a_gap_that_no_piece_could_fill(partners):
    table = rig(four_people(partners, exact_goal="on"), "H,H,G3,G4/E/E/E", *["heart"] * 4)
    for origin, end in ((HOME, LANE[0]), (LANE[3], HOME), (LANE[2], LANE[1])):
        with pytest.raises(Refused):
            table.act(PutPiece(0, origin, end))
    table.act(PutPiece(0, LANE[2], 9))
    table.act(PutPiece(0, HOME, LANE[2]))
    assert write_position(table.view().standing.position).startswith("H,9,G3,G4/")


def test_p24_a_short_game_begins_with_two_pieces_in_and_one_out(partners):
    table = four_people(partners, length="short")
    for standing in (table.opening_standing, table.view().standing):
        assert write_position(standing.position) == "/".join(["H,S,G3,G4"] * 4)
    assert table.view(0).hand == four_people(partners).view(0).hand


@pytest.mark.exhaustive
@pytest.mark.parametrize("strength", STRENGTHS)
def test_p23_p24_every_bot_finishes_and_fills_each_lane_from_its_far_end(partners, strength):
    table = four_people(partners, length="short", exact_goal="on", bots=strength)
    for state in states_of(table, 2000):
        for places in state.standing.position:
            inside = [place for place in places if place in LANE]
            assert inside == list(LANE[-len(inside) :])
    assert table.result()


@pytest.mark.parametrize("seed", range(3))
def test_every_offered_move_applies_and_leads_where_it_said(partners, seed):
    table = four_people(partners, seed, bounce=seed % 2, spare_partner=seed // 2, bots="random")
    for state in list(states_of(table, 240))[::4]:
        prompt = state.prompts[0]
        match = Match(table.match.rules, state)
        options = next(one for one in match.view(prompt.seats[0]).prompts if one.id == prompt.id).options
        assert len({option.id for option in options}) == len(options)
        for option in options[:: 1 + len(options) // 12] if prompt.kind == "play" else ():
            tried = Match(table.match.rules, state, [Answer(prompt.id, prompt.seats[0], option.id)])
            assert tried.view().standing.position == option.subject.result


@pytest.mark.exhaustive
def test_what_is_hidden_changes_no_view_and_no_bots_choice(partners):
    table, changed = four_people(partners), 0
    for state in list(states_of(table, 150))[::3]:
        rules, seat = table.match.rules, state.prompts[0].seats[0]
        for viewer in (None, *range(4)):
            other = replace(with_other_secrets(state, but=viewer), seed=99)
            changed += other.hands != state.hands
            assert rules.view(other, viewer) == rules.view(state, viewer)
        views = [rules.view(one, seat) for one in (state, with_other_secrets(state, but=seat))]
        assert all(choose(views[0], 7, level) == choose(views[1], 7, level) for level in STRENGTHS)
    assert changed > 150
