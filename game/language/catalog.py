"""Looks up and fills in the strings of one language."""

import re
from collections.abc import Iterator, Mapping
from typing import Protocol

from game.language import grammar
from game.language.files import TOPICS, console_strings

PLACEHOLDER = re.compile(r"\{(\w+)\}")

Strings = Mapping[str, Mapping[str, str]]
"""For each key, its string in each language that has one."""


class Phrase(Protocol):
    @property
    def key(self) -> str: ...

    @property
    def args(self) -> tuple[tuple[str, "str | int | Phrase"], ...]: ...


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
        self._pack = pack or {}
        self._name_marks = name_marks
        self._solo = solo

    def say(self, phrase: str | Phrase, /, **args: str | int | Phrase) -> str:
        key = phrase if isinstance(phrase, str) else phrase.key
        values = args if isinstance(phrase, str) else dict(phrase.args)
        if key.startswith("typed."):
            return key.removeprefix("typed.")
        if key.startswith("list."):
            return self._list(key, [self._show(item) for item in values.values()])
        # One pass, and never str.format: braces in a name or on a card are only braces.
        return PLACEHOLDER.sub(
            lambda found: self._show(values[found[1]]) if found[1] in values else found[0],
            self._template(key, values.get("count")),
        )

    def _list(self, key: str, items: list[str]) -> str:
        """`list.and` is CLDR's. Any other key holds what stands between two items, or before the last."""
        if key == "list.and":
            return grammar.listed(self.code, items)
        if key in ("list.couple", "list.also") and items[2:]:
            items = [self._list("list.comma", items[:-1]), items[-1]]
        return self._template(key, None).join(items)

    def _template(self, key: str, count: object) -> str:
        if versions := self._pack.get(key):
            return versions.get(self.code) or versions.get("en") or next(iter(versions.values()))
        section = key.partition(".")[0]
        for code in (self.code, "en"):
            strings = console_strings(code, section if section in TOPICS else "")
            for name in self._names_for(key, code, count):
                if name in strings:
                    return strings[name]
            if key == "language.name":  # It must not fall back to “English”.
                return grammar.own_name(code)
        raise KeyError(key)

    def _names_for(self, key: str, code: str, count: object) -> Iterator[str]:
        """Where a file may have the string, best first."""
        for name in (f"solo.{key}", key) if self._solo else (key,):
            yield name
            if isinstance(count, int):
                yield f"{name}.{grammar.plural_form(code, count)}"
            if count is not None:
                yield f"{name}.other"

    def _show(self, value: str | int | Phrase) -> str:
        if isinstance(value, str):
            return value.join(self._name_marks)
        return str(value) if isinstance(value, int) else self.say(value)
