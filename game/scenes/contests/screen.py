"""A contest on its own, with no game round it."""

from collections.abc import Callable, Iterator, Sequence

from game.arcade.graphics.canvas import Canvas
from game.arcade.input.buttons import Button, Input, Press
from game.rules.contests.contest import Contest
from game.scenes.contests.arena import Arena
from game.scenes.contests.results import Result
from game.scenes.kit.characters import cast
from game.scenes.kit.console import Console, Screen
from game.scenes.kit.screens import Confirm
from game.table.heats import Heat


class ContestScreen(Screen):
    takes_any_key = True

    def __init__(
        self,
        console: Console,
        kind: type[Contest],
        heats: Sequence[Heat],
        seed: int,
        practice: bool,
        finished: Callable[[Sequence[Result]], None],
        give_up: Callable[[], None],
    ) -> None:
        super().__init__(console)
        self.arena = Arena(self, kind, heats, seed, practice)
        self._pieces = [one.player.piece for heat in heats for one in heat]
        self._finished, self._give_up = finished, give_up
        self._devices = console.controls.devices

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        yield from canvas.between_frames(self.console.audio.load())
        yield from canvas.prepare(cast(self._pieces))
        yield from canvas.prepare(self.arena.sprites())

    def handle(self, event: Input) -> None:
        if not self.arena.takes(event) and isinstance(event, Press) and event.button is Button.PAUSE:
            self.arena.interrupted()
            self.console.stage.push(Confirm(self.console, "leave_contest", self._give_up))

    def step(self, seconds: float) -> None:
        super().step(seconds)
        if (devices := self.console.controls.devices) != self._devices:
            self._devices = devices
            self.arena.follow_the_buttons(lambda player: player.device)
        self.arena.step(seconds)
        if self.arena.is_over:
            self._finished(self.arena.results)

    def interpolate(self, alpha: float) -> None:
        super().interpolate(alpha)
        self.arena.interpolate(alpha)

    def draw(self, canvas: Canvas) -> None:
        self.arena.draw(canvas)
