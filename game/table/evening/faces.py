"""How somebody is pictured between games."""

from typing import NamedTuple


class Face(NamedTuple):
    id: int
    piece: str
    label: str
