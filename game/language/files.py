"""The languages, which are the files in config/languages, and the strings in those files."""

import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, Literal

import yaml

from game.data import CONFIG

_FOLDER = CONFIG / "languages"
TOPICS = (
    "map",
    "check",
    "songs",
    "own_pieces",
    "page",
    "saving",
    "bundle",
    "party",
    "along",
    "everybody",
    "letters",
    "making",
    "contests",
    "scoring",
    "teams",
    "counters",
    "way",
    "scripts",
)
"""Keys that start with these have a folder of their own, which is read only when one of them is needed."""
SHIPPED = ("en", "it", "da")
"""Menus offer these first, and in this order. Any others follow by their codes."""


def _codes() -> tuple[str, ...]:
    found = {file.stem for file in _FOLDER.iterdir() if re.fullmatch(r"[a-z]{2,3}\.yaml", file.name)}
    return (*(code for code in SHIPPED if code in found), *sorted(found.difference(SHIPPED)))


LANGUAGES = _codes()

# For the fields that msgspec and pydantic check. mypy cannot know which files there will be.
if TYPE_CHECKING:
    Language = str
else:
    Language = Literal[LANGUAGES]


@cache
def console_strings(code: str, topic: str = "") -> dict[str, str]:
    """Only what this language says itself, which may be nothing."""
    file = _FOLDER / topic / f"{code}.yaml"
    if not file.is_file():
        return {}
    with file.open("rb") as source:
        # Bare nodes keep `on`, `no` and `12:30` as the text they are, and take half the time of `yaml.load`.
        tree = yaml.compose(source, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return dict(_flatten(tree, topic and f"{topic}.")) if tree else {}


def _flatten(tree: yaml.Node, prefix: str) -> Iterator[tuple[str, str]]:
    for name, node in tree.value:
        if isinstance(node, yaml.MappingNode):
            yield from _flatten(node, f"{prefix}{name.value}.")
        else:
            yield prefix + name.value, node.value
