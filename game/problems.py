"""A mistake in somebody's files: where it is, and its words, which are not yet in any language."""

from pathlib import Path

from msgspec import Struct


class Words(Struct, frozen=True):
    """A key of the language files, with the values for its placeholders."""

    key: str
    args: tuple[tuple[str, "str | int | Words"], ...] = ()


def words(key: str, /, **args: str | int | Words) -> Words:
    return Words(key, tuple(args.items()))


class Problem(Struct, frozen=True):
    file: Path
    words: Words
    """Under its key, `what` names the cause and `mend` gives the remedy."""
    line: int | None = None
    object: int | None = None
    """The id of an object in Tiled."""


class Problems(Exception):
    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems
