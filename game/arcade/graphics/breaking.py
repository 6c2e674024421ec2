"""Where a line may end, in the scripts that put no spaces between their words."""

from collections.abc import Callable
from functools import cache
from itertools import accumulate, pairwise
from unicodedata import east_asian_width

from game.arcade.graphics.scripts import THAI, letters, pattern, script_of

_UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Line_Break=SA}\p{Tibetan}]"
_THAI = r"\p{Thai}"
_RUN_TOGETHER = r"\p{Line_Break=SA}"
"""Thai, Lao, Khmer and Burmese, whose words Unicode's rules cannot find."""
_verdicts: dict[tuple[object, ...], bool] = {}


def pieces_of(text: str) -> list[str]:
    """A stretch with no spaces, cut wherever a line may end."""
    if text.isascii() or not pattern(_UNSPACED).search(text):
        return [text]
    thai_words = set(accumulate(map(len, _thai_parser()(text)))) if pattern(_THAI).search(text) else set()
    parts = letters(text)
    pieces, position = parts[:1], 0
    for before, after in pairwise(parts):
        position += len(before)
        if script_of(before) == script_of(after) == THAI:
            may_end = position in thai_words
        elif pattern(_RUN_TOGETHER).match(before) and pattern(_RUN_TOGETHER).match(after):
            may_end = True
        else:
            may_end = _may_end_between(before[0], after[0])
        if may_end:
            pieces.append(after)
        else:
            pieces[-1] += after
    return pieces


def is_loaded_for(text: str) -> bool:
    """The libraries take several frames to load."""
    return not pattern(_UNSPACED).search(text) or load.cache_info().currsize > 0


@cache
def load() -> None:
    sample = "字字，字。字？「字」（字）a字1字、あっア！字"
    for before, after in pairwise(sample):
        _may_end_between(before, after)
    _thai_parser()


def _may_end_between(before: str, after: str) -> bool:
    """uniseg would take a frame for a sentence, so it is asked once for each two kinds of character."""
    from uniseg.linebreak import line_break, line_break_breakables

    kinds = tuple((line_break(one), east_asian_width(one)) for one in (before, after))
    if kinds not in _verdicts:
        _verdicts[kinds] = bool(list(line_break_breakables(before + after))[1])
    return _verdicts[kinds]


@cache
def _thai_parser() -> Callable[[str], list[str]]:
    import budoux

    return budoux.load_default_thai_parser().parse
