"""A game in progress as JSON, and back. docs/saves.md describes the format."""

import hashlib
import pkgutil
from collections.abc import Callable, Mapping
from functools import cache
from importlib import import_module
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from game import rules
from game.engine.protocol import Action, State
from game.engine.records import Record, from_json, replace, to_json
from game.storage.migrations import upgraded_save
from game.storage.notes import Notes

FORMAT = 2


class SavedGame(NamedTuple):
    options: dict[str, str]
    state: State
    """The authority. The actions are a record: a rule mended since might replay them differently."""
    actions: tuple[Action, ...]
    earlier: tuple[State, ...]
    """For undo, oldest first."""
    notes: Notes


class Heading(msgspec.Struct, frozen=True):
    """What a list of saves needs, without loading their games."""

    game: str
    title: Mapping[str, str]
    content: str
    saved_at: float
    players: list[tuple[str, str]]
    """Each one's piece and label."""


class Damaged(Exception):
    pass


class Newer(Exception):
    pass


class _Envelope(msgspec.Struct):
    format: int
    sha256: str = ""
    save: msgspec.Raw = msgspec.Raw(b"null")


class _Body(msgspec.Struct):
    heading: Heading
    options: dict[str, str]
    state: Any
    earlier: list[Any]
    actions: list[Any]
    notes: Any


class Encoder:
    """Turns a game into a save's bytes. It caches its work, since one save differs little from the last."""

    def __init__(self) -> None:
        self._plain: dict[int, tuple[State, Any]] = {}
        self._written: dict[tuple[int, ...], tuple[object, msgspec.Raw]] = {}
        """By the identity of what each is made from. That is kept too, so that no other gets its identity."""

    def encode(self, heading: Heading, saved: SavedGame) -> bytes:
        states, before = (*saved.earlier, saved.state), self._written
        self._plain = {id(one): self._plain.get(id(one)) or (one, to_json(one)) for one in states}
        self._written = {}

        def written(make: Callable[..., Any], *records: Record) -> msgspec.Raw:
            key = tuple(map(id, records))
            self._written[key] = before.get(key) or (
                records,
                msgspec.Raw(msgspec.json.encode(make(*records))),
            )
            return self._written[key][1]

        def changes(older: State, newer: State) -> Any:
            return _changes(self._plain[id(newer)][1], self._plain[id(older)][1])

        earlier = [written(changes, *pair) for pair in pairwise(states)]
        actions = [written(to_json, action) for action in saved.actions]
        state = self._plain[id(saved.state)][1]
        # There are hundreds of tallies and guesses. They have no tags, so msgspec can write them as they are.
        bulk = {name: getattr(saved.notes, name) for name in ("tallies", "tallies_before", "guessed")}
        notes = to_json(replace(saved.notes, **dict.fromkeys(bulk, ()))) | bulk
        body = _Body(heading, saved.options, state, earlier, actions, notes)
        raw = msgspec.json.encode(body)
        return msgspec.json.encode(_Envelope(FORMAT, hashlib.sha256(raw).hexdigest(), msgspec.Raw(raw)))


def heading_of(content: bytes) -> Heading:
    return _body(content).heading


def decode(content: bytes, folder: Path | None = None) -> SavedGame:
    """`folder` is the data folder, from which an older format may need something."""
    body = _body(content)
    _learn_tags()
    try:
        states = [body.state]
        for changes in reversed(body.earlier):
            states.insert(0, _changed(states[0], changes))
        written_as = msgspec.json.decode(content, type=_Envelope).format
        save = upgraded_save(
            {"states": states, "actions": body.actions, "notes": body.notes}, written_as, folder
        )
        *earlier, state = from_json(save["states"], tuple[State, ...])
        actions, notes = from_json(save["actions"], tuple[Action, ...]), from_json(save["notes"], Notes)
        return SavedGame(body.options, state, actions, tuple(earlier), notes)
    except (LookupError, TypeError, ValueError, StopIteration) as error:
        raise Damaged from error


@cache
def _learn_tags() -> None:
    """A tag is known once its module has been imported, which the reader of a save need not have done."""
    for module in pkgutil.walk_packages(rules.__path__, f"{rules.__name__}."):
        import_module(module.name)


def _body(content: bytes) -> _Body:
    try:
        envelope = msgspec.json.decode(content, type=_Envelope)
        if envelope.format > FORMAT:
            raise Newer
        # A changed digit would otherwise be a perfectly good save of the wrong game.
        if hashlib.sha256(envelope.save).hexdigest() != envelope.sha256 or envelope.format < 1:
            raise Damaged
        return msgspec.json.decode(envelope.save, type=_Body)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Damaged from error


def _alike(one: Any, other: Any) -> bool:
    return (
        isinstance(one, dict) and isinstance(other, dict) and one.get("is") == other.get("is", one.get("is"))
    )


def _changes(base: Any, wanted: Any) -> Any:
    """Of a record, only the fields that differ from the base's."""
    if not _alike(base, wanted):
        return wanted
    return {name: _changes(base[name], value) for name, value in wanted.items() if value != base[name]}


def _changed(base: Any, changes: Any) -> Any:
    if not _alike(base, changes):
        return changes
    return base | {name: _changed(base[name], value) for name, value in changes.items()}
