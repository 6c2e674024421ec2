"""The games that can be continued."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.scenes.kit.characters import Character
from game.scenes.kit.console import Console, marked
from game.scenes.kit.screens import Line, ListOverlay
from game.storage.saves import Unfinished

_A_PAGE = 6


class UnfinishedGames(ListOverlay):
    def __init__(self, console: Console, games: Sequence[Unfinished], resume: Callable[[Path], None]) -> None:
        super().__init__(console)
        self._games, self._resume, self._first = games, resume, 0

    def title(self) -> str:
        return self.say("saves.title")

    def lines(self) -> Sequence[Line]:
        lines = [
            self._line(n, game) for n, game in enumerate(self._games[self._first : self._first + _A_PAGE])
        ]
        if len(self._games) > _A_PAGE:
            last_page = self._first + _A_PAGE >= len(self._games)
            turn = partial(self._turn_to, 0 if last_page else self._first + _A_PAGE)
            lines.append(Line("more", "📚", self.say("log.latest" if last_page else "log.earlier"), turn))
        return [*lines, Line("done", "↩️", self.say("hint.back"), self.back)]

    def _line(self, index: int, game: Unfinished) -> Line:
        id, resume, heading = f"game-{index}", partial(self._resume, game.folder), game.heading
        when = time.strftime("%Y-%m-%d  %H:%M", time.localtime(game.changed_at))
        if heading is None:
            return Line(id, "⚠️", self.say("saves.unknown"), resume, when)
        title = heading.title.get(self.console.language) or next(iter(heading.title.values()))
        labels = [marked(label) for _, label in heading.players]
        names = ", ".join(labels[:4]) + (f"  +{len(labels) - 4}" if labels[4:] else "")
        return Line(id, Character(heading.players[0][0], 64), title, resume, when, help=names)

    def _turn_to(self, first: int) -> None:
        self._first = first
