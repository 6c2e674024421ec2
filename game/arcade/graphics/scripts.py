"""Which writing system a letter belongs to."""

from functools import cache, lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import regex

HAN, KANA, THAI = "Hani", "Kana", "Thai"
# ISO 15924's names, which HarfBuzz needs to pick its rules. Latin, Greek and Cyrillic do with none.
_SHAPED = (
    "Arab", "Hebr", "Syrc", "Thaa", "Nkoo", "Adlm", "Deva", "Beng", "Guru", "Gujr", "Orya", "Taml", "Telu",
    "Knda", "Mlym", "Sinh", "Thai", "Laoo", "Tibt", "Mymr", "Khmr", "Mong", "Bali", "Java", "Mtei", "Ethi",
    "Hani", "Kana", "Bopo", "Hang",
)  # fmt: skip
_FULL_WIDTH = "\u3000-\u303f\uff00-\uff60"
_FIRST_SHAPED, _SYMBOLS = "\u0590", range(0x2000, 0x2E80)
_UNSEEN = r"[\p{Default_Ignorable_Code_Point}\x00-\x1f]"
_KANA = r"[\p{Hiragana}\p{Katakana}]"


@cache
def pattern(source: str) -> "regex.Pattern[str]":
    """One that knows Unicode's properties. Plain ASCII needs none, so an English title waits for none."""
    import regex

    return regex.compile(source)


def letters(text: str) -> list[str]:
    """What a reader counts as letters, each with its marks. Nothing ever splits one."""
    return list(text) if _is_plain(text) else pattern(r"\X").findall(text)


def _is_plain(text: str) -> bool:
    return text.isascii() and text.isprintable()


@lru_cache(maxsize=4096)
def script_of(letter: str) -> str:
    """Nothing, if it needs no shaping of its own."""
    if letter[0] < _FIRST_SHAPED or ord(letter[0]) in _SYMBOLS:
        return ""
    found = _any_script().match(letter)
    return str(found.lastgroup) if found else ""


@cache
def _any_script() -> "regex.Pattern[str]":
    shaped = (rf"(?P<{name}>\p{{Script_Extensions={name}}})" for name in _SHAPED)
    return pattern("|".join((f"(?P<{HAN}>[{_FULL_WIDTH}])", rf"(?P<{KANA}>\p{{Hiragana}})", *shaped)))


def is_japanese(text: str) -> bool:
    return not text.isascii() and pattern(_KANA).search(text) is not None


def visible(text: str) -> str:
    """Without joiners, direction marks and their like, which steer the layout and need no glyph."""
    return text if _is_plain(text) else pattern(_UNSEEN).sub("", text)
