"""A script shows one event. It is a generator, and what it yields are its cues to the director."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, TypeVar, get_type_hints

from game.arcade.tween import Wait
from game.engine.protocol import Event
from game.scenes.play.panel import StagePanel


class Reading(NamedTuple):
    """Waits until one of these seats, or anybody at the console, says to go on."""

    seats: tuple[int, ...]


Cues = Iterator[Wait | StagePanel | Reading]
"""Seconds to wait, a condition to wait for, a panel to put up, or a pause for reading."""

ScriptT = TypeVar("ScriptT", bound=Callable[[Any, Any], Cues])
SCRIPTS: dict[type[Event], Callable[[Any, Any], Cues]] = {}


def plays(script: ScriptT) -> ScriptT:
    """Marks a function of a show and an `event` as the script for that kind of event.

    A script calls `show.apply(event)` at the moment when the change becomes visible.
    """
    SCRIPTS[get_type_hints(script)["event"]] = script
    return script
