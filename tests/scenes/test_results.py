"""Endings and estimates say what is so, and the host's hand decides nothing by itself."""

import pygame
import pytest

from game.arcade.input.buttons import Button
from game.engine.records import replace
from game.rules.partners.board import HOME, LANE, START
from game.rules.partners.events import Discarded
from game.rules.partners.host import PutPiece
from game.rules.race.host import CallLastRound, PutToken
from game.scenes.play.scene import TableScene
from game.scenes.race.features.questions.panels import AskingPanel
from game.table.sign_up_sheet import SignUpSheet
from tests.support.packs import write_game
from tests.support.screen import play_to_the_end, play_until, under_clouds, words_on

QUICK = ("--seed", "1", "--speed", "instant", "--mute")


def test_the_ending_shows_what_decided_the_places(console, tmp_path):
    game = write_game(tmp_path / "own", "meter: {title: Stars, icon: ⭐, top: 5}\nat: {19: {do: [meter: 1]}}")
    driver = console("play", str(game), "--players", "Anna,Bo", *QUICK)
    table = driver.top(TableScene).table
    for action in (PutToken(1, 8), CallLastRound()):
        table.act(action)
    play_to_the_end(driver)
    shown = words_on(driver)
    assert "Bo wins!" in shown and "Furthest along at the end" in shown and "⭐" not in shown
    assert all(f"Square {token.square}" in shown for token in table.ranking())


@pytest.mark.parametrize(
    ("code", "heading"), [("en", "A & C win!"), ("it", "Vincono A e C!"), ("da", "A & C vinder!")]
)
def test_a_team_wins_in_the_plural(console, code, heading):
    driver = console("play", "partners", "--players", "A,B,C,D", "--lang", code, *QUICK)
    table = driver.top(TableScene).table
    for seat in (0, 2):
        for place in LANE:
            table.act(PutPiece(seat, HOME, place))
    play_to_the_end(driver)
    assert heading in words_on(driver).replace(" & ", " e " if code == "it" else " & ")
    assert list(under_clouds(driver)) == []


def test_no_cloud_covers_words_when_friends_differ_or_lose(console):
    names = ",".join(letter * 14 for letter in "WMÆ")
    driver = console("play", "venner", "--players", names, "--seed", "1", "--mute", "--lang", "it")
    while (race := driver.await_turn()) and "differ" not in [item.id for item in race.menu.items]:
        options = race.prompt.options if race.prompt and race.prompt.kind == "question" else ()
        open_ones = [option.id for option in options if option.subject.manner]
        driver.choose(open_ones[0]) if open_ones else driver.play_a_press()
    driver.choose("differ")
    driver.wait(0.5)
    assert isinstance(race.show.panel, AskingPanel) and race.show.panel.agreed is False
    assert list(under_clouds(driver)) == []
    for token in range(3):
        race.table.act(PutToken(token, race.table.board.race.track.goal - 1))
    play_to_the_end(driver)
    assert race.table.result()["won"] is False and list(under_clouds(driver)) == []


def test_set_up_counts_seats_bots_and_options(partners, venner):
    def minutes(pack, people, **options):
        return SignUpSheet.for_people(pack, people, options).likely_minutes

    assert [minutes(partners, people) for people in (1, 2, 3, 4)] == [15, 25, 35, 45]
    assert (minutes(partners, 4, hands="open"), minutes(partners, 4, bounce="on")) == (35, 50)
    assert (minutes(partners, 4, length="short"), minutes(partners, 4, exact_goal="on")) == (20, 50)
    assert minutes(venner, 2, difficulty="easy") < minutes(venner, 2, difficulty="hard")


def test_a_kiosk_gives_a_range_and_then_the_length_for_each_number(console, home):
    home.mkdir()
    (home / "kiosk.yaml").write_text("games: [venner]")
    driver = console("kiosk", "--mute")
    assert "5 to 35 minutes" in words_on(driver)
    driver.choose("play")
    assert "4 players\n⏱️ 25 min" in words_on(driver)


@pytest.mark.parametrize("bots", [0, 3])
def test_nothing_is_discarded_while_the_host_moves_pieces(console, bots):
    driver = console(
        "play", "partners", "--players", ",".join("ABCD"[: 4 - bots]), "--bots", str(bots), *QUICK
    )
    scene = play_until(driver, lambda scene: scene.prompt.kind == "play")
    table, seat = scene.table, scene.prompt.seats[0]
    table.act(PutPiece(seat, HOME, START))
    hands = tuple(("9",) * len(hand) if n == seat else hand for n, hand in enumerate(table.match.state.hands))
    table.match.state, told = replace(table.match.state, hands=hands), len(table.events)
    for origin, end in ((START, HOME), (HOME, START)):
        driver.press(Button.PAUSE)
        table.act(PutPiece(seat, origin, end))
        driver.press(Button.BACK)
        driver.wait(5)
        assert "Is everything in its place?" in words_on(driver)
    driver.press(Button.CONFIRM)
    assert (driver.await_turn().prompt.kind, scene.prompt.seats) == ("play", (seat,))
    assert not any(isinstance(event, Discarded) for event in table.events[told:])


def test_a_double_click_does_not_act_on_the_screen_that_it_opens(console):
    driver = console("play", "oca", "--players", "A,B", *QUICK, "--resolution", "1080p")
    driver.press(Button.PAUSE)
    # Near its top, where the next screen has a line that does something.
    spot = next(item.area.inflate(0, -16).midtop for item in driver.menu.items if item.id == "settings")

    def click():
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=spot, button=pygame.BUTTON_LEFT))
        driver.wait(0.15)
        return words_on(driver)

    opened = click()
    assert click() == opened
    driver.wait(0.5)
    assert click() != opened
