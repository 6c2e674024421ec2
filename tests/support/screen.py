"""Reads what a frame says, and where."""

from contextlib import contextmanager
from functools import lru_cache
from itertools import combinations
from statistics import median

import pygame
import pytest

from game.arcade.graphics import fonts
from game.arcade.graphics.canvas import Flat
from game.arcade.graphics.label import Letters
from game.arcade.graphics.sprites import Emoji, Group
from game.arcade.graphics.typeset import NAME_MARKS, width_of
from game.arcade.input.guard import QUIET_SECONDS
from game.scenes.kit import theme
from game.scenes.kit.characters import Character, gloom
from game.scenes.play.scene import TableScene
from game.table.gallery import CHEERS
from tools.colour_vision import contrast
from tools.labels import labels_in

SAFE = pygame.FRect(96, 54, 1728, 972)
LEAST_CONTRAST = 4.5
_contrast = lru_cache(4096)(contrast)


def labels_on(driver):
    canvas = driver.loop.display.canvas
    overseer, trace, beneath = driver.loop.overseer, [], []
    draw_signs = overseer.draw

    def draw_signs_apart(canvas):
        beneath[:], trace[:] = trace, []
        draw_signs(canvas)

    canvas.trace = trace
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(overseer, "draw", draw_signs_apart)
        driver.picture()
    canvas.trace = None
    # A kiosk's signs are meant to hide what lies under them, and its countdown dims all the rest.
    signs = [SAFE if area.height > 500 else area for _, area in trace]
    showing = (
        found for one in beneath for found in labels_in(canvas, *one) if found[1].collidelist(signs) < 0
    )
    return [*showing, *(found for sign in trace for found in labels_in(canvas, *sign))]


def words_on(driver):
    text = "\n".join(label.text for label, _, _ in labels_on(driver))
    return text.replace(NAME_MARKS[0], "").replace(NAME_MARKS[1], "")


def faults_of(canvas, labels):
    for label, area, frames in labels:
        setting = label.setting(canvas)
        if setting.cut:
            yield f"cut off: {label.text!r}"
        if setting.size < canvas.pixels(theme.SMALLEST_TEXT):
            yield f"too small: {label.text!r}"
        if not SAFE.inflate(2, 2).contains(area):
            yield f"outside the safe area: {label.text!r}"
        if any(not frame.inflate(4, 24).contains(area) for frame in frames):
            yield f"outside its box: {label.text!r}"
        letters = (
            letter for line in setting.lines for run in line if not run.is_emoji for letter in run.text
        )
        if not all(fonts.file_for(letter, label.style.face, canvas.fonts) for letter in letters):
            yield f"missing a glyph: {label.text!r}"
    for (one, area, _), (other, other_area, _) in combinations(labels, 2):
        # Less the blank above and below the letters.
        if area.inflate(0, -8).colliderect(other_area.inflate(0, -8)):
            yield f"overlapping: {one.text!r} and {other.text!r}"


def under_clouds(driver):
    """The words that a sulking character's cloud is drawn over."""
    canvas = driver.loop.display.canvas
    canvas.trace = trace = []
    driver.picture()
    canvas.trace = None
    for index, (sprite, cloud) in enumerate(trace):
        if sprite in (gloom(0), gloom(240)):
            for label, area, _ in (found for one in trace[:index] for found in labels_in(canvas, *one)):
                if area.inflate(0, -8).colliderect(cloud):
                    yield label.text


@contextmanager
def invisible_ink():
    """Text is laid out as ever, but leaves no mark, so that a frame shows what lies behind it."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Letters, "render", lambda *_: pygame.Surface((1, 1), pygame.SRCALPHA))
        yield


def faint_in(canvas, labels):
    """For a frame drawn in invisible ink. Outlined letters stand against their outline."""
    for label, area, _ in labels:
        style, setting = label.style, label.setting(canvas)
        for run, x, baseline in label.runs(setting):
            ink = style.accent if run.is_name and style.accent else style.color
            width, y = width_of((run,), setting.size), area.y + baseline - setting.size * 0.3
            behind = (tuple(canvas.surface.get_at((area.x + x + width * n / 6, y))) for n in range(1, 6))
            ratio = median(
                _contrast(ink, ground) for ground in ([style.outline_color] if style.outline else behind)
            )
            if ratio < LEAST_CONTRAST and not run.is_emoji:
                yield f"faint, at {ratio:.1f} to 1: {run.text!r} in {label.text!r}"


def play_until(driver, condition):
    """Takes the default at every prompt, until the race asks for a press and the condition holds."""
    while race := driver.await_turn():
        if condition(race):
            return race
        driver.play_a_press()
    raise AssertionError("the race ended first")


def hurry_to_a_press(driver):
    """Like `await_turn`, without the pause against mashing, which is most of the frames of a quick game."""
    scene = driver.top(TableScene)
    driver.until(lambda: not driver.showing(TableScene) or scene.asking or scene.director.reading, 36000)
    if scene.prompt and scene.prompt.separate:  # There each device has a guard of its own.
        driver.wait(QUIET_SECONDS)
    scene.guard.open()
    return driver.showing(TableScene)


def play_to_the_end(driver):
    while driver.showing(TableScene) and hurry_to_a_press(driver):
        driver.play_a_press()


def sprites_on(driver):
    canvas = driver.loop.display.canvas
    canvas.trace = []
    driver.picture()
    trace, canvas.trace = canvas.trace, None
    return [sprite for sprite, _ in trace]


def cheering_on(driver):
    """A cheer is a badge with a character and one of the cheers' emoji."""
    groups = (
        one.sprite for one in sprites_on(driver) if isinstance(one, Flat) and isinstance(one.sprite, Group)
    )
    badges = ([part.sprite for part in group.parts] for group in groups)
    return [
        part.piece
        for parts in badges
        if any(isinstance(one, Emoji) and one.emoji in CHEERS.values() for one in parts)
        for part in parts
        if isinstance(part, Character)
    ]
