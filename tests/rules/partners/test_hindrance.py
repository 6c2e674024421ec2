"""Why a card cannot be played. E is a seat with all four at home."""

from pathlib import Path

import pytest

from game.engine.records import replace
from game.rules.partners.board import HOME, LANE, SIDE, START, TRACK, moved_by, on_track, read_position
from game.rules.partners.definition import VARIANTS, Variant
from game.rules.partners.hindrance import hindrance
from game.rules.partners.moves import moves


def read_case(written, deck):
    position, seat, card, *options = written.replace("E", "H,H,H,H").split()
    variant = Variant(*(name in options for name in VARIANTS))
    return read_position(position, variant.spare_partner), int(seat), deck.kind(card), variant


@pytest.mark.parametrize(
    ("case", "why"),
    [
        ("E/E/E/E 0 9", "none_out"),
        ("G1,G2,G3,G4/E/E/E 0 9", "none_out"),
        ("H,H,G3,G4/E/E/E 0 9", "none_on_track"),
        ("1,2,3,4/E/E/E 0 heart", "none_home"),
        ("H,H,H,3/E/E/E 0 swap", "no_pair"),
        ("H,H,H,G1/E/E/E 0 -4", "no_way_back"),
        ("H,H,H,12/H,H,H,S/E/E 0 7", "blockade"),
        ("H,H,12,G4/H,H,H,S/E/E 0 3", "blockade"),
        ("H,H,H,54/E/E/E 0 12", "too_far"),
        ("H,54,G3,G4/E/E/E 0 5", "too_far"),
        ("H,G1,G2,G4/E/E/E 0 3 bounce", "own_piece"),
        ("H,H,H,54/E/E/E 0 3 exact-goal", "not_deepest"),
        ("55,G2,G3,G4/E/E/E 0 7", "steps_left"),
        ("H,H,54,G2/E/E/E 0 3", "lane"),
        ("H,H,12,54/H,H,H,S/E/E 0 9", "blockade_and_lane"),
    ],
)
def test_a_card_with_no_move_says_why(partners, case, why):
    case = read_case(case, partners.deck)
    assert (moves(*case), hindrance(*case)) == ((), why)


def true_reasons(position, seat, card, variant):
    """Worked out by counting squares, and not by walking them as the rules do."""
    owner, everybody = moved_by(position, seat), [place for places in position for place in places]
    places = position[owner]

    def count(place):
        return -1 if place == START else place if place in LANE else (place - SIDE * owner) % TRACK

    free = [place for place in LANE if place not in places]
    out = [place for place in places if place != HOME]
    loose = [one for one in out if one < TRACK or (not variant.exact_goal and one < max(free, default=0))]
    gates = [SIDE * ((one - owner) % 4) for one in range(4) if one != owner and START in position[one]]
    tries = [
        (count(place), count(place) + steps)
        for place in loose
        for steps in (*card.steps, card.split)
        if steps > 0 or (steps and place < TRACK)
    ]
    blocked = [
        not card.passes_blockades and any(min(one) < gate <= max(one) for gate in gates) for one in tries
    ]
    in_lane = [end >= TRACK for _, end in tries]

    def meets_its_own(start, end):
        # A bounce also takes it back over the squares behind it.
        return any(one != start and (variant.bounce or start < one <= end) for one in out if one in LANE)

    holds = {
        "none_home": card.enters and HOME not in places,
        "no_pair": card.swaps and sum(on_track(one) and everybody.count(one) == 1 for one in everybody) < 2,
        "none_out": not out,
        "none_on_track": out and not loose,
        "no_way_back": loose and not tries,
        "blockade": any(blocked) if card.split else tries and all(blocked),
        "too_far": tries and not variant.bounce and all(end > max(free) for _, end in tries),
        "own_piece": tries and all(in_lane) and all(meets_its_own(*one) for one in tries),
        "not_deepest": tries and variant.exact_goal and all(TRACK <= end < max(free) for _, end in tries),
        "steps_left": card.split and loose,
        "lane": tries and all(in_lane),
        "blockade_and_lane": any(blocked) and any(in_lane) and all(map(max, blocked, in_lane)),
    }
    return {reason for reason, is_true in holds.items() if is_true}


def test_in_every_recorded_position_each_unplayable_card_gets_a_reason_that_holds(partners, thorough):
    lines, given = Path(__file__).with_name("cases.tsv").read_text().splitlines(), set()
    for line in lines[:: 1 if thorough else 15]:
        position, seat, _, recorded = read_case(line.split("\t")[0], partners.deck)
        for variant in (recorded, replace(recorded, bounce=False, exact_goal=True)):
            for case in ((position, seat, card, variant) for card in partners.deck.kinds):
                if not moves(*case):
                    given.add(reason := hindrance(*case))
                    assert reason in true_reasons(*case), case
    assert len(given) >= 10
