"""What a file says, as mappings, lists and text that remember where each part was written."""

from collections.abc import Iterator
from typing import Any

from game.packs.errors import Origin

Place = tuple[str | int, ...]


class Keys(dict[str, Any]):
    def __init__(self) -> None:
        super().__init__()
        self.origins: dict[str, Origin] = {}
        """It keeps the keys that have been dropped for being wrong."""

    def put(self, key: str, value: Any, origin: Origin) -> None:
        self[key], self.origins[key] = value, origin


class Items(list[Any]):
    def __init__(self) -> None:
        super().__init__()
        self.origins: list[Origin] = []

    def put(self, value: Any, origin: Origin) -> None:
        self.append(value)
        self.origins.append(origin)


def copied(value: Any) -> Any:
    if isinstance(value, Keys):
        keys = Keys()
        for key, one in value.items():
            keys.put(key, copied(one), value.origins[key])
        return keys
    if isinstance(value, Items):
        items = Items()
        for one, origin in zip(value, value.origins, strict=True):
            items.put(copied(one), origin)
        return items
    return value


def along(tree: Any, place: Place) -> Iterator[tuple[Any, Any]]:
    """Each container on the way, with its key. A part that a shorthand leaves unwritten is passed over."""
    for part in place:
        written = str(part) if isinstance(tree, Keys) else part
        if (isinstance(tree, Keys) and written in tree) or (
            isinstance(tree, Items) and isinstance(part, int) and part < len(tree)
        ):
            yield tree, written
            tree = tree[written]  # type: ignore[index]
