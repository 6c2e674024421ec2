"""In the middle of a game."""

import random

import pygame
import pytest

from game.arcade.audio import Audio
from game.arcade.graphics.label import Label
from game.arcade.input.buttons import Button
from game.engine.records import replace
from game.rules.people import strictest
from game.rules.race.effects.draw import CardDrawn
from game.scenes.front.lobby import LobbyScreen
from game.scenes.front.shelf import ShelfScreen
from game.scenes.help.how_to_play import HowToPlay
from game.scenes.race.scene import RaceScene
from tests.support import quick
from tests.support.screen import play_to_the_end, play_until, words_on
from tools.driver import keyboard
from tools.tour import set_limits

GAME = ("play", "coppie", "--players", "Anna+Bo,Carla+Dan,Eva+Finn", "--seed", "1", "--mute")
VENNER, PARTNERS = (
    ("play", id, "--players", "A,B,C", "--seed", "1", "--mute") for id in ("venner", "partners")
)


@pytest.fixture
def driver(console):
    return console(*GAME)


def asking(kind):
    return lambda race: race.prompt and race.prompt.kind == kind


def test_the_screen_says_whose_turn_what_happened_and_what_to_press(driver):
    play_until(driver, lambda race: race.show.standing.turn == 1)
    words = words_on(driver).splitlines()
    assert {"Your turn, Carla & Dan", "Applause for Anna & Bo!", "Enter", "Throw", "Esc", "Menu"} <= set(
        words
    )


def test_the_roster_follows_a_swap(driver):
    race = play_until(driver, asking("swap"))
    driver.choose("swap")
    driver.await_turn()
    standing = race.table.view().standing
    expected = [standing.people[seat].label for token in standing.tokens for seat in token.seats]
    assert expected != ["Anna", "Bo", "Carla", "Dan", "Eva", "Finn"]
    assert [line[2:] for line in words_on(driver).splitlines() if line[0] in "⭐💙"] == expected


@pytest.mark.parametrize("gap", [0.03, 0.12, 0.3, 0.5])
def test_a_mashed_button_never_answers_the_next_prompt(driver, gap):
    race = driver.await_turn()
    for _ in range(round(12 / gap)):
        driver.press(Button.CONFIRM)
        driver.wait(gap)
    assert (len(race.table.match.log), race.prompt.kind) == (1, "card")
    assert "Let go a moment" in words_on(driver)
    driver.wait(0.9)
    driver.press(Button.CONFIRM)
    assert len(race.table.match.log) == 2


def test_a_held_button_hurries_but_never_answers(driver):
    race = driver.await_turn()
    keyboard(Button.CONFIRM, True)
    driver.wait(2)
    assert race.prompt.kind == "card"
    driver.wait(20)
    assert len(race.table.match.log) == 1


def test_back_forfeits_nothing(driver):
    race = play_until(driver, asking("card"))
    prompt = race.prompt
    driver.press(Button.BACK, Button.BACK)
    assert driver.await_turn().prompt == prompt


@pytest.mark.exhaustive
def test_a_card_that_moves_the_piece_waits_to_be_read(driver):
    race = play_until(driver, lambda race: race.mode == "reading" and race.show.panel.subject)
    shown = race.show.standing
    driver.wait(60)
    assert race.show.standing == shown != race.table.view().standing


@pytest.mark.exhaustive
def test_a_timed_card_counts_down_in_real_time_and_stops_for_the_menu(console):
    driver = console(*GAME, "--speed", "fast")
    race = play_until(driver, lambda race: "clock" in [item.id for item in race.menu.items])
    seconds, actions = race.prompt.subject.seconds, len(race.table.match.log)
    assert f"{seconds} seconds" in words_on(driver)
    driver.choose("clock")
    driver.wait(3.5)
    driver.press(Button.PAUSE)
    driver.wait(30)
    driver.press(Button.PAUSE)
    assert str(seconds - 3) in words_on(driver).splitlines()
    driver.wait(seconds)
    assert "Time!" in words_on(driver)
    assert len(race.table.match.log) == actions


@pytest.mark.exhaustive
def test_c8_no_pixel_sound_or_moment_tells_whose_letter_is_whose(console, monkeypatch):
    def film(flip):
        sounds, frames = [], []
        monkeypatch.setattr(Audio, "play", lambda _, name, **__: sounds.append((len(frames), name)))
        driver = console(*GAME, "--resolution", "720p")
        race = play_until(driver, asking("declare"))
        driver.press(Button.CONFIRM)
        match = race.table.match
        step, *rest = match.state.queue
        match.state = replace(match.state, queue=(replace(step, challengers=step.challengers ^ flip), *rest))
        for moment in range(11):
            if moment == 8:
                driver.press(Button.CONFIRM)
            driver.wait(0.4)
            frames.append(hash(pygame.image.tobytes(driver.picture(), "RGBX")))
        before_the_reveal = (frames, sounds.copy())
        driver.await_turn()
        return before_the_reveal, words_on(driver)

    (one, one_reveal), (other, other_reveal) = film(0), film(1)
    assert one == other
    assert one[1][-1][1] == "drumroll"
    assert one_reveal != other_reveal


@pytest.mark.exhaustive
def test_help_opens_at_the_page_for_the_moment(driver):
    play_until(driver, asking("declare"))
    driver.press(Button.HELP)
    driver.top(HowToPlay)
    assert "The declaration" in words_on(driver)


def test_c12_the_menu_suspends_a_swap_that_is_on_screen(driver):
    race = play_until(driver, lambda race: race.show.news.key == "news.met")
    couples = [token.seats for token in race.show.standing.tokens]
    driver.press(Button.PAUSE)
    driver.choose("host", "swaps", "swaps", "done", "resume")
    assert driver.await_turn().prompt.kind == "throw"
    assert (race.show.standing.swaps, [token.seats for token in race.show.standing.tokens]) == (
        "off",
        couples,
    )


def test_c15_the_menu_calls_a_last_round(driver):
    race = driver.await_turn()
    driver.press(Button.PAUSE)
    driver.choose("host", "last_round", "done", "resume")
    driver.await_turn()
    assert "Last round!" in words_on(driver)
    play_to_the_end(driver)
    assert (race.show.standing.round, sorted(token.place for token in race.show.standing.tokens)) == (
        1,
        [1, 2, 3],
    )


@pytest.mark.exhaustive
def test_c17_the_menu_sets_limits_and_the_board_shows_nothing_of_it(driver):
    race = driver.await_turn()
    before = words_on(driver)
    driver.press(Button.PAUSE)
    driver.choose("comfort")
    set_limits(driver, "seat-1", "comfort.stay", "comfort.no_kisses")
    driver.press(Button.BACK, Button.BACK)
    assert words_on(driver) == before
    play_to_the_end(driver)
    assert race.show.standing.token(0).seats == (0, 1)
    drawn = [event for event in race.table.events if isinstance(event, CardDrawn)]
    assert {event.token for event in drawn if event.card.kiss} == {1, 2}
    driver.until(lambda: driver.menu.items)
    driver.choose("next", "again")
    table = driver.await_turn().table
    assert [strictest(table.comforts(seat)).skip_kisses for seat in range(6)] == [False, True] + [False] * 4


def test_c20_the_menu_lets_people_come_and_go_and_a_rematch_follows_suit(driver):
    race = driver.await_turn()
    driver.press(Button.PAUSE)
    driver.choose("host", "join", "name-0")
    driver.type("Anna")
    driver.choose("done", "done")
    driver.await_turn()
    driver.press(Button.PAUSE)
    driver.choose("host", "leave", "seat-1", "seat-2")
    assert "Now together: Anna & Dan" in words_on(driver)
    driver.choose("done")
    standing = driver.await_turn().show.standing
    expected = [("Anna", "Dan"), ("Eva", "Finn"), ("Anna 2", "Biscuit")]
    assert [standing.labels(token.seats) for token in standing.tokens] == expected
    driver.press(Button.PAUSE)
    driver.choose("host", "last_round", "done", "resume")
    play_to_the_end(driver)
    driver.until(lambda: driver.menu.items)
    driver.choose("next", "again")
    again = driver.await_turn().show.standing
    assert [again.labels(token.seats) for token in again.tokens] == expected
    assert race is not driver.top(RaceScene)


def test_a_leaver_who_would_end_the_game_is_warned_of_and_a_rematch_invents_nobody(console):
    driver = console("play", "coppie", "--players", "Anna+Bo,Carla+Dan")
    driver.press(Button.PAUSE)
    driver.choose("host", "leave", "seat-1")
    assert "this ends the game" in words_on(driver)
    driver.choose("done")
    play_to_the_end(driver)
    driver.until(lambda: driver.menu.items)
    driver.choose("next", "again")
    driver.top(LobbyScreen)


@pytest.mark.exhaustive
def test_a_late_couple_does_not_reset_a_running_clock(driver):
    race = play_until(driver, lambda race: "clock" in [item.id for item in race.menu.items])
    driver.choose("clock")
    driver.wait(3)
    driver.press(Button.PAUSE)
    driver.choose("host", "join", "done")
    assert driver.await_turn().show.panel.countdown.left < race.prompt.subject.seconds - 3


def test_a_refusal_is_explained_on_screen(driver):
    driver.press(Button.PAUSE)
    driver.choose("host", "leave", *(f"seat-{n}" for n in range(5)))
    assert "done" not in [item.id for item in driver.menu.items]
    assert "Finn would have nobody to race with." in words_on(driver)


def test_ending_a_game_asks_first(driver):
    driver.press(Button.PAUSE)
    driver.choose("abandon")
    driver.press(Button.CONFIRM, Button.BACK)
    driver.top(RaceScene)
    driver.press(Button.PAUSE)
    driver.choose("abandon", "yes")
    driver.top(ShelfScreen)


@pytest.mark.exhaustive
def test_a_second_turn_loads_nothing_and_idle_frames_make_nothing(driver, monkeypatch):
    driver.draw_every_frame = True
    driver.await_turn()
    driver.wait(4)
    monkeypatch.setattr(pygame.image, "load", None)
    with monkeypatch.context() as forbid:
        forbid.setattr(Label, "setting", None)
        forbid.setattr(pygame.image, "load_sized_svg", None)
        for name in ("scale", "scale_by", "smoothscale", "smoothscale_by"):
            forbid.setattr(pygame.transform, name, None)
        driver.wait(4)
    assert play_until(driver, lambda race: race.show.standing.turn == 1)


@pytest.mark.parametrize(
    ("game", "seed"),
    quick(1, [(GAME, 0), (GAME, 1), (VENNER, 2), (PARTNERS, 3)], "the same in a further game"),
)
def test_pressing_everything_never_breaks_it(console, game, seed, thorough):
    driver, chance = (
        console(*game, "--bots", "1", "--resolution", "720p", "--speed", "instant"),
        random.Random(seed),
    )
    buttons = [button for button in Button if button is not Button.FULL_SCREEN] + [Button.CONFIRM] * 6
    seen, few = set(), 5 if game is GAME else 4
    for count in range(2000):
        if not driver.loop.running or (not thorough and count > 200 and len(seen) > few):
            break
        # Always to the harmless answer, so that the game is not thrown away too soon.
        driver.press(
            Button.BACK if type(driver.loop.stage.top).__name__ == "Confirm" else chance.choice(buttons)
        )
        driver.wait(chance.choice((0, 0.85)))
        seen.add(type(driver.loop.stage.top))
        if count % 20 == 0:
            driver.picture()
    assert len(seen) > few
