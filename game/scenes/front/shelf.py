"""The shelf of games."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from game.arcade.graphics.canvas import BOTTOM, LEFT, TOP_LEFT, Canvas, Flat, Placed, Sprite
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Group, Panel, Pill
from game.arcade.input.buttons import Button, Input, Point
from game.arcade.tween import Tween, ease_out, lerp
from game.packs.pack import Pack
from game.scenes.families import screens_for
from game.scenes.front.problems import ProblemsOverlay
from game.scenes.front.sending import send_button
from game.scenes.kit import hints, theme
from game.scenes.kit.characters import Pose, draw_alive
from game.scenes.kit.console import Console, marked
from game.scenes.kit.covers import LidArt, game_box
from game.scenes.kit.hints import Hint
from game.scenes.kit.menu import Item
from game.scenes.kit.screens import MenuScreen
from game.scenes.kit.widgets import arrow, box, button, grid
from game.storage.library import Broken
from game.storage.slot import is_shipped
from game.table.sign_up_sheet import SignUpSheet

_SMALL_BOX, _LARGE_BOX, _PITCH = 300, 392, 390
_IN_VIEW = 4
_SECONDS_FOR_COVERS = 0.7
_PLANK_Y = 662
_FACTS_X = 1150


def title_label(words: str) -> Label:
    return Label(words, replace(theme.TITLE, color=theme.GOLD), 760, align=0)


def tagline_label(words: str) -> Label:
    return Label(words, replace(theme.BODY, size=32), 770, 136, align=0)


class Attraction(NamedTuple):
    """A box that holds no pack. Its words are under `<key>.title` and `<key>.tagline`."""

    key: str
    cover: Path
    facts: Callable[[], Sequence[str]]
    tag: Callable[[], Sprite | None]
    open: Callable[[], None]


class ShelfScreen(MenuScreen):
    play_area = box(1596, 836, 380, 150)
    maker_area: FRect | None = box(1604, 96, 440, 76)
    """The maker's box is the last, and so out of sight. This is a short cut to it."""
    hints: Sequence[Hint] = (Hint(Button.UP, "shelf.browse"), hints.SELECT, hints.BACK)
    offers_sending = True

    def __init__(
        self,
        console: Console,
        packs: Sequence[Pack | Broken],
        choose: Callable[[Pack], None],
        index: int = 0,
        maker: Attraction | None = None,
    ) -> None:
        super().__init__(console)
        self.packs, self._choose, self._maker = packs, choose, maker
        self.stock: Sequence[Pack | Broken | Attraction] = [*packs, maker] if maker else packs
        """The boxes, from the left."""
        self.index = self._before = index
        self._slide = Tween(self.timeline, 0)
        self._boxes: dict[tuple[int, bool, bool, bool, str], Group] = {}
        self._arts: dict[int, LidArt] = {}
        self._ahead: list[Sprite] = []
        fonts = tuple(font for pack in packs if isinstance(pack, Pack) for font in pack.fonts)
        console.display.canvas.add_fonts(fonts, first=False)

    @property
    def game(self) -> Pack | Broken | None:
        """The one that it is turned to."""
        chosen = self.stock[self.index]
        return None if isinstance(chosen, Attraction) else chosen

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        count = len(self.stock)
        near = {(self.index + step) % count for step in range(-_IN_VIEW, 2 * _IN_VIEW)}
        yield from super().prepare(canvas)
        # Photos that take longer than this come onto their boxes afterwards.
        until = time.perf_counter() + _SECONDS_FOR_COVERS
        for index in sorted(near, key=lambda index: abs(index - self.index)):
            boxes = self._box(index, False, at_the_edge=True), self._box(index, False), self._box(index, True)
            for _ in canvas.prepare([self._art(index), *boxes]):
                if canvas.is_waiting and time.perf_counter() > until:
                    break
                yield
        words = []
        for index in near:
            words += [placed.sprite for placed in self._about(self.stock[index])]
            self._words_for(self.stock[self.index])  # It goes back to speaking for the chosen game.
            yield
        yield from canvas.prepare(words)

    def _art(self, index: int) -> LidArt:
        if index not in self._arts:
            pack = self.stock[index]
            board = screens_for(pack).board() if isinstance(pack, Pack) else None
            self._arts[index] = LidArt(None if isinstance(pack, Broken) else pack.cover, board)
        return self._arts[index]

    def _box(self, index: int, chosen: bool, has_art: bool = True, at_the_edge: bool = False) -> Group:
        """One at the edge of the screen shows no title, which would be cut in half."""
        pack, key = self.stock[index], (index, chosen, has_art, at_the_edge, self.console.language)
        if key not in self._boxes:
            size, art = (_LARGE_BOX, theme.GOLD) if chosen else (_SMALL_BOX, theme.INK), self._art(index)
            title = marked(pack.id) if isinstance(pack, Broken) else ""
            if isinstance(pack, Pack) and not (pack.cover and has_art):
                title = pack.catalog(self.console.language).say(pack.title)
            elif self._maker and pack is self._maker:
                title = self.say("making.title")
            title = "" if at_the_edge else title
            self._boxes[key] = (
                game_box(art.picture, art.board, *size, title)
                if has_art
                else game_box(None, None, *size, title, bare_icon="⏳")
            )
        return self._boxes[key]

    def _has_art(self, canvas: Canvas, index: int) -> bool:
        if is_ready := canvas.attempt(partial(canvas.picture, self._art(index))):
            canvas.keep(self._art(index))
        return is_ready

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        pack, area = self.stock[self.index], self.play_area
        about = self._about(pack)
        if isinstance(pack, Broken):
            play = button("play", self.say("shelf.see_problems"), area, self._open, "🔧")
        else:
            key, icon = ("making.begin", "✏️") if pack is self._maker else ("title.play", "🎲")
            play = button("play", self.say(key), area, self._open, icon, replace(theme.BUTTON, size=60))
        fixed = [
            Placed(theme.ui_art("logo", 300, 90), theme.SAFE_LEFT, theme.SAFE_TOP - 10, TOP_LEFT),
            Placed(Panel(1728, 44, "#b9702f", theme.INK, 16, 5, lip=16), theme.MIDDLE, _PLANK_Y + 14),
            Placed(theme.sheet(1728, 240), theme.MIDDLE, 836),
            *about,
        ]
        # A box that grows or shrinks is zoomed as one picture.
        beside = [(self.index + step) % len(self.stock) for step in (1, -1)]
        self._ahead = [Flat(self._box(index, index != self.index)) for index in (self.index, *beside)]
        items = [play]
        if self.offers_sending and isinstance(pack, Pack) and not is_shipped(pack):
            items.append(send_button(self, pack))
        items = [replace(item, adjust=self._browse) for item in items]
        if self._maker and self.maker_area:
            items.append(button("make", self.say("making.title"), self.maker_area, self._maker.open, "✏️"))
        return fixed, items

    def _about(self, pack: Pack | Broken | Attraction) -> list[Placed]:
        title, tagline, facts = self._words_for(pack)
        return [
            Placed(title_label(title), 140, 764, LEFT),
            Placed(tagline_label(tagline), 140, 872, LEFT),
            *(
                Placed(Pill(Label(fact, theme.NAME, 420), theme.chip(68, 450, theme.PLUM), 12), *spot.center)
                for fact, spot in zip(facts, grid(len(facts), 1, _FACTS_X, 836, (450, 68), 16), strict=True)
            ),
        ]

    def _words_for(self, pack: Pack | Broken | Attraction) -> tuple[str, str, Sequence[str]]:
        if isinstance(pack, Broken):
            tagline = self.say("shelf.broken", count=len(pack.problems))
            return marked(pack.id), tagline, ["⚠️ " + self.say("shelf.needs_mending")]
        if isinstance(pack, Attraction):
            self.speak_for(None)
            return self.say(f"{pack.key}.title"), self.say(f"{pack.key}.tagline"), pack.facts()
        self.speak_for(pack)
        return self.say(pack.title), self.say(pack.tagline), self.facts(pack)

    def _open(self) -> None:
        pack = self.stock[self.index]
        if isinstance(pack, Broken):
            self.console.stage.push(ProblemsOverlay(self.console, pack.file.parent, pack.problems))
        elif isinstance(pack, Attraction):
            pack.open()
        else:
            self._choose(pack)

    def facts(self, pack: Pack) -> tuple[str, str]:
        say, entrants = self.say, pack.entrants
        if pack.teams:
            return "👥 " + say("shelf.teams"), self.length(pack, range(1, entrants[-1] + 1))
        players = say("shelf.couples", min=entrants[0], max=entrants[-1])
        return ("💞 " if pack.couples else "👥 ") + players, self.length(pack, entrants)

    def length(self, pack: Pack, sizes: range, key: str = "shelf") -> str:
        """From the shortest game to the longest, for so many people or couples."""
        minutes = [SignUpSheet.for_people(pack, size).likely_minutes for size in sizes]
        if min(minutes) == max(minutes):
            return "⏱️ " + self.say(f"{key}.about", minutes=minutes[0])
        return "⏱️ " + self.say(f"{key}.minutes", min=min(minutes), max=max(minutes))

    def tag(self, pack: Pack) -> Sprite | None:
        """For the edge of the shelf, under its box."""
        return None

    def _tag_at(self, index: int) -> Sprite | None:
        pack = self.stock[index]
        return self.tag(pack) if isinstance(pack, Pack) else None if isinstance(pack, Broken) else pack.tag()

    def turn_to(self, game: str) -> None:
        turned = (
            n for n, pack in enumerate(self.stock) if not isinstance(pack, Attraction) and pack.id == game
        )
        self.index = self._before = next(turned, self.index)
        self.refresh("play")

    def rewind(self) -> None:
        self.index = self._before = 0

    def _browse(self, step: int) -> None:
        self._before, self.index = self.index, (self.index + step) % len(self.stock)
        self._slide = Tween(self.timeline, 0 if self.calm else 0.16, ease_out)

    def _x(self, index: int, chosen: int) -> float:
        """A long shelf scrolls, so that the chosen box and its neighbours are in view."""
        count = min(len(self.stock), _IN_VIEW)
        first = max(0, min(chosen - 1, len(self.stock) - count))
        return theme.MIDDLE + (index - first - (count - 1) / 2) * _PITCH

    def x_of(self, index: int) -> float:
        """Where a box is at this moment, while the shelf slides."""
        return lerp(self._x(index, self._before), self._x(index, self.index), self._slide.value)

    def is_in_view(self, index: int) -> bool:
        """All of the box, and not just its edge."""
        return abs(self.x_of(index) - theme.MIDDLE) < _PITCH * _IN_VIEW / 2

    def handle(self, event: Input) -> None:
        if isinstance(event, Point) and event.clicked and event.y < _PLANK_Y and not self.menu.chooses(event):
            under = (n for n in range(len(self.stock)) if abs(self._x(n, self.index) - event.x) < _PITCH / 2)
            if (index := next(under, None)) == self.index:
                self._open()
                return
            if index is not None:
                self._browse(index - self.index)
        super().handle(event)

    def draw_between(self, canvas: Canvas) -> None:
        slid, timeline = self._slide.value, self.timeline
        if len(self.stock) < _IN_VIEW:
            for side, piece in ((-1, "fox"), (1, "frog")):
                pose: Pose = "cheer" if self._slide.elapsed < 0.9 else "idle"
                draw_alive(canvas, timeline, piece, 190, theme.MIDDLE + side * 740, _PLANK_Y + 6, pose)
        for index in sorted(range(len(self.stock)), key=lambda index: index == self.index):
            x = self.x_of(index)
            grown = lerp(index == self._before, index == self.index, slid)
            lift = grown * (14 + 6 * timeline.wave(2.2))
            if abs(x - theme.MIDDLE) < theme.MIDDLE + _PITCH:
                has_art = self._has_art(canvas, index)
                picture = self._box(index, index == self.index, has_art, not self.is_in_view(index))
                zoom = 1 if slid == 1 else lerp(_SMALL_BOX, _LARGE_BOX, grown) / picture.width
                canvas.draw(picture, x, _PLANK_Y - lift, BOTTOM, zoom=zoom)
                if self.is_in_view(index) and (tag := self._tag_at(index)):
                    canvas.draw(tag, x, _PLANK_Y + 14)
        for side in (-1, 1):
            x = theme.MIDDLE + side * (832 + 6 * timeline.wave(1.1))
            canvas.draw(arrow(side, theme.GOLD, 64), x, 380)
        if slid == 1:
            canvas.work_ahead(self._ahead)
