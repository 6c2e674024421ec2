"""Apart from the rest, so that it can be caught without importing all that can raise it."""

from collections.abc import Iterable
from difflib import SequenceMatcher, get_close_matches
from pathlib import Path
from typing import NamedTuple

from game.language.catalog import Catalog
from game.language.problems import in_one_line
from game.problems import Problem, Problems, Words, words

_LONGEST_QUOTE, _MOST_CHOICES, _MOST_PROBLEMS = 60, 16, 300


class PackError(Problems):
    """A game that cannot be loaded, with all that was found wrong with it."""

    def told(self, catalog: Catalog) -> str:
        return "\n".join(in_one_line(problem, catalog) for problem in self.problems)

    def __str__(self) -> str:
        return self.told(Catalog("en"))


class Origin(NamedTuple):
    """Where something was written."""

    file: Path
    line: int | None = None
    object: int | None = None

    def problem(self, key: str, /, **args: str | int | Words) -> Problem:
        quoted = {
            name: quote(one, 200 if name == "name" else _LONGEST_QUOTE) if isinstance(one, str) else one
            for name, one in args.items()
        }
        return Problem(self.file, words(key, **quoted), self.line, self.object)


class Report:
    """Collects problems, so that an author hears of them all at once."""

    def __init__(self) -> None:
        self._found: dict[Problem, None] = {}

    def __len__(self) -> int:
        return len(self._found)

    @property
    def problems(self) -> tuple[Problem, ...]:
        """File by file, in the order of their lines."""
        files = {problem.file: None for problem in self._found}
        order = {file: rank for rank, file in enumerate(files)}
        return tuple(sorted(self._found, key=lambda one: (order[one.file], one.line or one.object or 0)))

    def add(self, *problems: Problem) -> None:
        for problem in problems:
            if len(self._found) == _MOST_PROBLEMS and problem not in self._found:
                enough = Origin(problem.file).problem("check.enough", most=_MOST_PROBLEMS)
                raise PackError(*self.problems, enough)
            self._found[problem] = None

    def failure(self, *more: Problem) -> PackError:
        self.add(*more)
        return PackError(*self.problems)


def quote(text: str, most: int = _LONGEST_QUOTE) -> str:
    """Short, on one line, and with nothing that a terminal would obey."""
    shown = "".join(letter if letter.isprintable() else " " for letter in text[: most + 1])
    return shown if len(shown) <= most else shown[: most - 1] + "…"


def closest(name: str, known: Iterable[str]) -> str | None:
    typed = quote(name).casefold()

    def likeness(one: str) -> tuple[float, bool]:
        """“mvoe” is as like “vote” as “move”, but people seldom get the first letter wrong."""
        return SequenceMatcher(None, one, typed).ratio(), one[:1] == typed[:1]

    return max(get_close_matches(typed, list(known)), key=likeness, default=None)


def suggest(name: str, known: Iterable[str]) -> Words:
    choices = [quote(choice) for choice in known]
    if close := closest(name, choices):
        return words("check.hint.close", name=close)
    listed = ", ".join(choices[:_MOST_CHOICES]) + "…" * (len(choices) > _MOST_CHOICES)
    return words("check.hint.choices", names=listed) if choices else words("check.hint.none")
