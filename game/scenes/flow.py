"""The way in. The title comes up at once, and the games load behind it."""

import sys
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING, Any

from game.arcade.graphics import runs
from game.language import grammar
from game.scenes.front.not_now import NotNow
from game.scenes.front.title import TitleScreen, Ways
from game.scenes.kit.console import Console
from game.storage.files import data_folder, latest_save, saved_parties
from game.storage.writer import Writer

if TYPE_CHECKING:
    from game.scenes.front.unfinished import UnfinishedGames
    from game.scenes.games import Games
    from game.scenes.party_games import PartyGames
    from game.storage.evening_file import EveningFile
    from game.storage.evening_record import EveningRecord
    from game.storage.evenings import Evenings
    from game.storage.kept_folder import KeptFolder
    from game.storage.saves import Unfinished
    from game.storage.slot import Slot

_BRIEF_TURN, _USUAL_TURN = 0.0005, sys.getswitchinterval()


class Flow:
    def __init__(self, console: Console, writer: Writer, exit_at_end: bool = False) -> None:
        self.console, self._writer, self._exit_at_end = console, writer, exit_at_end
        self._loader = Thread(target=_load_ahead, args=[console.language])
        self._games: Games | None = None
        ways = Ways(
            party=lambda: self.open_party().gather(),
            play=lambda: self.games.open_shelf(),
            resume=lambda: self._unfinished().resume_or_list(),
            list_saved=lambda: self._unfinished().show(),
            can_resume=self._can_resume,
        )
        self.title = TitleScreen(console, ways, self._loader.start)
        self.not_now = NotNow(console)
        console.stage.push(self.title)

    @property
    def slot(self) -> "Slot | None":
        """That of the game being played. Asking does not load the games."""
        return self._games.slot if self._games else None

    @property
    def files(self) -> "Sequence[KeptFolder[Any]]":
        return self._games.files if self._games else ()

    @property
    def games(self) -> "Games":
        """The party's, if there is one, and otherwise those that are played alone."""
        if self._games is None:
            saves = self._evenings.saves
            from game.scenes.games import Games

            self._games = Games(self.console, saves, (self.title,), self._exit_at_end)
        return self._games

    @cached_property
    def _evenings(self) -> "Evenings":
        if self._loader.is_alive():
            self._loader.join()
        from game.storage.evenings import Evenings
        from game.storage.saves import Saves

        return Evenings(data_folder(), Saves(data_folder(), self._writer))

    def open_party(self, saved: "tuple[EveningFile, EveningRecord] | None" = None) -> "PartyGames":
        """A new one, unless a saved one is given."""
        evenings = self._evenings
        from game.scenes.party_games import PartyGames

        self.close()
        self._games = party = PartyGames(
            self.console, evenings, saved, self.title, self.to_title, self._exit_at_end
        )
        return party

    def take_file(self, file: Path) -> None:
        """One that has been dropped on the window."""
        if self.console.stage.top is self.title or (self._games and self._games.can_take(file)):
            self.games.take(file)
        else:
            self.not_now.show()

    def to_title(self) -> None:
        self.close()
        self.console.stage.reset(self.title)

    def close(self) -> None:
        games, self._games = self._games, None
        if games:
            games.close()

    def _unfinished(self) -> "UnfinishedGames":
        evenings = self._evenings
        from game.scenes.front.unfinished import UnfinishedGames

        return UnfinishedGames(self.console, evenings, self._resume)

    def _resume(self, saved: "Unfinished") -> None:
        if saved.is_a_party:
            self.open_party(self._evenings.open(saved.folder)).carry_on()
        else:
            self.games.resume(*self._evenings.saves.open(saved.folder))

    def _can_resume(self) -> bool:
        self._writer.flush()
        return bool(latest_save(data_folder()) or saved_parties(data_folder()))


def _load_ahead(language: str) -> None:
    """Importing the rules and reading the games takes twice as long as all that the title needs."""
    # Python would let this thread keep a frame waiting for 5 ms at a time.
    sys.setswitchinterval(_BRIEF_TURN)
    try:
        runs.warm_up()
        from game.scenes.party_games import PartyGames  # noqa: F401
        from game.storage.library import on_the_shelf

        on_the_shelf()
        grammar.load(language)
    finally:
        sys.setswitchinterval(_USUAL_TURN)
