"""Which writing system a letter belongs to."""

from functools import cache, lru_cache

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
_UNSEEN = regex.compile(r"[\p{Default_Ignorable_Code_Point}\x00-\x1f]")
_KANA = regex.compile(r"[\p{Hiragana}\p{Katakana}]")

letters = regex.compile(r"\X").findall
"""What a reader counts as letters, each with its marks. Nothing ever splits one."""


@lru_cache(maxsize=4096)
def script_of(letter: str) -> str:
    """Nothing, if it needs no shaping of its own."""
    if letter[0] < _FIRST_SHAPED or ord(letter[0]) in _SYMBOLS:
        return ""
    found = _any_script().match(letter)
    return str(found.lastgroup) if found else ""


@cache
def _any_script() -> regex.Pattern[str]:
    shaped = (rf"(?P<{name}>\p{{Script_Extensions={name}}})" for name in _SHAPED)
    return regex.compile("|".join((f"(?P<{HAN}>[{_FULL_WIDTH}])", rf"(?P<{KANA}>\p{{Hiragana}})", *shaped)))


def is_japanese(text: str) -> bool:
    return _KANA.search(text) is not None


def visible(text: str) -> str:
    """Without joiners, direction marks and their like, which steer the layout and need no glyph."""
    return _UNSEEN.sub("", text)
