"""Whether a pack's words can be shown: that a font has each letter, and that each language has its turn."""

from collections.abc import Iterator, Set

from game.arcade.graphics import fonts, system_fonts
from game.arcade.graphics.glyphs import lacking
from game.language.files import LANGUAGES
from game.language.tags import best_of
from game.packs.errors import Origin
from game.packs.pack import Pack
from game.problems import Problem

_MOST_SHOWN = 8


def letters_in_no_font(pack: Pack) -> Iterator[Problem]:
    """One problem for each file, since a deck in such a script would have one on every line."""
    borrowed = _borrowed(pack)
    missing = _not_on_this_computer(borrowed.keys())
    for file in dict.fromkeys(origin.file for one, origin in borrowed.items() if one in missing):
        here = [one for one, origin in borrowed.items() if one in missing and origin.file == file]
        yield borrowed[here[0]].problem("scripts.no_font", name=_listed(here), code=f"U+{ord(here[0]):04X}")


def remarks_on(pack: Pack) -> Iterator[Problem]:
    borrowed = _borrowed(pack)
    missing = _not_on_this_computer(borrowed.keys())
    if found := [one for one in borrowed if one not in missing]:
        font = fonts.file_for(found[0], "body", pack.fonts)
        yield borrowed[found[0]].problem("scripts.borrowed_font", value=_listed(found), name=str(font))
    if pack.language:
        return
    shown = {best_of(versions, code) for versions in pack.strings.values() for code in LANGUAGES}
    if unseen := [tag for tag in pack.languages if tag not in shown]:
        yield Origin(pack.file).problem("scripts.unseen_language", names=", ".join(unseen), code=unseen[0])


def _borrowed(pack: Pack) -> dict[str, Origin]:
    """The characters that neither our fonts nor the pack's have, each with where it is first written."""
    texts = [
        (words, pack.origins.get(key, Origin(pack.file)))
        for key, versions in pack.strings.items()
        for words in versions.values()
        if not words.isascii()
    ]
    left = fonts.left_to_the_system(" ".join(words for words, _ in texts), pack.fonts)
    borrowed: dict[str, Origin] = {}
    for words, origin in texts if left else ():
        borrowed |= {one: origin for one in words if one in left and one not in borrowed}
    return borrowed


def _not_on_this_computer(characters: Set[str]) -> set[str]:
    missing = set(characters)
    for file in system_fonts.fonts_for(characters):
        missing = lacking(file, missing)
    return missing


def _listed(characters: list[str]) -> str:
    return " ".join(characters[:_MOST_SHOWN]) + " …" * (len(characters) > _MOST_SHOWN)
