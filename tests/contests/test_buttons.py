"""Each contest within Giostra, on every kind of button: a press counts for its owner, when it came.

`test_in_browsers.py` has the rooms of two and of ten phones.
"""

from statistics import fmean

import pygame
import pytest

from game.rules.contests.programme import CONTESTS, fits
from tests.support import quick

ROOMS = {
    "a mix": {"keys": 3, "pads": 2, "phones": 3, "bots": 2},
    "two at the keys": {"keys": 2},
    "two pads": {"pads": 2},
    "ten pads": {"pads": 10},
}


@pytest.mark.parametrize("room", quick(1, list(ROOMS), "plays in more rooms"))
@pytest.mark.parametrize("contest", CONTESTS)
def test_presses_become_scores(fair, contest, room):
    party = fair().admit(**ROOMS[room]).to_the_playbill(contest)
    (scores,) = party.play_every_heat()
    assert party.decided() == scores and any(scores.values())
    assert party.decisions[0].contest == contest


@pytest.mark.exhaustive
@pytest.mark.parametrize("contest", list(CONTESTS))
def test_ten_at_one_keyboard_play_in_heats_or_play_another_contest(fair, contest):
    party = fair().admit(keys=10).to_the_playbill(contest)
    heats = party.play_every_heat()
    assert list(map(len, heats)) == [3, 3, 4]
    assert party.decided() == heats[0] | heats[1] | heats[2]
    played = party.decisions[0].contest
    assert fits(CONTESTS[played], 10, 3) and (played == contest) == fits(CONTESTS[contest], 10, 3)


@pytest.mark.exhaustive
@pytest.mark.parametrize("contest", list(CONTESTS))
def test_a_team_has_the_mean_of_those_who_played(fair, contest):
    party = fair().admit(keys=2, pads=4, phones=10).to_the_playbill(contest)
    (scores,) = party.play_every_heat()
    standing = party.table.view().standing
    teams = [[standing.label(seat) for seat in token.seats] for token in standing.tokens]
    assert standing.has_teams and all(name in scores for name in party.here if not name.startswith("Key"))
    assert party.decided() == {
        team[0]: round(fmean(scores[name] for name in team if name in scores)) for team in teams
    }


@pytest.mark.parametrize("contest", quick(1, list(CONTESTS), "plays the other quick contests"))
def test_a_quick_contest_takes_the_same_buttons(fair, contest):
    party = fair().admit(keys=2, pads=1, phones=1, bots=1).to_a_quick_contest(contest)
    (scores,) = party.play_every_heat()
    assert party.arena.kind.id == contest
    assert {one.player.label: one.score for one in party.arena.results} == scores


def test_a_held_button_is_one_press_and_a_double_tap_is_two(fair):
    party = fair().admit(keys=2, pads=1, phones=1).to_the_playbill("geese")
    party.until_play()
    party.pads[0].axis(0, 1)  # A direction repeats in menus.
    for _ in range(20):  # As the system repeats a key.
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_a, mod=0))
        party.driver.wait(0.1)
    for label in ("Key 1", "Phone 0") * 2:
        party.press(label)
    assert [len(party.presses(label)) for label in ("Key 0", "Pad 0", "Key 1", "Phone 0")] == [1, 1, 2, 2]
