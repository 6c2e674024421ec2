"""Plays the rules' events in order, each as a short script."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar, get_type_hints

from game.arcade.tween import Runner, Script, Timeline, Wait
from game.engine.protocol import Event
from game.scenes.kit.console import Screen

BOT_READING_SECONDS = 3.5

ScriptT = TypeVar("ScriptT", bound=Callable[[Any, Any], Script])
_SCRIPT_NAMES: dict[type[Event], str] = {}


def plays(script: ScriptT) -> ScriptT:
    """Marks a director's method as the script for the kind of event that it takes."""
    _SCRIPT_NAMES[get_type_hints(script)["event"]] = script.__name__
    return script


class Director:
    def __init__(self, screen: Screen, tempo: Timeline, feed: Sequence[Event]) -> None:
        """`feed` grows as the game goes on. A script applies its event when it becomes visible."""
        self._screen, self._tempo, self._feed = screen, tempo, feed
        self._sound = screen.console.audio.play
        self._played = 0
        self._runner: Runner | None = None
        self.reading = False
        """The show waits for the room to finish reading. Dismissing it is no action of the game."""

    @property
    def drained(self) -> bool:
        return self._runner is None and self._played == len(self._feed)

    def step(self, skip_waits: bool) -> None:
        while not self.drained:
            if self._runner is None:
                event = self._feed[self._played]
                self._runner = Runner(self._tempo, self.script_for(event))
                self._played += 1
            if self._runner.step(skip_waits):
                return
            self._runner = None

    def script_for(self, event: Event) -> Script:
        script: Script = getattr(self, _SCRIPT_NAMES[type(event)])(event)
        return script

    def until_read(self, by_bots: bool) -> Wait:
        if by_bots:
            return BOT_READING_SECONDS
        self.reading = True
        return lambda: not self.reading
