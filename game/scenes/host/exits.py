"""The ways out of a game in progress."""

from collections.abc import Callable
from typing import NamedTuple

from game.scenes.kit.console import Screen
from game.scenes.kit.screens import Line


class Exits(NamedTuple):
    finished: Callable[[], None]
    rewound: Callable[[], None]
    """Shows the board afresh, after an undo."""
    restart: Callable[[], None]
    abandon: Callable[[], None]
    leave: Callable[[], None] | None
    """Keeps the game, to be continued. None where no game is kept."""
    to_the_party: Callable[[], None] | None = None
    """Opens "Who is here?" over the game."""
    guest_book: Callable[[Screen], Line] | None = None
    """The menu's line for guests' own cards and pictures."""
