"""What has just been won or lost, shown for a moment over the piece and on its row of the roster."""

from dataclasses import replace
from functools import partial

from game.arcade.graphics.canvas import BOTTOM, RIGHT, Canvas, Placed
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Pill
from game.arcade.tween import Timeline, Tween, ease_out
from game.engine.text import Text, joined
from game.rules.race.counters import Change
from game.scenes.board.layout import ROSTER, STAGE
from game.scenes.board.pieces import Pieces
from game.scenes.kit import theme
from game.scenes.kit.console import Screen

_GREEN = "#06603f"


class Takings:
    def __init__(self, screen: Screen, tempo: Timeline) -> None:
        self._screen, self._tempo = screen, tempo
        self._by_token: dict[int, tuple[Text, bool]] = {}
        self._life = Tween(tempo, 0)

    def put_up(self, changes: tuple[Change, ...], seconds: float) -> None:
        own = {
            token: [one for one in changes if one.token == token] for token in {one.token for one in changes}
        }
        self._by_token = {
            token: (joined(*(one.in_short for one in listed), by="list.then"), listed[0].by >= 0)
            for token, listed in own.items()
        }
        self._life = Tween(self._tempo, seconds)

    def _pill(self, token: int, size: int) -> Pill | None:
        if self._life.finished or token not in self._by_token:
            return None
        words, is_a_gain = self._by_token[token]
        label = Label(self._screen.say(words), replace(theme.HEADING, size=size))
        return Pill(
            label,
            replace(
                theme.chip(size * 1.4, 0, _GREEN if is_a_gain else theme.INK),
                outline=theme.CREAM if is_a_gain else theme.PINK,
                border=4,
            ),
            size / 3,
        )

    @property
    def _rise(self) -> float:
        return 1 if self._tempo.calm else ease_out(min(1, self._life.elapsed / 0.3))

    def draw_over(self, canvas: Canvas, token: int, pieces: Pieces) -> bool:
        """Says whether it did. What happens to several at once shows only in the roster."""
        if len(self._by_token) > 2 or not (pill := self._pill(token, 56)):
            return False
        x, y = pieces.head(token)
        x, y = min(STAGE.right - 110, max(STAGE.left + 110, x)), max(STAGE.top + 110, y)
        canvas.attempt(partial(canvas.draw, pill, x, y + 10 - 36 * self._rise, BOTTOM))
        return True

    def draw_beside(self, canvas: Canvas, token: int, row: Placed) -> None:
        if pill := self._pill(token, 28):
            x, y = ROSTER.right + 16, row.y + canvas.measure(row.sprite)[1] - 10 - 14 * self._rise
            canvas.attempt(partial(canvas.draw, pill, x, y, RIGHT))
