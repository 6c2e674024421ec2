"""A script shows one event. It is a generator, and what it yields are its cues to the director."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from typing import Any, NamedTuple, TypeVar, get_type_hints

from game.arcade.tween import Wait
from game.engine.protocol import Event
from game.scenes.play.panel import StagePanel


class Reading(NamedTuple):
    """Waits until one of these seats, or anybody at the console, says to go on."""

    seats: tuple[int, ...]


class Moment(Enum):
    SECRET_IS_OUT = auto()
    """The room has just seen the answer, so its guesses can be shown."""


SECRET_IS_OUT = Moment.SECRET_IS_OUT

Cues = Iterator[Wait | StagePanel | Reading | Moment]
"""Seconds to wait, a condition to wait for, a panel to put up, a pause for reading, or a moment to note."""

ScriptT = TypeVar("ScriptT", bound=Callable[[Any, Any], Cues])
SCRIPTS: dict[type[Event], Callable[[Any, Any], Cues]] = {}


def plays(script: ScriptT) -> ScriptT:
    """Marks a function of a show and an `event` as the script for that kind of event.

    A script calls `show.apply(event)` at the moment when the change becomes visible.
    """
    SCRIPTS[get_type_hints(script)["event"]] = script
    return script
