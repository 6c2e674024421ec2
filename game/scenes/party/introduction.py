"""A game's first page of rules, before a party first plays it. It goes on by itself."""

from collections.abc import Callable, Mapping

from game.arcade.graphics.canvas import LEFT, Canvas
from game.arcade.input.buttons import Input, Point
from game.packs.pack import Pack
from game.scenes.families import screens_for
from game.scenes.help.how_to_play import HowToPlay
from game.scenes.kit import theme
from game.scenes.kit.console import Console

_SECONDS, _BAR, _STEPS = 12, 1560, 120


class Introduction(HowToPlay):
    def __init__(
        self, console: Console, pack: Pack, options: Mapping[str, str], begin: Callable[[], None]
    ) -> None:
        super().__init__(console, pack, screens_for(pack).scene.vignettes, begin=begin, options=options)
        self._go_on, self._is_held = begin, False

    def handle(self, event: Input) -> None:
        """Whoever reaches for the other pages is not hurried."""
        self._is_held |= not isinstance(event, Point)
        super().handle(event)

    def step(self, seconds: float) -> None:
        super().step(seconds)
        if not self._is_held and self.timeline.time > _SECONDS:
            self._go_on()

    def draw_between(self, canvas: Canvas) -> None:
        super().draw_between(canvas)
        if not self._is_held:
            left = round(_STEPS * max(0, 1 - self.timeline.time / _SECONDS)) / _STEPS
            canvas.draw(
                theme.chip(16, 16 + left * (_BAR - 16), theme.TEAL), theme.MIDDLE - _BAR / 2, 676, LEFT
            )
