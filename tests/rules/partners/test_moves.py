"""What a card can do. The numbers are those of docs/partners.md; E is a seat with all four at home."""

from pathlib import Path

import pytest

from game.authoring.partners.referee import answer
from game.rules.partners.board import read_position
from game.rules.partners.definition import Variant
from game.rules.partners.moves import moves

CASES = {
    "p2 the first step from the start is onto 14s": ("E/H,H,H,S/E/E 1 2", "E/H,H,H,15/E/E"),
    "p2 an empty start is not counted": ("H,H,H,12/E/E/E 0 3", "H,H,H,15/E/E/E"),
    "p2 the track wraps round": ("E/H,H,H,54/E/E 1 3", "E/H,H,H,1/E/E"),
    "p3 a piece turns into its lane": ("H,H,H,53/E/E/E 0 3", "H,H,H,G1/E/E/E"),
    "p10 a heart comes out": ("E/E/E/E 2 heart", "E/E/H,H,H,S/E"),
    "p10 a number does not": ("E/E/E/E 2 10", "none"),
    "p10 two values are one or the other": ("H,H,H,0/E/E/E 0 8/heart", "H,H,H,8/E/E/E H,H,S,0/E/E/E"),
    "p10 one or fourteen": ("H,H,H,0/E/E/E 0 1/14", "H,H,H,1/E/E/E H,H,H,14/E/E/E"),
    "p11 back from the start": ("H,H,H,S/E/E/E 0 -4", "H,H,H,52/E/E/E"),
    "p11 back past the lane, not into it": ("H,H,H,1/E/E/E 0 -4", "H,H,H,53/E/E/E"),
    "p12 every step is used, even to win": ("55,G2,G3,G4/E/G1,G2,G3,G4/E 0 7", "none"),
    "p12 the rest goes to the partner": ("52,G2,G3,G4/E/H,H,H,30/E 0 7", "G1,G2,G3,G4/E/H,H,H,33/E"),
    "p12 a piece moves once, so it hits once": ("H,H,H,0/H,H,3,7/E/E 0 7", "H,H,H,7/H,H,H,3/E/E"),
    "p13 any two lone pieces": ("E/H,H,H,3/H,H,H,9/E 0 swap", "E/H,H,H,9/H,H,H,3/E"),
    "p13 not a pair, a start or a lane": ("H,S,5,G1/H,H,9,9/E/E 0 swap", "none"),
    "p14 a five passes a blockade": ("H,H,H,12/H,H,H,S/E/E 0 5", "H,H,H,17/H,H,H,S/E/E"),
    "p15 a blockade stops others": ("H,H,H,12/H,H,H,S/E/E 0 3", "none"),
    "p15 and the partner, going back": ("H,H,H,30/E/H,H,H,S/E 0 -4", "none"),
    "p15 but never its own colour": ("H,H,S,2/E/E/E 0 -4", "H,H,2,52/E/E/E H,H,S,54/E/E/E"),
    "p16 landing sends even a partner home": ("H,H,H,4/H,H,H,5/H,H,H,6/E 0 2", "H,H,H,6/H,H,H,5/E/E"),
    "p17 a pair is safe": ("H,H,H,4/H,H,10,10/E/E 0 6", "E/H,H,10,10/E/E"),
    "p17 and does not block": ("H,H,H,4/H,H,10,10/E/E 0 9", "H,H,H,13/H,H,10,10/E/E"),
    "p18 the count must be exact": ("H,H,H,52/E/E/E 0 9", "none"),
    "p18 no passing in the lane": ("H,H,55,G1/E/E/E 0 2", "H,H,55,G3/E/E/E"),
    "p19 no going back in the lane": ("H,H,H,G2/E/E/E 0 -4", "none"),
    "p19 a locked piece stays": ("H,H,G3,G4/E/E/E 0 1/14 bounce", "none"),
    "p20 one who is in moves the partner": ("G1,G2,G3,G4/E/E/E 0 heart", "G1,G2,G3,G4/E/H,H,H,S/E"),
    "p21 partners share": ("H,H,H,4/E/H,H,H,6/E 0 2 spare-partner", "H,H,H,6/E/H,H,H,6/E"),
    "p21 two lone partners both go": ("H,H,H,6/H,H,H,4/H,H,H,6/E 1 2 spare-partner", "E/H,H,H,6/E/E"),
    "p21 a pair guards both": ("H,H,6,6/H,H,H,4/H,H,H,6/E 1 2 spare-partner", "H,H,6,6/E/H,H,H,6/E"),
    "p22 spare steps go backwards": ("H,H,H,52/E/E/E 0 9 bounce", "H,H,H,G2/E/E/E"),
    "p22 out onto the track": ("55,G2,G3,G4/E/E/E 0 3 bounce", "54,G2,G3,G4/E/E/E"),
    "p22 but not over its own pieces": ("H,G1,G2,G4/E/E/E 0 3 bounce", "none"),
    "p23 the deepest square will do": ("H,H,H,53/E/E/E 0 6 exact-goal", "H,H,H,G4/E/E/E"),
    "p23 and no other": ("H,H,H,53/E/E/E 0 5 exact-goal", "none"),
    "p23 the next piece stops before it": ("H,H,53,G4/E/E/E 0 5 exact-goal", "H,H,G3,G4/E/E/E"),
    "p23 a piece in the lane never moves": ("H,H,H,G1/E/E/E 0 2 exact-goal", "none"),
    "p23 nor is it passed": ("H,H,55,G2/E/E/E 0 1/14 exact-goal", "none"),
    "p23 the track is as ever": ("H,H,H,53/E/E/E 0 2 exact-goal", "H,H,H,55/E/E/E"),
    "p23 a seven fills the lane in order": ("H,H,55,55/E/E/E 0 7 exact-goal", "H,H,G3,G4/E/E/E"),
}


@pytest.mark.parametrize("rule", CASES)
def test_rule(partners, rule):
    case, expected = (part.replace("E", "H,H,H,H") for part in CASES[rule])
    assert answer(case, partners.deck) == expected


def test_p12_the_order_of_the_parts_counts(partners):
    # Only by going first can the front piece clear the way for the other.
    position = read_position("H,H,53,G1/H,H,H,H/H,H,H,H/H,H,H,H")
    found = moves(position, 0, partners.deck.kind("7"), Variant())
    assert {tuple(hop.steps for hop in move.hops) for move in found} == {(3, 4)}


def test_all_the_recorded_cases(partners):
    lines = Path(__file__).with_name("cases.tsv").read_text().splitlines()
    assert len(lines) == 1500
    assert [
        f"{case}\t{answer(case, partners.deck)}" for case in (line.split("\t")[0] for line in lines)
    ] == lines
