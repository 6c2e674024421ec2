"""Plays the rules' events in order, each as a short script."""

from collections.abc import Callable
from typing import Any, TypeVar, get_type_hints

from game.arcade.tween import Runner, Script, Wait
from game.engine.protocol import Event
from game.engine.text import Text, text
from game.rules import host
from game.scenes.kit.console import Screen
from game.scenes.play.show import Show
from game.table.table import AnyTable

BOT_READING_SECONDS = 3.5

ScriptT = TypeVar("ScriptT", bound=Callable[[Any, Any], Script])
_SCRIPT_NAMES: dict[type[Event], str] = {}


def plays(script: ScriptT) -> ScriptT:
    """Marks a director's method as the script for the kind of event that it takes."""
    _SCRIPT_NAMES[get_type_hints(script)["event"]] = script.__name__
    return script


class Director:
    def __init__(self, screen: Screen, show: Show, table: AnyTable) -> None:
        """The table's events grow as the game goes on. A script applies its event when it becomes visible."""
        self._screen, self._show, self._tempo, self._feed = screen, show, show.tempo, table.events
        self._sound = screen.console.audio.play
        self._played = table.shown_from
        self._runner: Runner | None = None
        self.reading = False
        """The show waits for the room to finish reading. Dismissing it is no action of the game."""
        self.readers: tuple[int, ...] = ()
        """The seats that the message concerns."""

    @property
    def drained(self) -> bool:
        return self._runner is None and self._played == len(self._feed)

    @property
    def events_shown(self) -> int:
        """To their end."""
        return self._played - (self._runner is not None and not self.reading)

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

    def announce(self, news: Text, icon: str, shout: Text | None = None) -> Script:
        """For a change by the host. It takes no time, since there may be several."""
        self._show.news = news
        self._show.shout(shout or news, icon, 2)
        self._sound("switch")
        yield 0

    @plays
    def _renamed(self, event: host.Renamed) -> Script:
        self._show.apply(event)
        yield from self.announce(text("log.renamed", was=event.was, name=event.label), "✏️")

    @plays
    def _turn_forfeited(self, event: host.TurnForfeited) -> Script:
        self._show.clear()
        yield from self.announce(text("log.forfeited", name=self._show.people[event.seat].label), "⏭️")
        yield 1.2

    def until_read(self, *seats: int) -> Wait:
        if all(self._show.people[seat].bot for seat in seats):
            return BOT_READING_SECONDS
        self.reading, self.readers = True, seats
        return lambda: not self.reading
