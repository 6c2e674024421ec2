"""Partners' options at set-up, and the help that follows them."""

import pytest

from game.arcade.input.buttons import Button
from game.cli import main
from game.scenes.front.lobby import LobbyScreen
from game.storage.settings import LastParty
from game.table.sign_up_sheet import SignUpSheet
from tests.support import quick
from tests.support.screen import faults_of, labels_on, words_on


def pair_in(options):
    return options["bounce"], options["exact-goal"]


def help_pages(driver):
    driver.press(Button.HELP, *[Button.LEFT] * 3)
    pages = []
    while (words := words_on(driver)) not in pages:
        assert list(faults_of(driver.loop.display.canvas, labels_on(driver))) == []
        pages.append(words)
        driver.press(Button.RIGHT)
    return "\n".join(pages)


def test_p23_turning_one_of_the_pair_on_turns_the_other_off_and_says_so(console):
    driver = console("play", "partners", "--mute", "--option", "bounce=on")
    sheet = driver.top(LobbyScreen).sheet
    driver.choose("options", "exact-goal")
    assert pair_in(sheet.options) == ("off", "on")
    assert "“Bounce in the lane” cannot go with it, and is now off." in words_on(driver)
    driver.choose("bounce")
    assert pair_in(sheet.options) == ("on", "off")
    assert "“Exact goal” cannot go with it" in words_on(driver)
    driver.choose("bounce")
    assert pair_in(sheet.options) == ("off", "off") and "cannot go" not in words_on(driver)


@pytest.mark.parametrize(
    ("remembered", "asked", "expected"),
    [
        ({"bounce": "on"}, {"Exact_Goal": "yes"}, ("off", "on")),
        ({"exact-goal": "on"}, {"bounce": "on"}, ("on", "off")),
        ({"bounce": "on", "exact-goal": "on"}, {}, ("off", "on")),
        ({"exact-goal": "on"}, {"length": "short"}, ("off", "on")),
    ],
)
def test_p23_remembered_options_never_give_the_pair(partners, remembered, asked, expected):
    sheet = SignUpSheet.remembered(partners, LastParty(entries=[], options=remembered), asked)
    assert pair_in(sheet.options) == expected


@pytest.mark.parametrize("command", ["play", "simulate"])
def test_p23_the_command_line_refuses_the_pair(command, capsys):
    assert main([command, "partners", "--option", "bounce=on", "--option", "exact-goal=on"]) == 2
    assert "bounce=on cannot be combined with exact-goal=on" in capsys.readouterr().err


def test_p23_p24_how_to_play_follows_the_options(console):
    options = ("length=short", "exact-goal=on", "spare-partner=on")
    words = help_pages(console("play", "partners", "--mute", *(f"--option={one}" for one in options)))
    assert all(true in words for true in ("A short game", "deepest free square", "share a square"))
    assert not any(untrue in words for untrue in ("by exact count", "even your partner’s"))


@pytest.mark.parametrize("code", quick(1, ["it", "da", "en"], "the same in a further language"))
@pytest.mark.parametrize("option", ["bounce", "exact-goal"])
def test_the_pages_of_the_options_fit_during_a_game(console, partners, code, option):
    options = (f"--option={one}" for one in ("length=short", f"{option}=on", "spare-partner=on"))
    driver = console("play", "partners", "--players", "A,B,C,D", "--mute", "--lang", code, *options)
    driver.await_turn()
    assert partners.catalog(code).say(f"options.{option}.page") in help_pages(driver)
