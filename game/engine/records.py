"""Frozen values that survive a trip through JSON."""

from typing import Any, dataclass_transform

from msgspec import Struct
from msgspec.structs import astuple, replace

__all__ = ["Record", "fields_of", "from_json", "replace", "to_json"]

_KINDS: dict[str, type["Record"]] = {}


# Not a dataclass: making and copying records is most of what the rules do, and a struct does both in C.
# Frozen values cannot form a cycle, so the garbage collector need not follow them.
@dataclass_transform(frozen_default=True)
class Record(Struct, frozen=True, gc=False):
    """A subclass's fields hold scalars, tuples and other records. `replace` gives a changed copy."""

    def __init_subclass__(cls) -> None:
        # JSON knows a record by its class name alone, so that modules are free to move.
        if _KINDS.setdefault(cls.__name__, cls) is not cls:
            raise TypeError(f"two records are called {cls.__name__}")


def fields_of(record: Record) -> dict[str, Any]:
    return dict(zip(record.__struct_fields__, astuple(record), strict=True))


def to_json(value: object) -> Any:
    """The value as lists, dicts and scalars, ready for `json.dumps`."""
    if isinstance(value, Record):
        return {"is": type(value).__name__} | {name: to_json(one) for name, one in fields_of(value).items()}
    if isinstance(value, tuple):
        return [to_json(item) for item in value]
    return value


def from_json(data: Any) -> Any:
    """The inverse of `to_json`."""
    if isinstance(data, dict):
        content = {name: from_json(item) for name, item in data.items() if name != "is"}
        return _KINDS[data["is"]](**content)
    if isinstance(data, list):
        return tuple(from_json(item) for item in data)
    return data
