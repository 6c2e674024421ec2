"""A contest between a party's games."""

import pytest

from game.arcade.input.buttons import Button
from game.rules.contests.programme import CONTESTS
from game.scenes.contests.screen import ContestScreen
from game.scenes.party.finale import FinaleScreen
from game.scenes.party.shelf import PartyShelf
from game.scenes.party.stars import StarsScreen
from game.table.evening.awards import awards
from game.table.evening.roster import Member
from tests.support.screen import words_on
from tools.contest_player import play_contest


def at_the_shelf(gather, people, bots=0, speed="instant", seed=1):
    party = gather("party", speed=speed)
    members = [Member(f"Guest {n}", id=n + 1, bot=n >= people) for n in range(people + bots)]
    party.evening.roster.admit_all(members, "en")
    party.evening.change(seed=seed)
    party.driver.frame()
    party.driver.choose("ready")
    return party


def begin(party):
    party.driver.until(lambda: party.driver.showing(PartyShelf))
    party.driver.choose("contest")
    return party.driver.top(ContestScreen).arena


def test_it_pays_two_one_and_one_once_and_is_no_game(gather):
    party = at_the_shelf(gather, 5, bots=1, speed="normal", seed=6)
    evening, idle = party.evening, party.member("Guest 0")
    evening.sit_out(idle, True, False)
    arena = begin(party)
    play_contest(party.driver)
    ranked = sorted(arena.results, key=lambda one: -one.score)
    assert len({one.score for one in ranked}) == 5
    assert [evening.stars[one.player.id] for one in ranked] == [2, 1, 1, 0, 0]
    assert party.driver.showing(StarsScreen) and "The stars so far" in words_on(party.driver)
    assert (evening.number, evening.sits_out(idle), evening.stars[idle.id]) == (0, True, 0)
    (award,) = awards(evening.results, [face.id for face in evening.faces])
    assert (award.kind, award.people) == ("ringmaster", (ranked[0].player.id,))
    stars, party = party.stars, gather("resume")
    assert party.stars == stars
    party.driver.choose("finale", "yes")


@pytest.mark.exhaustive
def test_the_six_take_turns_with_a_practice_go_only_the_first_time(gather):
    party, met = at_the_shelf(gather, 2), []
    for _ in range(7):
        arena = begin(party)
        met.append((arena.kind.id, arena.go.contest.practice))
        play_contest(party.driver)
    assert sorted(met[:6]) == sorted((id, True) for id in CONTESTS)
    assert met[6] == (met[0][0], False)


def test_one_that_is_given_up_or_broken_off_pays_nothing(gather):
    party = at_the_shelf(gather, 1, bots=2)
    begin(party)
    party.driver.press(Button.CONFIRM, Button.PAUSE)
    party.driver.choose("yes")
    arena = begin(party)
    party.driver.until(lambda: arena.phase == "revealing")
    assert not any(gather("resume").stars.values())


def test_too_few_buttons_are_explained(gather):
    party = at_the_shelf(gather, 32)
    party.driver.choose("contest")
    assert "plug in more controllers" in words_on(party.driver)
    party.driver.press(Button.CONFIRM)
    party.driver.top(PartyShelf)


def test_the_first_game_after_it_still_counts_as_the_first(gather):
    party = at_the_shelf(gather, 2)
    begin(party)
    play_contest(party.driver)
    party.driver.until(lambda: party.driver.showing(PartyShelf))
    before = sum(party.stars.values())
    party.play()
    assert (party.evening.number, sum(party.stars.values())) == (1, before + 8)


def test_a_phone_is_a_button_unless_its_owner_sits_out(gather):
    party = gather("party", "--phones")
    anna, bo = party.arrive("Anna"), party.arrive("Bo")
    party.change(bo, sits_out=True)
    party.driver.choose("ready")
    begin(party)
    party.until(lambda: anna.view["screen"] == "button" and not bo.view["games"])
    assert bo.view["screen"] == "party" and bo.view["headline"]


def test_one_that_nobody_presses_in_pays_nobody_and_the_finale_still_comes(gather):
    party = at_the_shelf(gather, 3, speed="normal")
    driver = party.driver
    begin(party)
    driver.until(lambda: driver.showing(StarsScreen))
    assert words_on(driver) and not any(party.stars.values())
    driver.until(lambda: driver.showing(PartyShelf))
    driver.choose("finale", "yes")
    while driver.top(FinaleScreen).beat != "picture":
        driver.wait(2)
        assert words_on(driver)
