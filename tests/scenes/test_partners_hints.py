"""A hint on the TV: it lives and dies with the peek."""

import pygame
import pytest
import yaml

from game.arcade.input.buttons import Button
from game.data import CONFIG
from game.engine.text import text
from game.language.files import SHIPPED
from game.rules.partners.events import Played
from game.scenes.board.status_bar import status_bar
from tests.scenes.test_pads_and_secrets import FOUR, pixels, rigged, start
from tests.support.screen import faults_of, labels_in, words_on
from tools.driver import keyboard
from tools.virtual_pad import VirtualPad

HIT = ("H,H,4,20/H,H,H,7/E/E", "2 3 9 swap", "2", "2", "2")


def peek(driver):
    driver.device(Button.PEEK, True)
    driver.frame()


def test_a_hint_picks_out_a_card_in_silence_changes_nothing_and_goes_with_the_peek(console, monkeypatch):
    driver, scene = rigged(console, *HIT)
    driver.press(Button.HURRY)
    before, state, sounds = words_on(driver), scene.table.match.state, []
    assert "💡" not in before
    peek(driver)
    assert "💡 Hint" in words_on(driver)
    monkeypatch.setattr(scene.console.audio, "play", lambda *sound, **_: sounds.append(sound))
    driver.press(Button.HURRY, Button.HURRY)
    assert scene.peek.hand.card == "3" and "💡 Sends Bo home." in words_on(driver)
    driver.press(Button.RIGHT)
    assert "Sends Bo home" not in words_on(driver)
    driver.press(Button.LEFT)
    keyboard(Button.PEEK, False)
    driver.frame()
    assert (words_on(driver), sounds) == (before, [])
    assert (scene.table.match.state, scene.table.match.log) == (state, [])
    peek(driver)
    assert "Sends Bo home" not in words_on(driver)


@pytest.mark.exhaustive
@pytest.mark.parametrize("ending", [Button.PEEK, Button.PAUSE])
def test_the_frame_after_the_peek_is_the_same_with_a_hint_as_without(console, ending):
    def frame_after(button):
        driver, _ = rigged(console, *HIT)
        driver.draw_every_frame = True
        screen = driver.picture()
        peek(driver)
        driver.press(button)
        during = pixels(driver)
        keyboard(ending, ending is not Button.PEEK)
        driver.frame()
        return during, hash(pygame.image.tobytes(screen, "RGB"))

    (hinted, after_a_hint), (plain, after_none) = frame_after(Button.HURRY), frame_after(Button.RIGHT)
    assert hinted != plain and after_a_hint == after_none


@pytest.mark.parametrize(
    ("position", "hand", "parts"),
    [
        ("H,H,4,20/H,H,H,7/E/E", "3 9", {(4, 7)}),
        ("H,4,20,30/H,H,7,24/E/E", "7 2", {(4, 7), (20, 24)}),
        ("H,H,3,20/H,H,25,50/E/E", "swap 2", {(20, 50), (50, 20)}),
    ],
)
def test_confirm_alone_then_makes_the_hinted_move(console, position, hand, parts):
    driver, scene = rigged(console, position, hand, "2", "2", "2")
    peek(driver)
    driver.press(Button.HURRY, Button.CONFIRM)
    assert "💡" not in words_on(driver)
    for _ in parts:
        driver.wait(0.5)
        driver.press(Button.CONFIRM)
    (played,) = (event for event in scene.table.events if isinstance(event, Played))
    assert {(hop.origin, hop.path[-1]) for hop in played.move.hops} == parts


def test_only_the_pad_that_peeks_can_ask(with_pads):
    driver, pads = with_pads("partners")
    scene, driver.device = start(driver), pads[0]
    peek(driver)
    for driver.device, is_shown in ((pads[1], False), (pads[0], True)):
        driver.press(Button.HURRY)
        assert bool(scene.peek.hand.hint) == is_shown


def test_a_stick_asks_by_pushing_down_and_a_mouse_by_a_click(console):
    driver = console("play", "partners", *FOUR)
    scene = driver.await_turn()
    with VirtualPad(mapped=False) as driver.device:
        driver.wait(0.1)
        driver.press(Button.CONFIRM, Button.DOWN)
        assert scene.peek.hand.hint
        driver.press(Button.RIGHT)
        assert not scene.peek.hand.hint and "💡 Hint" in words_on(driver)
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, button=1, pos=(960, 666)))
        driver.frame()
        assert scene.peek.hand.hint and scene.table.match.log == []


@pytest.mark.parametrize("code", SHIPPED)
def test_every_reason_fits_the_status_bar(console, partners, code):
    canvas, say = console("--mute").loop.display.canvas, partners.catalog(code).say
    names = {"name": "Massimiliano G", "victims": "Massimiliano G", "count": 7}
    words = yaml.safe_load((CONFIG / "languages" / f"{code}.yaml").read_text(encoding="utf-8"))
    lines = [say(f"hindrance.{key}", **names) for key in words["hindrance"]]
    hints = [f"{group}.{key}" for group in ("advice", "gift_advice") for key in words[group] if key != "line"]
    lines += [say("advice.line", why=text(key, **names)) for key in hints]
    for line in lines:
        bar = status_bar(None, "A", line)
        area = pygame.FRect(bar.x, bar.y, *canvas.measure(bar.sprite))
        assert list(faults_of(canvas, list(labels_in(canvas, bar.sprite, area)))) == []
