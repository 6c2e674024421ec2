"""Reads a YAML file as people write it, and reports mistakes by file and line."""

from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from game.packs.errors import PackError
from game.text_files import decode

FORMAT = 1
MAX_VALUES = 200_000

Place = tuple[str | int, ...]
ModelT = TypeVar("ModelT", bound=BaseModel)


def suggest(name: str, known: Iterable[str]) -> str:
    choices = list(known)
    close = get_close_matches(name, choices, n=1)
    return f"Did you mean “{close[0]}”?" if close else f"Choose from: {', '.join(choices) or 'none yet'}."


class UnknownKey(ValueError):
    def __init__(self, key: str, known: Iterable[str]) -> None:
        super().__init__(f"unknown key “{key}”. {suggest(key, known)}")
        self.key = key


class Source:
    """Every scalar stays text until the schema says otherwise, so `+2`, `No` and `12:30` survive."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lines: dict[Place, int] = {}
        try:
            # Text pasted from a web page brings no-break spaces, which YAML does not take for spaces.
            content = decode(path.read_bytes()).replace("\u00a0", " ")
            node = yaml.compose(content, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
            self._data = self._plain(node, ()) if node else None
        except OSError as error:
            raise PackError(f"{path}: cannot be read: {error.strerror}") from error
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            tabbed = "\t" in "".join(content.splitlines()[line - 1 : line])
            cause = "it is indented with a tab, and needs spaces" if tabbed else error.problem
            raise PackError(f"{path}, line {line}: this is not valid YAML: {cause}") from error
        except (yaml.YAMLError, UnicodeError, RecursionError) as error:
            raise PackError(f"{path}: this is not a YAML text file") from error

    def error(self, place: Place, message: str) -> PackError:
        known = next((place[:n] for n in range(len(place), 0, -1) if place[:n] in self._lines), ())
        return PackError(f"{self.path}, line {self._lines.get(known, 1)}: {message}")

    def peek(self, key: str) -> object:
        """A top-level value as it was written, before anything has been checked."""
        return self._data.get(key) if isinstance(self._data, dict) else None

    def validate(self, model: type[ModelT]) -> ModelT:
        if not isinstance(self._data, dict):
            raise self.error((), f"expected keys and values, starting with “format: {FORMAT}”")
        version = str(self._data.get("format", ""))
        if version.isdecimal() and int(version) > FORMAT:
            raise self.error(
                ("format",), f"format {version} needs a newer Tabellone; this one reads {FORMAT}"
            )
        try:
            return model.model_validate(self._data)
        except ValidationError as failure:
            problems = []
            for problem in failure.errors():
                field = next((part for part in reversed(problem["loc"]) if isinstance(part, str)), "")
                message = problem["msg"].removeprefix("Value error, ")
                text = message if problem["type"] == "value_error" else f"“{field}”: {message}"
                cause = problem.get("ctx", {}).get("error")
                place = (*problem["loc"], cause.key) if isinstance(cause, UnknownKey) else problem["loc"]
                problems.append(str(self.error(place, text)))
            raise PackError("\n".join(problems)) from failure

    def _plain(self, node: yaml.Node, place: Place) -> Any:
        self._lines[place] = node.start_mark.line + 1
        if len(self._lines) > MAX_VALUES:
            raise self.error(place, f"the file holds more than {MAX_VALUES:,} values")
        if isinstance(node, yaml.SequenceNode):
            return [self._plain(item, (*place, n)) for n, item in enumerate(node.value)]
        if not isinstance(node, yaml.MappingNode):
            return node.value
        mapping: dict[str, Any] = {}
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise self.error(place, "a text that starts with { or [ needs quotation marks around it")
            name = key.value.strip()
            if name in mapping:
                raise PackError(f"{self.path}, line {key.start_mark.line + 1}: “{name}” appears twice")
            mapping[name] = self._plain(value, (*place, name))
        return mapping
