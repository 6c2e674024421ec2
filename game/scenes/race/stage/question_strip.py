"""A question, across the top of the stage."""

from functools import lru_cache

from game.arcade.graphics.canvas import Placed
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Emoji, Group, Panel
from game.packs.pack import Look
from game.scenes.board.layout import STAGE
from game.scenes.kit import theme

STRIP_Y = 244
OVER_ITS_ICON = (STAGE.left + 110, STRIP_Y)


@lru_cache(maxsize=16)
def question_strip(deck: Look, icon: str, words: str) -> Group:
    width, height = STAGE.width, 220
    parts = (
        Placed(Panel(width, height, theme.CREAM, deck.color, 40, 8), width / 2, height / 2),
        Placed(Emoji(icon or deck.icon, 128), 110, height / 2),
        Placed(Label(words, theme.PRINT, width - 250, height - 36), width / 2 + 85, height / 2),
    )
    return Group(width, height, parts)
