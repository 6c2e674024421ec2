"""What all the models share: texts, colours, and kindness to what people type."""

import re
import unicodedata
from itertools import pairwise
from typing import Annotated, Any, ClassVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    WithJsonSchema,
    WrapValidator,
    model_validator,
)

from game.language.files import LANGUAGES
from game.language.tags import TAG, by_english_name, language_tag
from game.packs import limits
from game.packs.errors import Report, closest, suggest
from game.packs.tree import Keys
from game.problems import Words

FORMAT = 1
NOTHING = ("", "~", "null")
COLORS = {
    "white": "#fff1d6", "yellow": "#ffc93c", "orange": "#f2600c", "red": "#e0344b", "pink": "#ff7aa8",
    "purple": "#6a2bd9", "blue": "#58c0ff", "teal": "#2fd6c3", "green": "#3fb950", "brown": "#b9702f",
    "grey": "#9fa6b8", "black": "#2b2f4a",
}  # fmt: skip
SCALAR = {"type": ["string", "number", "boolean"]}
"""An editor's YAML takes `42` and `true` for more than text."""
_SAID = ("text", "answer")
"""Here `null` is a word like any other."""
TEXTS = ("text", "question")
"""Where a mapping is short for one of these keys, that may also be in several languages."""
_USUAL = tuple(dict.fromkeys((*LANGUAGES, "es", "de", "fr", "pt-BR", "ar", "hi", "zh-Hant")))
"""To suggest for a code that is none."""
_HEX = re.compile(r"#?([0-9a-f]{6}|[0-9a-f]{3})")
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


class Mistake(ValueError):
    """For a validator to raise, with a key of the language files."""

    def __init__(self, key: str, /, **details: str | int | Words) -> None:
        super().__init__(key)
        self.key, self.details = key, details


def _folded(value: Any) -> Any:
    return value.strip().casefold() if isinstance(value, str) else value


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str | dict) else value


def for_any_number(value: Any) -> Any:
    """One value, where there could be one for each number of players."""
    return dict.fromkeys(range(2, limits.TOKENS + 1), value) if isinstance(value, str) else value


def fold(name: str) -> str:
    """A kind or an id as it is compared."""
    return unicodedata.normalize("NFC", " ".join(name.split())).casefold()


class Tidy(dict[str, str]):
    """A text, by language, that is known to be in order. A large deck has too many to check twice."""


def _versions(value: Any, check: ValidatorFunctionWrapHandler) -> Any:
    if type(value) is Tidy:
        return value
    if isinstance(value, Keys):
        _check_blanks(value)
    return _tidy(check({"en": value} if isinstance(value, str) else value))


def _check_blanks(versions: Keys) -> None:
    """In {en: Yes, no} the comma ends the text, and what follows it is no Norwegian left blank."""
    for before, code in pairwise(versions):
        on_one_line = versions.origins[before].line == versions.origins[code].line
        if versions[code] == "" and on_one_line and code.lower() not in LANGUAGES:
            raise Mistake("check.broken_off", code=code)


def _tag(code: str) -> str:
    if tag := language_tag(code):
        return tag
    named = by_english_name().get(code.lower())
    raise Mistake("check.language", code=code, hint=suggest(named or code, [named] if named else _USUAL))


def _tidy(versions: dict[str, str]) -> dict[str, str]:
    tidy = {}
    for code, words in versions.items():
        if not words and not language_tag(code):
            raise Mistake("check.broken_off", code=code)
        tag = _tag(code)
        if len(words) > limits.LETTERS:
            raise Mistake("check.long_text", bound=limits.LETTERS)
        if plain := " ".join((words if words.isprintable() else _CONTROLS.sub(" ", words)).split()):
            tidy[tag] = unicodedata.normalize("NFC", plain)
    if not tidy:
        raise Mistake("check.empty_text")
    return tidy


def _color(value: str) -> str:
    name = value.lower().replace("gray", "grey")
    if found := _HEX.fullmatch(name):
        return "#" + "".join(digit * (6 // len(found[1])) for digit in found[1])
    if name not in COLORS:
        raise Mistake("check.color", hint=suggest(name, COLORS))
    return COLORS[name]


ANY_CASE = BeforeValidator(_folded)
ONE_OR_MORE = BeforeValidator(_listed)
Name = Annotated[str, Field(max_length=200)]
Id = Annotated[Name, AfterValidator(fold)]
LanguageTag = Annotated[Name, AfterValidator(_tag)]
Text = Annotated[
    dict[str, str],
    WrapValidator(_versions),
    WithJsonSchema(
        {
            "anyOf": [
                SCALAR,
                {
                    "type": "object",
                    "properties": dict.fromkeys(LANGUAGES, SCALAR),
                    "patternProperties": {f"^{TAG}$": SCALAR},
                    "additionalProperties": False,
                },
            ]
        }
    ),
]
Color = Annotated[
    Name,
    AfterValidator(_color),
    WithJsonSchema(
        {"anyOf": [{"enum": list(COLORS)}, {"type": "string", "pattern": "^#([0-9a-fA-F]{3}){1,2}$"}]}
    ),
]


def color_or_none(value: str) -> str:
    return "" if value.lower() == "none" else _color(value)


def _are_languages(data: Keys) -> bool:
    """One slip among them is still a text. But `id` or `to` beside other keys is no language."""
    filled = [key for key, value in data.items() if value]
    return bool(data.keys() & LANGUAGES or (filled and all(map(language_tag, filled))))


class Spec(BaseModel):
    # Built when first used: a run needs only some of the models.
    model_config = ConfigDict(frozen=True, str_strip_whitespace=True, extra="forbid", defer_build=True)
    short_for: ClassVar[str | None] = None
    """The key that a plain text in place of the mapping stands for."""

    @model_validator(mode="before")
    @classmethod
    def _as_typed(cls, data: Any, info: ValidationInfo) -> Any:
        """A key with nothing after it counts as left out."""
        if isinstance(data, str):
            is_said = data and cls.short_for in _SAID
            return {} if data in NOTHING and not is_said else cls.spelled_out(data)
        if not isinstance(data, Keys):
            return data
        known = cls.model_fields
        if cls.short_for in TEXTS and not data.keys() & known and _are_languages(data):
            return {cls.short_for: data}
        for key in [key for key in data if key not in known]:
            cls._set_right(data, key, info.context)
        return {key: value for key, value in data.items() if value not in NOTHING or (value and key in _SAID)}

    @classmethod
    def _set_right(cls, data: Keys, key: str, report: Report | None) -> None:
        """It goes on as the key that was meant, so that one slip is one problem."""
        value, origin = data.pop(key), data.origins[key]
        if report is not None:
            # In {en: Hello, you} the comma ends the text, and the rest of it becomes a key.
            name = "check.broken_off" if " " in key and value == "" else "check.unknown_key"
            report.add(origin.problem(name, name=key, code=key, hint=suggest(key, cls.model_fields)))
        if (meant := closest(key, cls.model_fields)) and meant not in data.origins:
            data.put(meant, value, origin)

    @classmethod
    def spelled_out(cls, short: str) -> Any:
        return {cls.short_for: short} if cls.short_for else short


class Versioned(Spec):
    format: int = Field(default=FORMAT, ge=1)
    """The version of the file's format: 1."""
