"""The way in. The title comes up at once, and the games load behind it."""

from functools import cached_property
from threading import Thread
from typing import TYPE_CHECKING

from game.language.grammar import locale_of
from game.scenes.front.title import TitleScreen, Ways
from game.scenes.kit.console import Console
from game.storage.files import data_folder, latest_save
from game.storage.writer import Writer

if TYPE_CHECKING:
    from game.scenes.front.unfinished import UnfinishedGames
    from game.scenes.games import Games
    from game.storage.slot import Slot


class Flow:
    def __init__(self, console: Console, writer: Writer, exit_at_end: bool = False) -> None:
        self.console, self._writer, self._exit_at_end = console, writer, exit_at_end
        self._loader = Thread(target=_load_ahead, args=[console.language])
        ways = Ways(
            play=lambda: self.games.open_shelf(),
            resume=lambda: self._unfinished().resume_or_list(),
            list_saved=lambda: self._unfinished().show(),
            can_resume=self._can_resume,
        )
        self.title = TitleScreen(console, ways, self._loader.start)
        console.stage.push(self.title)

    @property
    def slot(self) -> "Slot | None":
        """That of the game being played. Asking does not load the games."""
        return self.games.slot if "games" in vars(self) else None

    @cached_property
    def games(self) -> "Games":
        if self._loader.is_alive():
            self._loader.join()
        from game.scenes.games import Games
        from game.storage.saves import Saves

        return Games(self.console, Saves(data_folder(), self._writer), (self.title,), self._exit_at_end)

    def close(self) -> None:
        if "games" in vars(self):
            self.games.put_away()

    def _unfinished(self) -> "UnfinishedGames":
        games = self.games
        from game.scenes.front.unfinished import UnfinishedGames

        return UnfinishedGames(self.console, games.saves, games.resume)

    def _can_resume(self) -> bool:
        self._writer.flush()
        return latest_save(data_folder()) is not None


def _load_ahead(language: str) -> None:
    """Importing the rules and reading the games takes twice as long as all that the title needs."""
    from game.scenes.games import Games  # noqa: F401
    from game.storage.library import on_the_shelf

    on_the_shelf()
    locale_of(language)
