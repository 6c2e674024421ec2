"""Names and cards in other scripts, on the real screens."""

import shutil

import pytest

from game import cli
from game.arcade.input.buttons import Button
from game.scenes.people.text_entry import TextEntry
from tests.support.fonts import A_HEBREW_FONT, system_font_with
from tests.support.packs import write_game
from tests.support.screen import faults_of, labels_on, words_on
from tools.scripts_tour import SAMPLES, scripts_tour, write_sample


@pytest.mark.parametrize("code", SAMPLES)
@pytest.mark.exhaustive("a tour in each script")
def test_every_screen_has_room_and_a_glyph_for_them(console, home, code):
    if code == "zh":
        system_font_with("中")
    write_sample(home / "packs" / code, code)
    driver, sample, shown = console(), SAMPLES[code], {}
    driver.flow.games.seed = 1
    for name in scripts_tour(driver, code):
        assert list(faults_of(driver.loop.display.canvas, labels_on(driver))) == [], name
        shown[name] = words_on(driver)
    assert all(
        name in shown[screen] for name in sample.names for screen in ("finale", "lobby", "card", "contest")
    )
    for screen in ("quiz", "everybody", "everybodys-answers"):
        assert all(words in shown[screen] for words in (sample.question, *sample.answers))
    assert "Knew it" in shown["guesses"]


def test_a_name_keeps_its_joiners_loses_its_overrides_and_is_deleted_by_whole_letters(console):
    driver, named = console(), []
    driver.loop.stage.push(TextEntry(driver.flow.console, "fox", "", "", named.append))
    driver.type("\u202eعلی\u200cرضا लक्ष्मी")
    driver.press(Button.BACK, Button.CONFIRM)
    assert named == ["علی\u200cرضا ल"]


@pytest.mark.exhaustive
def test_a_games_font_is_packed_installed_and_saved_with_it(console, tmp_path, home):
    def end_of_the_names_font(driver):
        driver.await_turn()
        settings = [label.setting(driver.loop.display.canvas) for label, _, _ in labels_on(driver)]
        (file,) = {run.file for one in settings for line in one.lines for run in line if run.text == "דנה"}
        return file.read_bytes()[-4:]

    folder, sent = write_game(tmp_path / "mine", "font: own.ttf"), str(tmp_path / "sent.tabellone")
    (folder / "own.ttf").write_bytes(A_HEBREW_FONT.read_bytes() + b"mine")
    assert cli.main(["pack", str(folder), "-o", sent]) == 0
    shutil.rmtree(folder)
    assert cli.main(["install", sent]) == 0
    driver = console("play", "sent", "--players", "דנה,Bo")
    assert end_of_the_names_font(driver) == b"mine"
    driver.play_a_press()
    shutil.rmtree(home / "packs" / "sent")
    assert end_of_the_names_font(console("resume")) == b"mine"
