"""Finding what guests have typed, among all that a screen is given, and striking it out."""

from collections.abc import Callable
from functools import lru_cache

from game.engine.records import Record, fields_of
from game.engine.text import Text, is_typed, text

_STRUCK_OUT = text("along.taken_down")


def _words_of(typed: Text) -> str:
    return typed.key.removeprefix("typed.")


@lru_cache(maxsize=16)
def typed_words_in(value: Record | tuple[object, ...]) -> frozenset[str]:
    """It is cached, since the same screen is asked about in every frame."""
    found: set[str] = set()
    unseen: list[object] = [value]
    while unseen:
        match unseen.pop():
            case Text() as words if is_typed(words):
                found.add(_words_of(words))
            case Record() as record:
                unseen += fields_of(record).values()
            case tuple(items):
                unseen += items
    return frozenset(found)


def struck_out(words: Text, is_taken_down: Callable[[str], bool]) -> Text:
    if is_typed(words):
        return _STRUCK_OUT if is_taken_down(_words_of(words)) else words
    if not words.args:
        return words
    args = (
        (name, struck_out(one, is_taken_down) if isinstance(one, Text) else one) for name, one in words.args
    )
    return Text(words.key, tuple(args))
