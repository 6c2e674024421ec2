"""Looks up and fills in the strings of one language."""

import re
from collections.abc import Iterator, Mapping
from typing import Protocol

from game.language import grammar
from game.language.files import TOPICS, console_strings
from game.language.tags import best_of

PLACEHOLDER = re.compile(r"\{(\w+)\}")
# The blocks of the scripts that are written from the right, and the signs that force a direction.
_TURNS = "[\u0590-\u08ff\u202a-\u202e\ufb1d-\ufdff\ufe70-\ufefc\U0001e800-\U0001eeff]"
_ISOLATES = ("\u2068", "\u2069")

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
        pack_language: str = "",
    ) -> None:
        """`name_marks` go around each string argument, so that a screen can pick out people's names.

        With `solo`, players are not couples, and a string under `solo.` is preferred where there is one.
        A pack's strings are in `pack_language` wherever they can be.
        """
        self.code = code
        self._pack = pack or {}
        self._name_marks = name_marks
        self._solo = solo
        self._wishes = (pack_language, code)

    def say(self, phrase: str | Phrase, /, **args: str | int | Phrase) -> str:
        key = phrase if isinstance(phrase, str) else phrase.key
        values = args if isinstance(phrase, str) else dict(phrase.args)
        if key.startswith("typed."):
            return key.removeprefix("typed.")
        if key.startswith("list."):
            return self._list(key, [self._show(item) for item in values.values()])
        template = self._template(key, values.get("count"))
        # One pass, and never str.format: braces in a name or on a card are only braces.
        return PLACEHOLDER.sub(
            lambda found: self._show(values[found[1]], template) if found[1] in values else found[0], template
        )

    def foreign_language_of(self, phrase: Phrase) -> str | None:
        """That of a pack's string, if it is known not to be this catalog's own."""
        versions = self._pack.get(phrase.key)
        tag = best_of(versions, *self._wishes) if versions else self.code
        # A text that names no language is kept as English.
        known = self._wishes[0] if tag == "en" else tag
        return known if known not in ("", self.code) else None

    def _list(self, key: str, items: list[str]) -> str:
        """`list.and` is CLDR's. Any other key holds what stands between two items, or before the last."""
        if key == "list.and":
            return grammar.listed(self.code, items)
        if key in ("list.couple", "list.also") and items[2:]:
            items = [self._list("list.comma", items[:-1]), items[-1]]
        return self._template(key, None).join(items)

    def _template(self, key: str, count: object) -> str:
        if versions := self._pack.get(key):
            return versions[best_of(versions, *self._wishes)]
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

    def _show(self, value: str | int | Phrase, within: str = "") -> str:
        """Where directions mix, a name or a card is isolated, so that each keeps its own order."""
        if isinstance(value, int):
            return str(value)
        if isinstance(value, str) and any(self._name_marks):
            return value.join(self._name_marks)
        shown = value if isinstance(value, str) else self.say(value)
        return shown.join(_ISOLATES) if re.search(_TURNS, shown + within) else shown
