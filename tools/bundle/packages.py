"""Which of the installed packages are the game's. A developer's environment holds many more."""

from collections.abc import Iterable
from functools import cache
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from game import data

_TESTS_HEADING = "# Only for the tests."


def needed() -> set[str]:
    """Those of requirements.txt, and all that they need in turn."""
    lines = (data.ROOT / "requirements.txt").read_text(encoding="utf-8").split(_TESTS_HEADING)[0].splitlines()
    waiting, found = [line for line in lines if line and not line.startswith("#")], set[str]()
    while waiting:
        one = Requirement(waiting.pop())
        name = canonicalize_name(one.name)
        if name not in found and (not one.marker or one.marker.evaluate({"extra": ""})):
            found.add(name)
            waiting += metadata.requires(name) or ()
    return found


def unneeded_modules() -> list[str]:
    """Libraries import these if they happen to be there, as pydantic does mypy and rich."""
    ours = needed()
    return [
        module
        for module, packages in metadata.packages_distributions().items()
        if module.isidentifier() and module not in ("game", "__pycache__")
        if ours.isdisjoint(map(canonicalize_name, packages))
    ]


def owners(files: Iterable[Path]) -> list[metadata.Distribution]:
    """The packages that have installed any of these."""
    found = {owner for file in files if (owner := _installed().get(file))}
    return sorted(found, key=lambda one: one.name.lower())


@cache
def _installed() -> dict[Path, metadata.Distribution]:
    return {Path(file.locate()): one for one in metadata.distributions() for file in one.files or ()}
