"""Between two contests: what everybody has so far, and what comes next."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from game.arcade.graphics.canvas import LEFT, Canvas, Placed
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Emoji, Panel
from game.arcade.input.buttons import Button, Input
from game.kiosk.circus.outing import Outing
from game.scenes.contests.tent import draw_tent
from game.scenes.kit import hints, theme, widgets
from game.scenes.kit.characters import Character, Pose
from game.scenes.kit.console import Console, marked
from game.scenes.kit.menu import Item
from game.scenes.kit.screens import Confirm
from game.scenes.play.ending import GuardedScreen
from game.table.heats import Player

_SECONDS_TO_READ = 5
_FIRST_COLUMN, _PITCH, _TOTAL_X = 900, 180, 1490


class Totals(GuardedScreen):
    hints = (hints.SELECT,)

    def __init__(
        self,
        console: Console,
        outing: Outing,
        to_beat: int,
        onward: Callable[[], None],
        give_up: Callable[[], None],
    ) -> None:
        super().__init__(console)
        self._outing, self._onward, self._give_up = outing, onward, give_up
        self._to_beat, self.place, self._seconds = to_beat, None, 0.0
        self._is_attended = any(outing.scores[-1].values())
        """Otherwise the visitors may have gone, so it waits, and the kiosk's timers take over."""

    def on_top(self) -> None:
        self._seconds = 0
        super().on_top()

    def step(self, seconds: float) -> None:
        super().step(seconds)
        self._seconds += seconds
        if self._seconds >= _SECONDS_TO_READ and self._is_attended:
            self._onward()

    def handle(self, event: Input) -> None:
        self._is_attended |= self.menu.chooses(event)
        super().handle(event)

    def press(self, button: Button) -> None:
        if button is Button.PAUSE:
            self.console.stage.push(Confirm(self.console, "leave_circus", self._give_up))

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        outing, say = self._outing, self.say
        done, count = len(outing.scores), len(outing.players)
        pitch = min(260, 520 // count)
        top = 530 - (count * pitch + 110) / 2
        fixed = [
            self.heading(say("circus.after", number=done, count=len(outing.kinds)), 1200),
            Placed(theme.sheet(1400, count * pitch + 130), theme.MIDDLE, 530),
            *(
                Placed(Emoji(kind.icon, 68), _FIRST_COLUMN + n * _PITCH, top + 50)
                for n, kind in enumerate(outing.kinds)
            ),
            Placed(Label(say("circus.total"), theme.HEADING, 240), _TOTAL_X, top + 50),
        ]
        if self._to_beat:
            words = "🏆 " + say("circus.best_so_far", count=self._to_beat)
            fixed.append(Placed(Label(words, theme.BODY, 500), 300, top + 50, LEFT))
        for row, player in enumerate(sorted(outing.players, key=outing.total_of, reverse=True)):
            fixed += self._row(player, top + 100 + (row + 0.5) * pitch, pitch - 8)
        coming = outing.kinds[done]
        words = say("circus.next", name=say(f"contests.{coming.id}.title"))
        area = widgets.box(theme.MIDDLE, 916, 820, 84)
        return fixed, [widgets.button("next", words, area, self._onward, coming.icon)]

    def _row(self, player: Player, y: float, height: float) -> list[Placed]:
        outing, figure = self._outing, replace(theme.HEADING, size=48)
        scores = [str(one[player.id]) for one in outing.scores]
        scores += ["–"] * (len(outing.kinds) - len(scores))
        total = Label(str(outing.total_of(player)), replace(figure, size=60, color=theme.GOLD), 240, height)
        pose: Pose = "cheer" if outing.scores[-1][player.id] else "idle"
        return [
            Placed(Panel(1352, height, theme.PLUM, theme.INK, 24, shadow=0), theme.MIDDLE, y),
            Placed(Character(player.piece, height - 6, pose), 300 + height / 2, y),
            Placed(Label(marked(player.label), theme.HEADING, 500 - height), 316 + height, y, LEFT),
            *(Placed(Label(one, figure, 170), _FIRST_COLUMN + n * _PITCH, y) for n, one in enumerate(scores)),
            Placed(total, _TOTAL_X, y),
        ]

    def draw_behind(self, canvas: Canvas) -> None:
        draw_tent(canvas)
