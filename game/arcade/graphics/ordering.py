"""Which way text runs, by Unicode's bidirectional algorithm.

A character's level is even where it reads from the left, and odd where it reads from the right.
"""

from collections.abc import Sequence
from itertools import accumulate
from typing import TypeVar

from game.arcade.graphics.scripts import pattern

T = TypeVar("T")
ISOLATE, END_OF_ISOLATE = "\u2068", "\u2069"
"""What stands between these finds its own direction, and has no say in that of the words around it."""
_TURNS = r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}\p{Bidi_Class=AN}\u202b\u202e\u2067]"
_ALL_ISOLATED = f"{ISOLATE}((?:[^{ISOLATE}{END_OF_ISOLATE}]++|(?R))*+){END_OF_ISOLATE}"
_BETWEEN_PARAGRAPHS = r"[\p{Bidi_Class=B}\p{Cs}]"
_LEVEL = r"Level\(\s*(\d+)"


def reads_from_the_right(text: str) -> bool:
    """As the first letter outside any isolate does. A text that is one isolate goes by what is inside."""
    if text.isascii() or not pattern(_TURNS).search(text):
        return False
    import bidi

    while whole := pattern(_ALL_ISOLATED).fullmatch(text):
        text = whole[1]
    return bool(bidi.get_base_level(pattern(_BETWEEN_PARAGRAPHS).sub(" ", text)))


def levels_of(text: str) -> bytes:
    """One for each character."""
    if text.isascii() or not pattern(_TURNS).search(text):
        return bytes(len(text))
    import bidi

    text = pattern(_BETWEEN_PARAGRAPHS).sub(" ", text)
    # The library gives its levels only in this report, and there for each byte of UTF-8.
    report = str(bidi.get_display(text, base_dir="R" if reads_from_the_right(text) else "L", debug=True))
    by_byte = pattern(_LEVEL).findall(report, pos=report.rindex("levels: ["))
    return bytes(int(by_byte[end - 1]) for end in accumulate(len(one.encode()) for one in text))


def from_left_to_right(parts: Sequence[T], levels: Sequence[int]) -> Sequence[T]:
    """The parts of one line, given in the order in which they are read."""
    if not any(levels):
        return parts
    from bidi.algorithm import reverse_contiguous_sequence

    entries = [{"level": level, "index": index} for index, level in enumerate(levels)]
    reverse_contiguous_sequence(entries, 0, len(entries) - 1, max(levels), 1)
    return [parts[entry["index"]] for entry in entries]
