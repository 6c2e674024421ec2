"""Circo, the kiosk's two-minute game, and the day's best scores."""

import json
from datetime import datetime

import pygame
import pytest

from game.arcade.input.buttons import Button
from game.kiosk.circus import scores
from game.kiosk.circus.best import BestScores
from game.kiosk.circus.initials import Initials
from game.kiosk.circus.totals import Totals
from game.kiosk.config import read_config
from game.kiosk.shelf import KioskShelf
from game.packs.errors import PackError
from game.scenes.contests.screen import ContestScreen
from game.scenes.play.scene import TableScene
from tests.support.screen import words_on
from tools.contest_player import play_contest
from tools.virtual_pad import VirtualPad

ALONE = 'games: [circo]\npin: "4711"\n'


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    class Clock(datetime):
        time = datetime(2027, 6, 5, 21)

        @classmethod
        def now(cls):
            return cls.time

    monkeypatch.setattr(scores, "datetime", Clock)
    return Clock


def store(home, content):
    (home / "kiosk").mkdir(parents=True, exist_ok=True)
    if isinstance(content, list):
        content = json.dumps({"format": 1, "day": "2027-06-05", "scores": content}).encode()
    (home / "kiosk" / "scores.json").write_bytes(content)


def best(driver):
    return [(one.piece, one.total, one.initials) for one in driver.flow.games.circus.scores.best]


def play(driver, players=1):
    """Returns the contests that were played."""
    driver.choose("play", f"players-{players}")
    played = []
    while driver.showing(ContestScreen):
        arena = driver.top(ContestScreen).arena
        assert arena.go.contest.practice
        played.append(arena.kind)
        play_contest(driver)
        if driver.showing(Totals):
            outing = driver.flow.games.circus.outing
            assert {str(outing.total_of(one)) for one in outing.players} <= set(words_on(driver).splitlines())
            driver.until(lambda: driver.showing(ContestScreen), 6)
    return played


def as_the_operator(driver):
    driver.device(Button.PAUSE, True)
    driver.wait(3.1)
    driver.device(Button.PAUSE, False)
    driver.type("4711")
    driver.press(Button.CONFIRM)


def test_one_visitor_with_a_stick_is_among_the_best_in_two_minutes_and_after_a_restart(kiosk):
    driver, seconds = kiosk(), []
    driver.loop.chores.append(seconds.append)
    with VirtualPad(mapped=False) as driver.device:
        driver.wait(0.1)
        play(driver)
    assert 90 < sum(seconds) < 140
    ((piece, total, initials),) = best(driver)
    assert {"The best of the day!", "You", str(total)} <= set(words_on(driver).splitlines())
    driver = kiosk()
    assert (best(driver), initials) == ([(piece, total, "")], "")
    assert f"Today’s best: {total}" in words_on(driver)
    driver.wait(21)
    assert "Can you beat this?" in words_on(driver)
    driver.wait(16)
    driver.top(TableScene)


@pytest.mark.exhaustive
def test_three_at_one_stick_play_the_same_contests_as_one_at_the_keys(kiosk):
    driver = kiosk(ALONE)
    with VirtualPad(mapped=False) as stick:
        alone = play(driver)
        driver.device = stick
        driver.choose("shelf", "play")
        assert [item.id for item in driver.menu.items] == ["players-1", "players-2", "players-3"]
        driver.press(Button.BACK)
        assert play(driver, 3) == alone
    assert len(alone) == 3 and not any(kind.against_each_other for kind in alone)
    assert len({piece for piece, *_ in best(driver)}) == 4


@pytest.mark.exhaustive
def test_initials_with_a_stick_and_with_keys_and_only_while_the_file_allows_them(kiosk):
    driver = kiosk(ALONE + "free_text: yes")
    play(driver, 2)
    for _ in range(12):
        driver.press(Button.CONFIRM)
    driver.press(*[Button.BACK] * 3)
    with VirtualPad(mapped=False) as stick:
        keys, driver.device = driver.device, stick
        driver.wait(0.1)
        driver.press(Button.DOWN, Button.DOWN, Button.CONFIRM, Button.UP)
        driver.choose("done")
    driver.device = keys
    driver.top(Initials)
    driver.type("e1 ßvax")
    driver.choose("done")
    assert [initials for *_, initials in best(kiosk(ALONE + "free_text: yes"))] == ["BÅ", "ESS"]
    driver = kiosk(ALONE)
    driver.wait(21)
    assert "BÅ" not in words_on(driver) and driver.showing(BestScores)


def test_a_low_score_is_still_picked_out_and_asks_for_no_initials(kiosk, home):
    store(home, [{"piece": "owl", "total": 3000}] * 30)
    driver = kiosk(ALONE + "free_text: yes")
    play(driver)
    assert {"Number 31 today!", "31", "You"} <= set(words_on(driver).splitlines())
    driver.wait(51)
    assert driver.flow.attracting and "You" not in words_on(driver).splitlines()


def test_a_game_that_is_walked_away_from_is_cleared_and_leaves_no_score(kiosk):
    driver = kiosk(ALONE)
    driver.choose("play", "players-1")
    driver.wait(60)
    assert driver.showing(Totals) and "Start your own game" in words_on(driver)
    driver.wait(125)
    assert "Still playing?" in words_on(driver)
    driver.wait(11)
    driver.top(KioskShelf)
    driver.wait(21)
    assert "Be the first today!" in words_on(driver)
    assert (driver.flow.record.started["circo"], driver.flow.record.finished["circo"]) == (1, 0)


@pytest.mark.exhaustive
def test_mashing_gets_through_it_and_does_not_skip_the_best_scores(kiosk):
    driver = kiosk(ALONE, "--phones")
    for _ in range(900):
        driver.press(Button.CONFIRM)
        driver.wait(0.12)
    driver.top(BestScores)
    assert driver.flow.record.started["circo"] == 1


def test_a_day_ends_at_five_in_the_morning(kiosk, home, clock):
    store(home, [{"piece": "owl", "total": 900}])
    driver = kiosk(ALONE)
    clock.time = datetime(2027, 6, 6, 4, 59)
    assert best(driver) == [("owl", 900, "")]
    clock.time = datetime(2027, 6, 6, 5)
    assert best(driver) == best(kiosk(ALONE)) == []


def test_the_operator_sees_it_counted_beside_a_released_record_and_clears_the_scores(kiosk, home):
    store(home, [])
    record = {"format": 1, "started": {"oca": 7}, "finished": {"oca": 3}, "wrong_guesses": 0, "overruled": {}}
    (home / "kiosk" / "record.json").write_text(json.dumps(record))
    driver = kiosk('pin: "4711"')
    play(driver)
    as_the_operator(driver)
    assert "Oca\n7\n3\nCirco\n1\n1" in words_on(driver)
    driver.choose("scores", "no")
    assert best(driver)
    driver.choose("scores", "yes")
    driver.top(KioskShelf)
    assert best(kiosk()) == []


@pytest.mark.parametrize("content", [b"", b"\xff", b"[]", b'{"format": 1}', b'{"a":' * 100_000], ids=range(5))
def test_a_damaged_file_is_set_aside(kiosk, home, content):
    store(home, content)
    assert best(kiosk(ALONE)) == []
    assert (home / "kiosk" / "scores.json.damaged-1").read_bytes() == content


def test_a_bad_score_costs_no_other(kiosk, home):
    good = {"piece": "owl", "total": 5, "initials": "far too long"}
    store(home, [{"piece": "dragon", "total": 9}, {"piece": "fox", "total": "x"}, None, good])
    assert best(kiosk(ALONE)) == [("owl", 5, "")]


def test_a_newer_versions_file_is_left_untouched(kiosk, home):
    store(home, b'{"format": 2, "scores": 1}')
    play(kiosk(ALONE))
    kiosk(ALONE)
    assert (home / "kiosk" / "scores.json").read_bytes() == b'{"format": 2, "scores": 1}'


def test_a_file_that_lists_games_offers_exactly_those(kiosk, own_game, tmp_path):
    assert [box.id for box in kiosk("games: [oca, venner]").top(KioskShelf).stock] == ["oca", "venner"]
    (tmp_path / "kiosk.yaml").write_text("games: {circo: {options: {quick: on}}}")
    with pytest.raises(PackError, match="no options"):
        read_config(tmp_path / "kiosk.yaml")
    own_game.rename(tmp_path / "circo")
    assert [box.couples for box in kiosk("games: [circo]").top(KioskShelf).stock] == [True]


def test_a_click_turns_a_letter(kiosk):
    driver = kiosk(ALONE + "free_text: yes")
    play(driver)
    for _ in range(3):
        driver.wait(0.5)
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_LEFT, pos=(820, 760)))
    driver.frame()
    driver.choose("done")
    assert best(driver)[0][2] == "C"
