"""Pictures that are kept in less memory than they take on screen."""

import random
import weakref
from dataclasses import dataclass

import pygame
import pytest

from game.arcade.graphics.canvas import Canvas, Sprite
from game.arcade.graphics.label import Label
from game.arcade.graphics.lighting import Wash
from game.arcade.graphics.picture import Doubled
from game.arcade.graphics.sprites import Pill
from game.scenes.kit import theme
from game.scenes.kit.die import FULL_SIZE, Die


@dataclass(frozen=True)
class Filler(Sprite):
    number: int

    def render(self, canvas):
        return canvas.blank(1920, 1080)


class WordyFiller(Filler):
    has_words = True


def frame(canvas, *sprites):
    canvas.begin_frame()
    canvas.paint(Wash((0, 0, *canvas.size), "navy"))
    for sprite in sprites:
        canvas.draw(sprite, 900, 500)
    return canvas.end_frame()


@pytest.mark.parametrize("sprite", [Die(3, FULL_SIZE), Pill(Label("Anna’s go", theme.TITLE), theme.chip(90))])
def test_its_pixels_are_let_go_while_it_is_not_shown_and_come_back_the_same(sprite):
    canvas = Canvas(pygame.Surface((1920, 1080)))
    frame(canvas, sprite)
    as_rasterised = pygame.image.tobytes(canvas.surface, "RGB")

    canvas.packs_what_it_keeps = True
    list(canvas.prepare([sprite]))
    pixels = [weakref.ref(part) for part, _, _ in canvas.picture(sprite).parts]
    for number in range(3):  # These push the parts that it was made of out of the caches.
        canvas.picture(Filler(number))
        canvas.picture(WordyFiller(number))
    for _ in range(60):
        frame(canvas)
    assert not any(part() for part in pixels)

    frame(canvas, sprite)
    assert pygame.image.tobytes(canvas.surface, "RGB") == as_rasterised
    assert not any(frame(canvas, sprite) for _ in range(60)), "standing still, it is never repainted"


def test_a_doubled_picture_is_the_same_in_whatever_patches_it_is_painted():
    chance = random.Random(1)
    half = pygame.image.frombytes(chance.randbytes(50 * 80 * 3), (50, 80), "RGB")
    whole, screen = pygame.transform.scale_by(half, 2), pygame.Surface((100, 160))
    area = pygame.Rect(3, 5, 97, 155)
    for _ in range(50):
        patch = pygame.Rect([chance.randrange(side) for side in (100, 160, 100, 160)])
        screen.set_clip(None)
        screen.fill("black")
        wanted = screen.copy()
        wanted.blit(whole, patch.clip(area), patch.clip(area))
        screen.set_clip(patch)
        Doubled(half, area).paint(screen, 0, 0, 255)
        assert pygame.image.tobytes(screen, "RGB") == pygame.image.tobytes(wanted, "RGB")


def test_a_backdrop_that_is_larger_than_the_cache_is_rasterised_only_once():
    made = []

    @dataclass(frozen=True)
    class Backdrop(Sprite):
        def render(self, canvas):
            made.append(self)
            return canvas.blank(1920, 2400)

    canvas = Canvas(pygame.Surface((960, 540)))
    canvas.packs_what_it_keeps = True
    list(canvas.prepare([Backdrop()]))
    for number in range(60):
        frame(canvas, Filler(number))
    frame(canvas, Backdrop())
    assert len(made) == 1
