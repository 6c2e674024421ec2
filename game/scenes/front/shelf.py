"""The shelf of games."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

import pygame

from game.arcade.graphics.canvas import HEIGHT, Canvas, Placed, Sprite
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Panel, Pill
from game.arcade.input.buttons import Button, Input, Point
from game.packs.pack import Pack, PartnersPack, RacePack
from game.scenes.kit import hints, theme
from game.scenes.kit.characters import draw_alive
from game.scenes.kit.console import Console
from game.scenes.kit.hints import Hint
from game.scenes.kit.menu import Item
from game.scenes.kit.screens import MenuScreen
from game.scenes.kit.widgets import arrow, box, button, grid
from game.scenes.partners.board import TableBoard
from game.scenes.play.layout import STAGE
from game.scenes.race.board_art import board_art
from game.table import race
from game.table.seating import PIECES

_TEXT_X, _TEXT_WIDTH = 1455, 560
_TITLE_COLORS = (theme.PINK, theme.TEAL, theme.GOLD)


@dataclass(frozen=True)
class GamePicture(Sprite):
    """A game's board in a frame."""

    pack: Pack
    width: float
    height: float

    def render(self, canvas: Canvas) -> pygame.Surface:
        pack, shape = self.pack, pygame.FRect(0, 0, self.width, self.height)
        if isinstance(pack, RacePack):
            source = board_art(canvas, next(iter(pack.boards.values()))).surface
            wanted = shape.fit(STAGE.left - 20, 0, STAGE.width + 80, HEIGHT).move_to(top=0)
        else:
            assert isinstance(pack, PartnersPack)
            source, wanted = TableBoard(pack, PIECES[:4]).art(canvas).surface, shape.fit(170, 0, 1580, HEIGHT)
        crop = pygame.Rect([canvas.pixels(side) for side in wanted]).clip(source.get_rect())
        mask = canvas.picture(Panel(self.width, self.height, "white", "white", 32, shadow=0))
        picture = pygame.transform.smoothscale(source.subsurface(crop), mask.get_size()).convert_alpha()
        picture.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
        picture.blit(
            canvas.picture(Panel(self.width, self.height, "white", theme.GOLD, 32, 6, opacity=0, shadow=0))
        )
        return picture


class ShelfScreen(MenuScreen):
    hints = (Hint(Button.UP, "shelf.browse"), hints.SELECT, hints.BACK)

    def __init__(self, console: Console, packs: Sequence[Pack], choose: Callable[[Pack], None]) -> None:
        super().__init__(console)
        self._packs, self._choose = packs, choose
        self._tabs = grid(len(packs), len(packs), theme.MIDDLE, 104, (380, 92), 20)
        self.index = 0

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        fixed = []
        for index, (pack, area) in enumerate(zip(self._packs, self._tabs, strict=True)):
            self.speak_for(pack)
            tab = button("", self.say(pack.title), area, lambda: None, style=replace(theme.BUTTON, size=46))
            fixed.append(Placed(tab.focused if index == self.index else tab.normal, *area.center))
        pack = self._packs[self.index]
        self.speak_for(pack)
        title = replace(theme.SHOUT, size=120, color=_TITLE_COLORS[self.index % len(_TITLE_COLORS)])
        fixed += [
            Placed(arrow(-1, theme.GOLD, 64), self._tabs[0].left - 56, 104),
            Placed(arrow(1, theme.GOLD, 64), self._tabs[-1].right + 56, 104),
            Placed(theme.sheet(1660, 740, radius=52), theme.MIDDLE, 560),
            Placed(GamePicture(pack, 960, 660), 650, 560),
            Placed(Label(self.say(pack.title), title, _TEXT_WIDTH), _TEXT_X, 296),
            Placed(Label(self.say(pack.tagline), theme.BODY, _TEXT_WIDTH, 190), _TEXT_X, 480),
            *(
                Placed(
                    Pill(Label(fact, theme.NAME, 500), theme.chip(60, 380, theme.PLUM)),
                    _TEXT_X,
                    628 + 74 * row,
                )
                for row, fact in enumerate(self._facts(pack))
            ),
        ]
        big = replace(theme.BUTTON, size=52)
        play = button(
            "play",
            self.say("title.play"),
            box(_TEXT_X, 832, 460, 108),
            partial(self._choose, pack),
            "🎲",
            big,
        )
        return fixed, [replace(play, adjust=self._browse)]

    def _facts(self, pack: Pack) -> tuple[str, str]:
        say, entrants = self.say, pack.entrants
        if isinstance(pack, PartnersPack):
            return "👥 " + say("shelf.teams"), "⏱️ " + say("shelf.about", minutes=pack.minutes)
        assert isinstance(pack, RacePack)
        minutes = [
            race.likely_minutes(pack, race.board_for(pack, {}, count), [False] * count) for count in entrants
        ]
        return (
            ("💞 " if pack.couples else "👥 ") + say("shelf.couples", min=entrants[0], max=entrants[-1]),
            "⏱️ " + say("shelf.minutes", min=min(minutes), max=max(minutes)),
        )

    def _browse(self, step: int) -> None:
        self.index = (self.index + step) % len(self._packs)

    def handle(self, event: Input) -> None:
        if isinstance(event, Point) and event.clicked:
            self.index = next(
                (n for n, tab in enumerate(self._tabs) if tab.collidepoint(event.x, event.y)), self.index
            )
        super().handle(event)

    def draw_between(self, canvas: Canvas) -> None:
        first, second = (PIECES[(self.index * 3 + n) % len(PIECES)] for n in (0, 2))
        draw_alive(canvas, self.timeline, first, 230, 270, 922, "cheer")
        draw_alive(canvas, self.timeline, second, 190, 460, 922)
