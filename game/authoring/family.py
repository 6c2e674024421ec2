"""What `check` and `simulate` need from a family of games."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from game.engine.text import Text
from game.language.catalog import Catalog
from game.packs.pack import Pack
from game.problems import Problem

PackT = TypeVar("PackT", bound=Pack)


@dataclass(frozen=True)
class Experiment:
    file: Path
    players: int
    seed: int
    options: Mapping[str, str]
    agree: float | None = None
    """How often two players give the same answer."""
    correct: float | None = None
    """How often a quiz is answered right."""
    levels: tuple[str, ...] = ()
    """Of the two teams, which change seats after every game."""
    counts_landings: bool = False


class Tally(NamedTuple):
    winner: int | None
    """A token, or a team. A race that all win together counts as token 0's, and a lost one as nobody's."""
    drawn: bool
    actions: int
    turns: int
    rounds: int
    landings: tuple[int, ...]


class AuthorsTools(Generic[PackT]):
    def __init__(self, pack: PackT) -> None:
        self.pack = pack

    def flaws(self) -> Iterable[Problem]:
        """Those that do not stop it from loading, and would only show in play."""
        return ()

    def flags(self) -> set[str]:
        """Which of `agree`, `correct`, `heatmap` and `levels` mean something for this pack."""
        raise NotImplementedError

    def sides(self, experiment: Experiment, catalog: Catalog) -> list[str]:
        """The names of those who can win, in the order of `Tally.winner`."""
        raise NotImplementedError

    def play(self, table: Any, experiment: Experiment, number: int) -> Tally:
        """Plays the experiment's game with this number to its end."""
        raise NotImplementedError

    def minutes(self, turns: float, options: Mapping[str, str] = {}) -> int:
        """How long people would take over so many turns."""
        raise NotImplementedError

    def length_in_words(self, report: Mapping[str, Any]) -> Text:
        raise NotImplementedError

    def carry_on(self, old: Any, new: Any) -> None:
        """Makes a table of the edited pack go on from where the old one stood, as far as the family can."""
