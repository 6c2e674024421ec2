"""Frozen values that survive a trip through JSON."""

from dataclasses import dataclass, fields
from typing import Any, ClassVar, dataclass_transform

_KINDS: dict[str, type["Record"]] = {}


@dataclass_transform(frozen_default=True)
class Record:
    """A subclass is a frozen dataclass whose fields hold scalars, tuples and other records."""

    __dataclass_fields__: ClassVar[dict[str, Any]]

    def __init_subclass__(cls) -> None:
        # JSON knows a record by its class name alone, so that modules are free to move.
        if _KINDS.setdefault(cls.__name__, cls) is not cls:
            raise TypeError(f"two records are called {cls.__name__}")
        dataclass(frozen=True)(cls)


def to_json(value: object) -> Any:
    """The value as lists, dicts and scalars, ready for `json.dumps`."""
    if isinstance(value, Record):
        content = {field.name: to_json(getattr(value, field.name)) for field in fields(value)}
        return {"is": type(value).__name__, **content}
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
