"""The slow things that the first text in a script needs: its fonts, and the rules for breaking its lines.

They are done on a thread, so that a guest's Chinese name costs the game no frame.
"""

from collections.abc import Generator
from functools import partial

from game.arcade.background import in_the_background
from game.arcade.graphics import breaking, fonts, glyphs, system_fonts


def is_laid(text: str, own: fonts.Own) -> bool:
    """Whether the text can be set at once."""
    return text.isascii() or (
        all(file in glyphs.held for file in own)
        and breaking.is_loaded_for(text)
        and not system_fonts.unsettled(fonts.left_to_the_system(text, own))
    )


def laying(text: str, own: fonts.Own) -> Generator[None, None, None]:
    return in_the_background(partial(_lay, text, own), "fonts")


def _lay(text: str, own: fonts.Own) -> None:
    for file in own:
        fonts.hold(file)
    if not breaking.is_loaded_for(text):
        breaking.load()
    if left := fonts.left_to_the_system(text, own):
        for file in system_fonts.fonts_for(left):
            fonts.chinese_face(file)
