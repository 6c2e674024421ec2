"""From the title to the podium, through the real scenes."""

import pygame
import pytest

from game.arcade.input.buttons import Button
from game.rules.race.turns import Thrown
from game.scenes.front.shelf import ShelfScreen
from game.scenes.race.endings.ceremony import PodiumScreen, StoryScreen
from game.scenes.race.scene import RaceScene
from tests.support.screen import play_to_the_end, words_on
from tools.virtual_pad import VirtualPad

BOT_GAME = ("play", "coppie", "--bots", "2", "--seed", "33", "--option", "board=short", "--exit-at-end")


def play_from_the_title(driver):
    driver.flow.games.seed = 4
    driver.choose("play", "play", "add", "start", "next")
    play_to_the_end(driver)
    podium = driver.top(PodiumScreen)
    driver.until(lambda: podium.menu.items)
    (winner, *_) = driver.flow.games.finished.result()["ranking"]
    assert f"{winner['holder']} & {winner['partners'][0]} win!" in words_on(driver)
    driver.choose("next")
    driver.top(StoryScreen)


def test_a_whole_game_by_keys_and_then_another(console):
    driver = console()
    play_from_the_title(driver)
    story = words_on(driver).splitlines()
    for row in driver.flow.games.finished.result()["ranking"]:
        at = story.index(f"⭐ {row['holder']}")
        assert story[at + 1 : at + 3] == [*row["came_with"], *row["partners"]]
    driver.choose("again")
    standing = driver.await_turn().show.standing
    assert [token.square for token in standing.tokens] == [0, 0, 0]
    assert standing.labels(standing.tokens[0].seats) == ("Salt", "Pepper")


@pytest.mark.exhaustive
@pytest.mark.parametrize("mapped", [True, False], ids=["gamepad", "two-button stick"])
def test_a_whole_game_by_a_virtual_pad_and_back_to_the_shelf(console, mapped):
    driver = console()
    with VirtualPad(mapped) as driver.device:
        driver.wait(0.1)
        play_from_the_title(driver)
        assert ("A" if mapped else "1") in words_on(driver).splitlines()
        assert "Enter" not in words_on(driver)
        driver.choose("shelf")
        driver.top(ShelfScreen)


def test_the_first_throw_of_one_game_is_five_presses_from_the_title(console):
    driver = console()
    for button in (Button.PEEK, *[Button.CONFIRM] * 4):
        driver.wait(0.7)
        driver.press(button)
    assert any(isinstance(event, Thrown) for event in driver.top(RaceScene).table.events)


def watch(driver, fps, draw):
    """Plays a bot game, and returns its result and the game time at which each prompt came up."""
    race, times = driver.top(RaceScene), {}
    while driver.showing(RaceScene):
        (driver.loop.frame if draw else driver.loop.update)(1 / fps)
        if race.director.drained:
            standing = race.table.view().standing
            assert race.show.standing == standing
            assert race.show.pieces.destinations() == race.show.pieces.stands(standing)
            times.setdefault(len(race.table.match.log), race.timeline.time)
    return race.table.result(), times


@pytest.mark.exhaustive
def test_the_same_game_at_30_60_and_144_drawn_frames_a_second(console):
    games = []
    for fps in (30, 60, 144):
        driver = console(*BOT_GAME, "--windowed", "--speed", "fast", "--mute")
        pygame.display.set_mode((480, 270))  # Small, only so that thousands of frames are quick to draw.
        games.append(watch(driver, fps, draw=True))
    (result, times), *others = games
    assert len(times) > 25
    for other_result, other_times in others:
        assert other_result == result
        assert {n: other_times[n] for n in times} == pytest.approx(times, abs=1 / 29)


@pytest.mark.exhaustive
def test_every_speed_gives_the_same_game_and_a_faster_one_takes_less_time(console):
    games = [
        watch(console(*BOT_GAME, "--speed", speed), 60, False)
        for speed in ("relaxed", "normal", "fast", "instant")
    ]
    assert all(result == games[0][0] for result, _ in games)
    lengths = [max(times.values()) for _, times in games]
    assert lengths == sorted(set(lengths), reverse=True)
