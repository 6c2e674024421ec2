"""The languages, which are the files in config/languages, and the strings in those files."""

import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, Any, Literal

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
        # Bare events keep `on`, `no` and `12:30` as the text they are, in a fraction of `yaml.load`'s time.
        events = yaml.parse(source, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        has_keys = any(isinstance(event, yaml.MappingStartEvent) for event in events)
        return dict(_flatten(events, topic and f"{topic}.")) if has_keys else {}


def _flatten(events: Iterator[Any], prefix: str) -> Iterator[tuple[str, str]]:
    """Reads up to the end of the mapping that has just begun."""
    while not isinstance(name := next(events), yaml.MappingEndEvent):
        if isinstance(content := next(events), yaml.MappingStartEvent):
            yield from _flatten(events, f"{prefix}{name.value}.")
        else:
            yield prefix + name.value, content.value
