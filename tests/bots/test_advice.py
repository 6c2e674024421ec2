"""What a hint picks out, and the reason that it gives."""

import pytest

from game.bots.partners.advice import advise
from game.engine.records import replace
from game.rules.partners.board import read_position
from tests.support.card_table import four_people, rig, with_other_secrets


def hint(partners, position, hand, giving=False):
    table = rig(four_people(partners), "E/E/E/E", hand, "2", "2", "2")
    view = table.view(0)
    board = read_position(position.replace("E", "H,H,H,H"))
    standing = replace(view.standing, position=board, turn=None if giving else 0)
    card, move, why = advise(replace(view, standing=standing))
    return move.id if move else card, partners.catalog("en").say(why)


@pytest.mark.parametrize(
    ("position", "hand", "move", "why"),
    [
        ("H,H,H,3/E/E/E", "heart 2", "heart 0:H+0", "Brings a piece out."),
        ("H,H,H,20/H,H,H,23/E/E", "3 6", "3 0:20+3", "Sends B home."),
        ("H,H,H,53/E/E/E", "2 6", "6 0:53+6", "Gets a piece safely into the goal."),
        ("H,H,H,G1/E/E/E", "2 3", "3 0:G1+3", "Moves a piece deeper into the goal."),
        ("G1,G2,G3,G4/E/25,G2,G3,G4/E", "2 3", "3 2:25+3", "Wins the game!"),
        ("H,H,H,S/E/E/E", "-4 9", "-4 0:S-4", "A short cut: going back puts a piece near the goal."),
        ("H,H,H,3/E/E/E", "2 9", "9 0:3+9", "Brings a piece closer to the goal."),
        ("H,H,3,12/H,H,H,S/E/E", "9", "9 0:3+9", "Makes a pair, which is safe."),
        ("H,H,H,3/H,H,H,9/E/E", "swap", "swap 0:3+0 1:9+0", "The swap brings your team closer to the goal."),
        ("E/H,H,H,12/E/H,H,H,20", "swap", "swap 1:12+0 3:20+0", "The swap sets the other team back."),
        ("H,H,H,4/E/H,H,H,6/E", "2", "2 0:4+2", "Your team loses a piece, but no move looks better."),
        ("H,H,H,4/H,H,6,6/E/E", "2", "2 0:4+2", "Your team loses a piece, but no move looks better."),
        ("H,H,H,20/E/E/E", "-4 swap", "-4 0:20-4", "It is your only move."),
        ("H,H,10,20/E/E/E", "-4", "-4 0:10-4", "It gains nothing, but no move looks better."),
    ],
)  # fmt: skip
def test_a_hint_says_what_its_move_does(partners, position, hand, move, why):
    assert hint(partners, position, hand) == (move, why)


@pytest.mark.parametrize(
    ("position", "hand", "card", "why"),
    [
        ("E/E/E/E", "heart heart 6 9", "heart", "C could bring a piece out with it."),
        ("E/E/E/E", "heart 3 6 9", "3", "You cannot play it just now."),
        ("E/H,H,H,36/H,H,H,30/E", "2 3 6 9", "6", "C could send a rival home with it."),
        ("E/E/H,H,H,25/E", "2 3 6 9", "6", "C could get a piece into the goal with it."),
        ("E/E/H,H,H,30/E", "2 3 6 9", "9", "C has a use for it."),
        ("H,H,H,3/E/E/E", "2 3 6 9", "2", "Your team loses least by passing this one."),
        ("G1,G2,G3,G4/E/25,G2,G3,G4/E", "3 3 3 3", "3", "C could win the game with it."),
    ],
)
def test_p6_a_hint_says_why_to_pass_a_card(partners, position, hand, card, why):
    assert hint(partners, position, hand, giving=True) == (card, why)


def test_hints_are_legal_through_a_game_and_owe_nothing_to_hidden_cards(partners):
    table = four_people(partners, length="short")
    rules = table.match.rules
    while prompts := table.view().prompts:
        (seat,), state = prompts[0].seats, table.match.state
        advice = advise(table.view(seat))
        assert advise(rules.view(replace(with_other_secrets(state, but=seat), seed=9), seat)) == advice
        option = advice.move.id if advice.move else advice.card
        table.act(table.answer_from(seat, prompts[0], option))
    assert table.result()
