"""A game that a pack extends, as it was when its words were written."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from game.packs.pack import Pack
from game.packs.tree import Place


class Ancestor(NamedTuple):
    pack: Pack
    meanings: Mapping[Place, Any]
    """What its family's builder has noted of the things that were described there."""
