"""The way in. The title comes up at once, and the games load behind it."""

from contextlib import suppress
from functools import cached_property
from threading import Thread
from typing import TYPE_CHECKING

from game.scenes.front.title import TitleScreen
from game.scenes.kit.console import Console

if TYPE_CHECKING:
    from game.scenes.games import Games


class Flow:
    def __init__(self, console: Console, seed: int | None = None, exit_at_end: bool = False) -> None:
        """`seed` is for the first game only: playing again should not repeat it."""
        self.console, self.seed, self.exit_at_end = console, seed, exit_at_end
        self._loader = Thread(target=_load_ahead)
        self.title = TitleScreen(console, lambda: self.games.open_shelf(), self._loader.start)
        console.stage.push(self.title)

    @cached_property
    def games(self) -> "Games":
        if self._loader.is_alive():
            self._loader.join()
        from game.scenes.games import Games

        return Games(self)


def _load_ahead() -> None:
    """Importing the rules and reading the games takes twice as long as all that the title needs."""
    from game.packs.errors import PackError
    from game.scenes.games import shipped_packs

    with suppress(PackError):  # It is raised again when the shelf is opened.
        shipped_packs()
