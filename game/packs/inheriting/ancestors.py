"""A game that a pack extends, as it was when its words were written."""

from collections.abc import Mapping
from typing import NamedTuple

from game.packs.pack import Look, Pack
from game.packs.tree import Place
from game.rules.race.steps import Effect


class Meaning(NamedTuple):
    """All that a square's words may rest on."""

    effects: tuple[Effect, ...]
    deck: str
    """That of its first effect that has one."""
    deck_look: Look | None
    deck_title: Mapping[str, str]
    endings: Mapping[str, str]


class Ancestor(NamedTuple):
    pack: Pack
    meanings: Mapping[Place, Meaning]
    """By where each square was described."""
