"""A prize of the finale, as the stage shows it: an award, or the evening's crown."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import pygame

from game.arcade.graphics.canvas import BOTTOM, Placed, Sprite
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Drawing, Emoji, Group, Panel, Pill
from game.engine.text import Text, text
from game.language import grammar
from game.scenes.kit import theme
from game.scenes.kit.console import Screen
from game.scenes.party import stands
from game.scenes.party.stands import Spot
from game.table.evening.awards import Award
from game.table.faces import Face

STAGE_Y = 640
_MOST_ON_STAGE = 8
_EMBLEM_X, _FIGURE_X, _SIDES_Y = 290, 1630, 480
_FIGURE = replace(theme.SHOUT, size=120, smallest=60, accent=None)


class Prize(NamedTuple):
    winners: Sequence[Face]
    on_stage: dict[Face, Spot]
    """Empty if they are too many, and stay where they are."""
    is_the_crown: bool
    emblem: Placed | None
    platform: list[Placed]
    announced: list[Placed]
    revealed: list[Placed]
    figure: Placed | None

    @property
    def sprites(self) -> list[Sprite]:
        parts = (self.emblem, self.figure, *self.platform, *self.announced, *self.revealed)
        return [part.sprite for part in parts if part]


def figure_of(award: Award, language: str) -> int | str:
    return award.figure if isinstance(award.figure, int) else grammar.decimal(language, award.figure)


def unit_of(award: Award) -> Text:
    return text(f"awards.{award.kind}.unit", count=round(award.figure))


def for_an_award(screen: Screen, award: Award, faces: Sequence[Face]) -> Prize:
    say, words = screen.say, f"awards.{award.kind}"
    winners = [face for face in faces if face.id in award.people]
    on_stage = _on_stage(winners)
    headings = [_title(say(f"{words}.title")), _strip(say(f"{words}.for"), 196)]
    rosette = (Placed(theme.ui_art("rosette", 320, 420), 160, 210), Placed(Emoji(award.icon, 150), 160, 160))
    return Prize(
        winners,
        on_stage,
        False,
        Placed(Group(320, 420, rosette), _EMBLEM_X, _SIDES_Y + 20),
        _platform(len(winners)),
        [*headings, _strip(say("finale.goes_to"), 772)],
        [
            *headings,
            _strip(say(f"{words}.quip"), 772),
            *(stands.name_plate(*one) for one in on_stage.items()),
        ],
        _figure(str(figure_of(award, screen.console.language)), say(unit_of(award))),
    )


def for_the_evening(screen: Screen, winners: Sequence[Face], faces: Sequence[Face], stars: int) -> Prize:
    say, on_stage = screen.say, _on_stage(winners)
    has_sides = len(on_stage) <= stands.MOST_NAMED
    trophy = Placed(
        theme.ui_art("trophy", 300, 360), _EMBLEM_X if on_stage else theme.MIDDLE, STAGE_Y, BOTTOM
    )
    return Prize(
        winners,
        on_stage,
        True,
        trophy if has_sides else None,
        _platform(len(on_stage)),
        [_title(say("finale.most_stars")), _strip(say("finale.goes_to"), 772)],
        [
            _title(say(stands.verdict("finale", winners, faces))),
            _strip(say("finale.with_stars", count=stars), 772),
            *(stands.name_plate(*one) for one in on_stage.items()),
        ],
        Placed(stands.star_count(stars, 320), _FIGURE_X, _SIDES_Y) if has_sides else None,
    )


def _on_stage(winners: Sequence[Face]) -> dict[Face, Spot]:
    count = len(winners)
    if count > _MOST_ON_STAGE:
        return {}
    size, room = {1: (360, 560), 2: (320, 440), 3: (280, 310)}.get(count, (190, 214))
    return {
        face: Spot(theme.MIDDLE + (n - (count - 1) / 2) * room, STAGE_Y, size, room)
        for n, face in enumerate(winners)
    }


def _platform(count: int) -> list[Placed]:
    """It is as wide for one as for three, so that it gives nothing away."""
    width = 960 if count <= stands.MOST_NAMED else 1750
    bulb = Drawing(f'<circle cx="9" cy="9" r="7" fill="#fffbe0" {theme.svg_outline(3)}/>', 18, 18)
    bulbs = tuple(Placed(bulb, width * n / 20, 0) for n in range(21))
    return [
        Placed(Panel(width, 100, theme.BERRY, theme.INK, 22, 6, 14), theme.MIDDLE, STAGE_Y + 34),
        Placed(Panel(width + 36, 28, theme.GOLD, theme.INK, 14, 5, shadow=0), theme.MIDDLE, STAGE_Y - 16),
        Placed(Group(width, 0, bulbs), theme.MIDDLE, STAGE_Y - 16),
    ]


def _title(words: str) -> Placed:
    return Placed(Label(words, theme.SHOUT, 1700), theme.MIDDLE, theme.SAFE_TOP + 54)


def _strip(words: str, y: float) -> Placed:
    return Placed(Pill(Label(words, replace(theme.BODY, size=38), 1600), theme.chip(68), 36), theme.MIDDLE, y)


def _figure(number: str, unit: str) -> Placed:
    points = (pygame.Vector2(184 if n % 2 else 160, 0).rotate(n * 9) for n in range(40))
    outline = " ".join(f"{190 + point.x:.0f},{190 + point.y:.0f}" for point in points)
    burst = Drawing(
        f'<polygon points="{outline}" fill="{theme.TEAL}" {theme.svg_outline(7)}/>'
        f'<circle cx="190" cy="190" r="148" fill="{theme.PLUM}" {theme.svg_outline(5)}/>',
        380,
        380,
    )
    parts = (
        Placed(burst, 190, 190),
        Placed(Label(number, _FIGURE, 230), 190, 150),
        Placed(Label(unit, theme.SMALL, 236, 80), 190, 256),
    )
    return Placed(Group(380, 380, parts), _FIGURE_X, _SIDES_Y)
