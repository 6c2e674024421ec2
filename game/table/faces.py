"""How somebody is pictured, with a seat or without."""

from typing import NamedTuple


class Face(NamedTuple):
    id: int
    piece: str
    label: str
