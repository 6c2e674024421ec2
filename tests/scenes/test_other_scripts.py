"""Names and cards in other scripts, on the real screens."""

import pytest

from game.arcade.input.buttons import Button
from game.scenes.people.text_entry import TextEntry
from tests.support import quick
from tests.support.fonts import A_HEBREW_FONT, system_font_with
from tests.support.packs import write_game
from tests.support.screen import faults_of, labels_on, words_on
from tools.scripts_tour import SAMPLES, scripts_tour, write_sample


@pytest.mark.parametrize("code", quick(1, list(SAMPLES), "more scripts"))
def test_every_screen_has_room_and_a_glyph_for_them(console, home, code):
    if code == "zh":
        system_font_with("中")
    write_sample(home / "packs" / code, code)
    driver, sample, shown = console(), SAMPLES[code], {}
    driver.flow.games.seed = 1
    for name in scripts_tour(driver, code):
        assert list(faults_of(driver.loop.display.canvas, labels_on(driver))) == [], name
        shown[name] = words_on(driver)
    assert all(name in shown[screen] for name in sample.names for screen in ("finale", "lobby", "card"))
    assert all(words in shown["quiz"] for words in (sample.question, *sample.answers))


def test_a_name_keeps_its_joiners_loses_its_overrides_and_is_deleted_by_whole_letters(console):
    driver, named = console(), []
    driver.loop.stage.push(TextEntry(driver.flow.console, "fox", "", "", named.append))
    driver.type("\u202eعلی\u200cرضا लक्ष्मी")
    driver.press(Button.BACK, Button.CONFIRM)
    assert named == ["علی\u200cرضا ल"]


def test_a_game_is_shown_in_its_own_font(console, tmp_path):
    folder = write_game(tmp_path / "mine", "font: own.ttf")
    (folder / "own.ttf").write_bytes(A_HEBREW_FONT.read_bytes() + b"mine")
    driver = console("play", str(folder), "--players", "דנה,Bo")
    driver.await_turn()
    settings = [label.setting(driver.loop.display.canvas) for label, _, _ in labels_on(driver)]
    files = {run.file for one in settings for line in one.lines for run in line if run.text == "דנה"}
    assert [file.read_bytes()[-4:] for file in files] == [b"mine"]
