"""What may be written in a list of effects. The models are made from the effects' own classes.

- With no field, an effect is a bare word: `throw_again`.
- With one, that follows its keyword: `move: 2`. If the field has a default, the bare word will do too.
- With several, they are keys under its keyword, and a plain text in their place stands for the first.
"""

import inspect
import pkgutil
import re
from collections import Counter
from importlib import import_module
from typing import TYPE_CHECKING, Annotated, Any, Self, get_args

from msgspec.structs import FieldInfo, fields
from pydantic import AfterValidator, BeforeValidator, Field, WithJsonSchema, create_model, model_validator

from game.engine import text
from game.engine.records import Meta, kinds_of, tag_of
from game.packs import limits
from game.packs.errors import suggest
from game.packs.schema.base import ANY_CASE, ONE_OR_MORE, SCALAR, Id, Mistake, Spec, Text
from game.rules.race import effects
from game.rules.race.step import NOT_ZERO, Amounts, DeckName, Effect, SquareNumber


def _find_effects() -> dict[str, type[Effect]]:
    for module in pkgutil.iter_modules(effects.__path__, f"{effects.__name__}."):
        import_module(module.name)
    return {tag_of(kind): kind for kind in sorted(kinds_of(Effect), key=tag_of) if tag_of(kind)}


EFFECTS = _find_effects()
"""By keyword, in the order in which messages list them."""
BARE: dict[str, Any] = {"perform": True}
"""The effects that are whole as a single word, each with the value that it then has."""


def _start_is_zero(value: Any) -> Any:
    return 0 if isinstance(value, str) and value.strip().lower() == "start" else value


Square = Annotated[
    int,
    Field(ge=0, le=limits.SQUARES),
    BeforeValidator(_start_is_zero),
    WithJsonSchema({"anyOf": [{"type": "integer", "minimum": 0}, {"const": "start"}]}),
]


def _one_of_each(value: Any) -> Any:
    names = [value] if isinstance(value, str) else value
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        return value
    if counted := next(filter(None, map(_COUNT_AND_NAME.fullmatch, names)), None):
        raise Mistake("check.amount", count=counted[1], counter=counted[2])
    return dict(Counter(names))


_COUNT_AND_NAME = re.compile(r"\s*\+?(\d{1,9})\s+(\S.{0,40})")
_AMOUNT = {"type": "integer", "minimum": 1, "maximum": limits.COUNTER_TOP}
_Amounts = Annotated[
    dict[Id, Annotated[int, Field(ge=1, le=limits.COUNTER_TOP)]],
    Field(min_length=1, max_length=limits.COUNTERS),
    AfterValidator(lambda amounts: tuple(amounts.items())),
    BeforeValidator(_one_of_each),
    WithJsonSchema(
        {
            "anyOf": [
                {"type": "object", "additionalProperties": _AMOUNT},
                SCALAR,
                {"type": "array", "items": SCALAR},
            ]
        }
    ),
]


def _not_zero(value: int) -> int:
    if not value:
        raise Mistake("check.zero")
    return value


def _yes_or_no(value: Any) -> Any:
    """`vote: yes` is a switch, as `throw_again: yes` is, and not the question “yes”."""
    word = value.strip().lower() if isinstance(value, str) else ""
    return {} if word in ("yes", "true", "on") else None if word in ("no", "false", "off") else value


def _as_written(hint: Any) -> tuple[Any, dict[str, Any]]:
    """The type that YAML has for a field of this type, and the rest of what pydantic is told about it."""
    kind, *marks = get_args(hint) if hasattr(hint, "__metadata__") else (hint,)
    meta = next((mark for mark in marks if isinstance(mark, Meta)), Meta())
    details = {"ge": meta.ge, "le": meta.le, "description": meta.description}
    choices = [one for one in get_args(kind) if one is not type(None)]
    is_optional = type(None) in get_args(kind)
    plain = choices[0] if is_optional else kind
    written: Any
    if hint in (DeckName, SquareNumber):
        written = Id if hint == DeckName else Square
    elif plain == tuple[Effect, ...]:
        written = "Effects"
    elif plain == Amounts:
        written = _Amounts
    elif plain is text.Text:
        written = Text
    elif NOT_ZERO in marks:
        written = Annotated[
            plain, Field(ge=details.pop("ge"), le=details.pop("le")), AfterValidator(_not_zero)
        ]
    else:
        written = Annotated[plain, ANY_CASE] if get_args(plain) else plain
    return written | None if is_optional else written, details


def _key(one: FieldInfo) -> tuple[Any, Any]:
    written, details = _as_written(one.type)
    default = ... if one.required else [] if one.default == () else one.default
    return written, Field(default, **details)


def _keyword(keyword: str, kind: type[Effect]) -> tuple[Any, Any]:
    own, details = fields(kind), dict[str, Any]()
    written: Any = bool
    if len(own) == 1:
        written, details = _as_written(own[0].type)
    elif own:
        keys: dict[str, Any] = {one.encode_name: _key(one) for one in own}
        written = create_model(f"{keyword.title()}Spec", __base__=Spec, __module__=__name__, **keys)
        written.short_for = own[0].encode_name
    written = written | None
    if not any(one.required for one in own):
        BARE[keyword] = own[0].default if len(own) == 1 else {} if own else True
        if len(own) > 1:
            written = Annotated[written, BeforeValidator(_yes_or_no)]
    details["description"] = inspect.getdoc(kind)
    return written, Field(None, **details)


class EffectBase(Spec):
    perform: bool | None = None
    """On a card: makes it a task, which is done, exchanged or passed."""

    @classmethod
    def spelled_out(cls, short: str) -> Any:
        name = "_".join(short.lower().replace("-", " ").split())
        if name in BARE:
            return {name: BARE[name]}
        if (first := name.split("_")[0].split(":")[0]) in cls.model_fields:
            raise Mistake("check.effect_value", name=first)
        raise Mistake("check.effect", hint=suggest(name, cls.model_fields))

    @model_validator(mode="after")
    def _exactly_one(self) -> Self:
        if len(self.model_fields_set) != 1:
            raise Mistake("check.one_effect")
        return self


_KEYWORDS: dict[str, Any] = {keyword: _keyword(keyword, kind) for keyword, kind in EFFECTS.items()}
if TYPE_CHECKING:
    EffectSpec = EffectBase
else:
    EffectSpec = create_model("EffectSpec", __base__=EffectBase, __module__=__name__, **_KEYWORDS)
Effects = Annotated[list[EffectSpec], Field(max_length=limits.EFFECTS), ONE_OR_MORE]
