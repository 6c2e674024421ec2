"""The slow things that the first text in a script needs: its fonts, and the rules for breaking its lines.

They are done on a thread, so that a guest's Chinese name costs the game no frame.
"""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache

from game.arcade.graphics import breaking, fonts, glyphs, system_fonts

_worker = ThreadPoolExecutor(1, "fonts")


@lru_cache(maxsize=256)
def under_way(text: str, own: fonts.Own) -> Future[None] | None:
    """None, if the text can be set at once."""
    if text.isascii():
        return None
    is_ready = (
        all(file in glyphs.held for file in own)
        and breaking.is_loaded_for(text)
        and not system_fonts.unsettled(fonts.left_to_the_system(text, own))
    )
    return None if is_ready else _worker.submit(_lay, text, own)


def _lay(text: str, own: fonts.Own) -> None:
    for file in own:
        fonts.hold(file)
    if not breaking.is_loaded_for(text):
        breaking.load()
    if left := fonts.left_to_the_system(text, own):
        for file in system_fonts.fonts_for(left):
            fonts.chinese_face(file)
