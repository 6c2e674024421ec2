"""The shelf of games."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from game.arcade.graphics.canvas import BOTTOM, LEFT, TOP_LEFT, Canvas, Placed, Sprite
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Group, Panel, Pill
from game.arcade.input.buttons import Button, Input, Point
from game.arcade.tween import Tween, ease_out, lerp
from game.packs.pack import Pack, PartnersPack, RacePack
from game.scenes.front.boards import board_of
from game.scenes.kit import hints, theme
from game.scenes.kit.characters import Pose, draw_alive
from game.scenes.kit.console import Console
from game.scenes.kit.covers import game_box
from game.scenes.kit.hints import Hint
from game.scenes.kit.menu import Item
from game.scenes.kit.screens import MenuScreen
from game.scenes.kit.widgets import arrow, box, button
from game.table import race

_SMALL_BOX, _LARGE_BOX, _PITCH = 300, 392, 390
_IN_VIEW = 4
_PLANK_Y = 662
_FACTS_X = 1150


class ShelfScreen(MenuScreen):
    hints: Sequence[Hint] = (Hint(Button.UP, "shelf.browse"), hints.SELECT, hints.BACK)

    def __init__(
        self, console: Console, packs: Sequence[Pack], choose: Callable[[Pack], None], index: int = 0
    ) -> None:
        super().__init__(console)
        self._packs, self._choose = packs, choose
        self.index = self._before = index
        self._slide = Tween(self.timeline, 0)
        sizes = ((_SMALL_BOX, theme.INK), (_LARGE_BOX, theme.GOLD))
        self._boxes = [[game_box(pack.cover, board_of(pack), *size) for size in sizes] for pack in packs]

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        yield from canvas.prepare(size for sizes in self._boxes for size in sizes)
        yield from super().prepare(canvas)

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        pack = self._packs[self.index]
        self.speak_for(pack)
        title = replace(theme.TITLE, color=theme.GOLD)
        fixed = [
            Placed(theme.ui_art("logo", 300, 90), theme.SAFE_LEFT, theme.SAFE_TOP - 10, TOP_LEFT),
            Placed(Panel(1728, 44, "#b9702f", theme.INK, 16, 5, lip=16), theme.MIDDLE, _PLANK_Y + 14),
            Placed(theme.sheet(1728, 240), theme.MIDDLE, 836),
            Placed(Label(self.say(pack.title), title, 760), 140, 764, LEFT),
            Placed(
                Label(self.say(pack.tagline), replace(theme.BODY, size=32), 770, 136, align=0), 140, 872, LEFT
            ),
            *(
                Placed(Pill(Label(fact, theme.NAME, 420), theme.chip(68, 450, theme.PLUM), 12), _FACTS_X, y)
                for y, fact in zip((794, 878), self.facts(pack), strict=True)
            ),
        ]
        area, big = box(1596, 836, 380, 150), replace(theme.BUTTON, size=60)
        play = button("play", self.say("title.play"), area, partial(self._choose, pack), "🎲", big)
        return fixed, [replace(play, adjust=self._browse)]

    def facts(self, pack: Pack) -> tuple[str, str]:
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

    def tag(self, pack: Pack) -> Sprite | None:
        """For the edge of the shelf, under its box."""
        return None

    def rewind(self) -> None:
        self.index = self._before = 0

    def _browse(self, step: int) -> None:
        self._before, self.index = self.index, (self.index + step) % len(self._packs)
        self._slide = Tween(self.timeline, 0 if self.calm else 0.16, ease_out)

    def _x(self, index: int, chosen: int) -> float:
        """A long shelf scrolls, so that the chosen box and its neighbours are in view."""
        count = min(len(self._packs), _IN_VIEW)
        first = max(0, min(chosen - 1, len(self._packs) - count))
        return theme.MIDDLE + (index - first - (count - 1) / 2) * _PITCH

    def handle(self, event: Input) -> None:
        if isinstance(event, Point) and event.clicked and event.y < _PLANK_Y:
            under = (n for n in range(len(self._packs)) if abs(self._x(n, self.index) - event.x) < _PITCH / 2)
            if (index := next(under, None)) == self.index:
                self._choose(self._packs[self.index])
                return
            if index is not None:
                self._browse(index - self.index)
        super().handle(event)

    def draw_between(self, canvas: Canvas) -> None:
        slid, timeline = self._slide.value, self.timeline
        if len(self._packs) < _IN_VIEW:
            for side, piece in ((-1, "fox"), (1, "frog")):
                pose: Pose = "cheer" if self._slide.elapsed < 0.9 else "idle"
                draw_alive(canvas, timeline, piece, 190, theme.MIDDLE + side * 740, _PLANK_Y + 6, pose)
        for index in sorted(range(len(self._packs)), key=lambda index: index == self.index):
            x = lerp(self._x(index, self._before), self._x(index, self.index), slid)
            grown = lerp(index == self._before, index == self.index, slid)
            picture: Group = self._boxes[index][index == self.index]
            zoom = 1 if slid == 1 else lerp(_SMALL_BOX, _LARGE_BOX, grown) / picture.width
            lift = grown * (14 + 6 * timeline.wave(2.2))
            if abs(x - theme.MIDDLE) < theme.MIDDLE + _PITCH:
                canvas.draw(picture, x, _PLANK_Y - lift, BOTTOM, zoom=zoom)
                if tag := self.tag(self._packs[index]):
                    canvas.draw(tag, x, _PLANK_Y + 14)
        for side in (-1, 1):
            x = theme.MIDDLE + side * (832 + 6 * timeline.wave(1.1))
            canvas.draw(arrow(side, theme.GOLD, 64), x, 380)
