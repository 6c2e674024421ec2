"""The event's name and logo stay on screen during play, and hide no words."""

import pygame
import pytest

from game.language.files import LANGUAGES
from game.scenes.play.scene import TableScene
from tests.support import quick
from tests.support.screen import faults_of, hurry_to_a_press, labels_in, labels_on
from tools.virtual_pad import VirtualPad

NAME = "Midsummer Games of Castelfranco"


@pytest.fixture
def event(kiosk, tmp_path):
    def start(game, language="en"):
        logo = pygame.Surface((60, 40))
        logo.fill("#00ff00")
        pygame.image.save(logo, tmp_path / "logo.png")
        driver = kiosk(f"event: {{name: {NAME}, logo: logo.png}}\ngames: {game}\nlanguages: {language}")
        driver.flow.games.seed = 1
        driver.choose("play")
        driver.choose([item.id for item in driver.menu.items if item.id != "options"][-1])
        return driver

    return start


def check(driver):
    canvas, overseer = driver.loop.display.canvas, driver.loop.overseer
    (name,) = (found for found in labels_on(driver) if found[0].text == NAME)
    assert not name[0].setting(canvas).cut
    assert pygame.mask.from_threshold(canvas.surface, "#00ff00", (9, 9, 9)).count() > 1000
    canvas.trace = plates = []
    overseer.draw(canvas)
    canvas.trace = beneath = []
    driver.loop.stage.top.draw(canvas)
    canvas.trace = None
    labels = [found for one in beneath for found in labels_in(canvas, *one)]
    assert [
        label.text for label, area, _ in labels if area.collidelist([one for _, one in plates]) >= 0
    ] == []
    return list(faults_of(canvas, [name]))


@pytest.mark.parametrize("language", quick(1, LANGUAGES, "the same in a further language"))
@pytest.mark.parametrize("game", ["oca", "venner", "partners", "coppie"])
@pytest.mark.parametrize("larger", [False, True])
def test_on_every_board(event, game, language, larger, thorough):
    driver = event(game, language)
    driver.flow.console.change(speed="instant", larger_text=larger)
    for _ in range(40 if thorough else 5):
        if driver.showing(TableScene) and hurry_to_a_press(driver):
            faults = check(driver)
            assert larger or not faults, "only larger text may push it out of the safe area"
            driver.play_a_press()


def test_in_a_contest(event):
    driver = event("circo")
    for _ in range(3):
        driver.wait(4)
        assert check(driver) == []


@pytest.mark.exhaustive
def test_it_makes_way_for_the_badge_of_those_who_play_along(event):
    driver = event("coppie")
    driver.flow.console.change(speed="instant")
    scene = driver.await_turn()
    with VirtualPad(mapped=True) as pad:
        driver.wait(0.1)
        table = scene.session.table
        table.claim([len(table.people) - 1], pad.id)
        for _ in range(10):
            if hurry_to_a_press(driver) and not scene.crowd.badge:
                driver.play_a_press()
        assert scene.crowd.badge
        check(driver)


@pytest.mark.exhaustive
def test_it_is_not_painted_again_while_nothing_beneath_it_changes(event):
    driver = event("oca")
    driver.flow.console.change(reduced_motion=True)
    driver.await_turn()
    driver.picture()
    driver.draw_every_frame = True
    driver.until(lambda: driver.loop.stage.settled)
    driver.wait(1)
    driver.frame()
    assert driver.loop.draw() == []
