"""Repainting only what has changed must give the very picture that repainting everything would."""

import random

import pygame
import pytest

from game.arcade.graphics.canvas import Canvas
from game.arcade.graphics.compositor import Compositor, paint_patches
from game.arcade.graphics.label import Label
from game.arcade.graphics.lighting import Pool, Wash, dim
from game.arcade.graphics.sprites import Group, Panel
from game.arcade.input.buttons import Button
from game.scenes.kit import theme


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBX")


@pytest.fixture
def canvas(console):
    console()
    return Canvas(pygame.Surface((480, 270)).convert())


@pytest.mark.parametrize("seed", range(4))
def test_layers_that_come_go_move_and_change_places(canvas, seed):
    chance = random.Random(seed)
    sprites = [Panel(500, 300, color, "black", opacity=0.7) for color in ("red", "green", "blue")]
    cast, light = [], (0, 0)

    def draw(canvas):
        canvas.paint(Wash((0, 0, *canvas.size), "orange"))
        for sprite, x, y, alpha in cast:
            canvas.draw(sprite, x, y, alpha=alpha)
        dim(canvas, "#808080", light=(Pool("#404040", 500), *light))

    for _ in range(150):
        index = chance.randrange(len(cast) + 1)
        place = (chance.randrange(1920), chance.randrange(1080))
        match chance.randrange(5):
            case 0:
                cast.insert(index, (chance.choice(sprites), *place, chance.choice((1, 0.5))))
            case 1:
                cast += cast[index : index + 1]
            case 2:
                del cast[index : index + 2]
            case 3:
                chance.shuffle(cast)
            case 4:
                light = place
        canvas.begin_frame()
        draw(canvas)
        canvas.end_frame()
        assert pixels(canvas.surface) == pixels(canvas.snapshot(draw))


@pytest.mark.exhaustive
@pytest.mark.parametrize("game", ["coppie", "venner", "partners"])
def test_every_frame_of_real_play(console, monkeypatch, game):
    driver = console("play", game, "--bots", "4", "--seed", "1", "--windowed", "--speed", "fast", "--mute")
    pygame.display.set_mode((480, 270))
    driver.draw_every_frame, painted = True, []
    driver.wait(0.3)
    driver.until(lambda: driver.loop.stage.settled)
    present = Compositor.present

    def noting(self, surface, layers, *where):
        painted.append(layers)
        return present(self, surface, layers, *where)

    monkeypatch.setattr(Compositor, "present", noting)
    screen = driver.loop.display.canvas.surface
    whole = screen.copy()
    for frame in range(1300):
        if frame in (500, 540):
            driver.press(Button.PAUSE)
        driver.frame()
        whole.fill("magenta")
        paint_patches(whole, painted.pop(), [whole.get_rect()])
        if driver.loop.stage.settled:  # A transition leaves pixels of the scene before.
            assert pixels(whole) == pixels(screen), frame
        else:
            assert 500 <= frame < 600


def test_a_frame_like_the_last_repaints_nothing(canvas):
    def frame(x):
        canvas.begin_frame()
        canvas.paint(Wash((0, 0, *canvas.size), "orange"))
        canvas.draw(Panel(100, 100, "red", "black", shadow=0), x, 500)
        return canvas.end_frame()

    assert frame(200) == [canvas.surface.get_rect()]
    assert frame(200) == []
    assert frame(208) == [pygame.Rect(38, 112, 27, 25)]


def test_an_attempt_shows_all_or_nothing_and_gets_there_in_the_end(canvas, monkeypatch):
    monkeypatch.setattr("game.arcade.graphics.workshop._SPARE_SECONDS", 0)
    sentence = Group(0, 0, ((Label("one two three four", theme.SHOUT), 0, 0, (0, 0)),))
    frames = []
    while not any(done for done, _ in frames):
        canvas.begin_frame()
        done = canvas.attempt(
            lambda: [canvas.draw(theme.sheet(900, 300), 960, 540), canvas.draw(sentence, 600, 500)]
        )
        canvas.end_frame()
        frames.append((done, any(pygame.image.tobytes(canvas.surface, "RGB"))))
    assert 4 < len(frames) < 20
    assert all(done == shown for done, shown in frames)
