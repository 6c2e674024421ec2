"""Reloads a game as its author saves it, and shows on screen what is wrong."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.authoring.checking import check
from game.authoring.families import tools_for
from game.engine.text import text
from game.packs.pack import Pack
from game.scenes.front.problems import ProblemsOverlay
from game.scenes.games import Games
from game.scenes.play.scene import TableScene
from game.storage.library import stamps_of
from game.table.rematch import sheet_for_a_rematch
from game.table.session import Session
from game.table.sign_up_sheet import SignUpSheet

_SECONDS_BETWEEN_LOOKS = 0.25


class Watcher:
    def __init__(self, games: Games, file: Path, begin: Callable[[Pack], None]) -> None:
        """`begin` opens the game, whenever there is none under way to carry over."""
        self._games, self._file, self._begin = games, file, begin
        self._seen = self._loaded = stamps_of(file.parent)
        self._waited = 0.0
        self._load()

    def tend(self, seconds: float) -> None:
        self._waited += seconds
        if self._waited < _SECONDS_BETWEEN_LOOKS:
            return
        self._waited, before, self._seen = 0, self._seen, stamps_of(self._file.parent)
        # Only once it has stopped changing, since a program may save in several steps.
        if self._seen == before != self._loaded:
            self._loaded = self._seen
            self._load()

    def _load(self) -> None:
        games, stage = self._games, self._games.console.stage
        pack, problems = check(self._file)
        if isinstance(stage.top, ProblemsOverlay):
            stage.pop()
        if pack:
            games.offer(pack)
            if not (games.session and self._carry_over(games.session, pack)):
                games.put_away()
                self._begin(pack)
        if problems:
            stage.push(ProblemsOverlay(games.console, self._file.parent, problems, watching=True))

    def _carry_over(self, session: Session, pack: Pack) -> bool:
        """The same players start afresh, from where their pieces stood."""
        games, old = self._games, session.table
        same_kind = (old.pack.family, old.pack.id, old.pack.couples) == (pack.family, pack.id, pack.couples)
        if not same_kind or not pack.can_start_with(len(old.entrants)):
            return False
        options = {name: value for name, value in old.options.items() if value in pack.options.get(name, ())}
        again, is_complete = sheet_for_a_rematch(old)
        has_teams = old.pack.takes_teams and any(entry.people[1:] for entry in again.entries)
        if not is_complete or (has_teams and not pack.takes_teams):
            return False
        sheet = SignUpSheet(games.saves.frozen(pack), again.entries, options)
        games.put_away(keep=False)
        games.start(sheet, arrange=partial(tools_for(pack).carry_on, old))
        scene = games.console.stage.top
        assert isinstance(scene, TableScene)
        scene.notices.announce(text("problems.reloaded"))
        return True
