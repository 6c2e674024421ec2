"""YAML as people type it. Every value stays text, so `+2`, `07`, `No` and `12:30` survive.

It is built from the parser's events, which no tag can turn into code, and which let a limit stop it early.
"""

import json
import re
from typing import Any

import yaml

from game.packs import limits
from game.packs.errors import Origin, PackError, Report
from game.packs.tree import Items, Keys, copied

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_MERGE = "<<"
# What YAML takes for a comment, and nobody means as one.
_BARE_COLOR = re.compile(r"(\bcolor|\broad)(: +)(#[0-9a-fA-F]{6})\b(?=[ \t]*(?:[,}#]|$))", re.MULTILINE)
# How JSON spells an emoji, which libyaml refuses.
_TWO_HALVES = re.compile(r"\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}")
_NUMBER_SIGN = re.compile(r" +#\d")


def parse(text: str, start: Origin, report: Report) -> Any:
    """`start` is where the text begins. Raises `PackError` if there is nothing to go on with."""
    if "#" in text:
        text = _BARE_COLOR.sub(r'\1\2"\3"', text)
    if text.lstrip().startswith(("[", "{")):
        text = _TWO_HALVES.sub(lambda found: json.loads(f'"{found[0]}"'), text)
    try:
        return _Parser(text, start, report).document()
    except yaml.MarkedYAMLError as error:
        mark = error.context_mark if "quoted" in (error.context or "") else error.problem_mark
        line = mark.line if mark else 0
        tabbed = "\t" in "".join(text.split("\n", line + 1)[line : line + 1])
        origin = Origin(start.file, (start.line or 1) + line)
        if "nesting" in (error.problem or ""):  # libyaml looks ahead, and can get there before we do.
            raise report.failure(origin.problem("check.deep", most=limits.DEPTH)) from None
        key = "check.tab" if tabbed else "check.yaml"
        raise report.failure(origin.problem(key, cause=error.problem or "")) from None
    except (yaml.YAMLError, UnicodeError):
        raise report.failure(start.problem("check.encoding")) from None


class _Parser:
    def __init__(self, text: str, start: Origin, report: Report) -> None:
        self._text, self._start, self._report = text, start, report
        self._latest = start
        self._next = _LOADER(text).get_event
        self._anchors: dict[str, tuple[Any, int, int, int]] = {}
        """Each with its values, its letters and its depth."""
        self._values = self._letters = self._deepest = 0

    def document(self) -> Any:
        documents = []
        while not isinstance(event := self._next(), yaml.StreamEndEvent):
            if isinstance(event, yaml.NodeEvent) and (value := self._value(event, 0)) != "":
                documents.append(value)
                if documents[1:]:
                    raise self._refusal(event, "check.documents")
        return documents[0] if documents else None

    def _origin(self, event: Any) -> Origin:
        if (line := (self._start.line or 1) + event.start_mark.line) != self._latest.line:
            self._latest = Origin(self._start.file, line)
        return self._latest

    def _refusal(self, event: Any, key: str, **args: str | int) -> PackError:
        return self._report.failure(self._origin(event).problem(key, **args))

    def _spend(self, event: Any, values: int, letters: int, depth: int) -> None:
        self._values += values
        self._letters += letters
        if depth > self._deepest:
            self._deepest = depth
        if self._values > limits.VALUES or self._letters > limits.FILE_BYTES:
            raise self._refusal(event, "check.many_values", most=limits.VALUES)
        if depth > limits.DEPTH:
            raise self._refusal(event, "check.deep", most=limits.DEPTH)

    def _value(self, event: Any, depth: int) -> Any:
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise self._refusal(event, "check.alias", name=event.anchor or "")
            value, values, letters, height = self._anchors[event.anchor]
            self._spend(event, values, letters, depth + height)
            return copied(value)
        if event.anchor is None:
            return self._written(event, depth)
        values, letters, outer, self._deepest = self._values, self._letters, self._deepest, depth
        value = self._written(event, depth)
        self._anchors[event.anchor] = (
            value,
            self._values - values,
            self._letters - letters,
            self._deepest - depth,
        )
        self._deepest = max(outer, self._deepest)
        return value

    def _written(self, event: Any, depth: int) -> Any:
        if isinstance(event, yaml.ScalarEvent):
            self._spend(event, 1, len(event.value), depth)
            if not event.style and _NUMBER_SIGN.match(self._text, event.end_mark.index):  # type: ignore[union-attr]
                self._note_lost_words(event)
            return event.value
        self._spend(event, 1, 0, depth)
        if isinstance(event, yaml.MappingStartEvent):
            return self._mapping(depth + 1)
        items = Items()
        while not isinstance(event := self._next(), yaml.SequenceEndEvent):
            items.put(self._value(event, depth + 1), self._origin(event))
        return items

    def _note_lost_words(self, event: Any) -> None:
        if " " in event.value:
            self._report.add(self._origin(event).problem("check.number_sign"))

    def _mapping(self, depth: int) -> Keys:
        keys, merged = Keys(), []
        while not isinstance(event := self._next(), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self._refusal(event, "check.brace")
            name, origin, value = event.value.strip(), self._origin(event), self._value(self._next(), depth)
            if name == _MERGE:
                merged += value if isinstance(value, list) else [value]
            elif name in keys:
                self._report.add(origin.problem("check.twice", name=name, line=keys.origins[name].line or 0))
            else:
                keys.put(name, value, origin)
        for other in merged:
            if not isinstance(other, Keys):
                raise self._refusal(event, "check.alias", name=_MERGE)
            for name in [name for name in other if name not in keys]:
                keys.put(name, other[name], other.origins[name])
        return keys
