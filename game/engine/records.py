"""Frozen values that can be written as JSON, and are checked when they are read back."""

from collections.abc import Iterator
from functools import cache
from types import UnionType
from typing import Any, TypeVar, Union, dataclass_transform, get_args, get_origin, get_type_hints

from msgspec import Meta, Struct, convert, field
from msgspec.structs import astuple, replace

__all__ = ["Meta", "Record", "field", "fields_of", "from_json", "kinds_of", "replace", "tag_of", "to_json"]

RecordT = TypeVar("RecordT", bound="Record")


# Not a dataclass: making and copying records is most of what the rules do, and a struct does both in C.
# Frozen values cannot form a cycle, so the garbage collector need not follow them.
@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Record(Struct, frozen=True, gc=False):
    """Its fields hold scalars, tuples and other records. `replace` gives a changed copy.

    Where one of several classes can stand, as with events and actions, each states the name by which
    saves and the API know it: `class Moved(Event, tag="moved")`. A class's own name is never stored.
    """


def tag_of(kind: type[Record]) -> str:
    """Empty for a class that states none."""
    return str(kind.__struct_config__.tag or "")


def kinds_of(base: type[RecordT]) -> Iterator[type[RecordT]]:
    """All of its subclasses that have been imported."""
    for kind in base.__subclasses__():
        yield kind
        yield from kinds_of(kind)


def fields_of(record: Record) -> dict[str, Any]:
    """By their stored names, which are the attributes' unless `field(name=...)` gives another."""
    return dict(zip(record.__struct_encode_fields__, astuple(record), strict=True))


def to_json(value: object) -> Any:
    """The value as lists, dicts and scalars, ready for `json.dumps`."""
    if isinstance(value, Record):
        fields = {name: to_json(one) for name, one in fields_of(value).items()}
        return {"is": tag} | fields if (tag := tag_of(type(value))) else fields
    if isinstance(value, tuple):
        return [to_json(item) for item in value]
    return value


def from_json(data: Any, wanted: Any) -> Any:
    """The inverse of `to_json`. Raises `KeyError`, `TypeError` or `ValueError` unless it is of that type.

    msgspec checks the scalars. It cannot do the rest, since it does not choose among subclasses.
    """
    if isinstance(data, dict | list):
        for choice in get_args(wanted) if get_origin(wanted) in (Union, UnionType) else (wanted,):
            if isinstance(data, list) and get_origin(choice) is tuple:
                items = get_args(choice)
                items = items[:1] * len(data) if items[-1] is ... else items
                return tuple([from_json(*pair) for pair in zip(data, items, strict=True)])
            if isinstance(data, dict) and isinstance(choice, type) and issubclass(choice, Record):
                kind, fields = _layout(choice, data.get("is", ""))
                stored = ((*fields[name], one) for name, one in data.items() if name != "is")
                return kind(**{attribute: from_json(one, hint) for attribute, hint, one in stored})
    return convert(data, wanted)


@cache
def _layout(base: type[Record], tag: str) -> tuple[type[Record], dict[str, tuple[str, Any]]]:
    """The class that has this tag, and by each stored name the attribute and its type."""
    tagged = {tag_of(kind): kind for kind in (base, *kinds_of(base)) if tag_of(kind)}
    kind = tagged[tag] if tagged or tag else base
    hints, names = (
        get_type_hints(kind),
        zip(kind.__struct_encode_fields__, kind.__struct_fields__, strict=True),
    )
    return kind, {stored: (attribute, hints[attribute]) for stored, attribute in names}
