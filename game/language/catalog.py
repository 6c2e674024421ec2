"""Looks up and fills in the strings of one language."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, Protocol

import yaml

from game.data import CONFIG

LANGUAGES = ("en", "it", "da")
TOPICS = ("map", "check", "page", "saving")
"""Keys that start with these have a folder of their own, which is read only when one of them is needed."""
PLACEHOLDER = re.compile(r"\{(\w+)\}")

Strings = Mapping[str, Mapping[str, str]]
"""For each key, its string in each language that has one."""


class Phrase(Protocol):
    @property
    def key(self) -> str: ...

    @property
    def args(self) -> tuple[tuple[str, "str | int | Phrase"], ...]: ...


@cache
def console_strings(code: str, topic: str = "") -> dict[str, str]:
    source = (CONFIG / "languages" / topic / f"{code}.yaml").read_text(encoding="utf-8")
    # The base loader keeps `on`, `no` and `12:30` as the text they are.
    tree = yaml.load(source, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return dict(_flatten(tree, topic and f"{topic}."))


def _flatten(tree: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for name, value in tree.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value


class Catalog:
    def __init__(
        self,
        code: str,
        pack: Strings | None = None,
        name_marks: tuple[str, str] = ("", ""),
        solo: bool = False,
    ) -> None:
        """`name_marks` go around each string argument, so that a screen can pick out people's names.

        With `solo`, players are not couples, and a string under `solo.` is preferred where there is one.
        """
        self.code = code
        self._console = console_strings(code)
        self._pack = pack or {}
        self._name_marks = name_marks
        self._solo = solo

    def say(self, phrase: str | Phrase, /, **args: str | int | Phrase) -> str:
        key = phrase if isinstance(phrase, str) else phrase.key
        values = args if isinstance(phrase, str) else dict(phrase.args)
        # One pass, and never str.format: braces in a name or on a card are only braces.
        return PLACEHOLDER.sub(
            lambda found: self._show(values[found[1]]) if found[1] in values else found[0],
            self._template(key, values.get("count")),
        )

    def _template(self, key: str, count: object) -> str:
        if versions := self._pack.get(key):
            return versions.get(self.code) or versions.get("en") or next(iter(versions.values()))
        if (topic := key.partition(".")[0]) in TOPICS:
            return console_strings(self.code, topic)[key]
        counted = f"{key}.{'one' if count == 1 else 'other'}"
        for name in (f"solo.{key}", f"solo.{counted}", key) if self._solo else (key,):
            if name in self._console:
                return self._console[name]
        return self._console[counted]

    def _show(self, value: str | int | Phrase) -> str:
        if isinstance(value, str):
            return value.join(self._name_marks)
        return str(value) if isinstance(value, int) else self.say(value)
