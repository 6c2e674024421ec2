"""A deck at the side of the stage, and its cards face down."""

from functools import lru_cache

from game.arcade.graphics.canvas import Canvas, Placed, Zoomed
from game.arcade.graphics.sprites import Emoji, Group, Panel
from game.arcade.tween import arc, lerp
from game.packs.pack import Look
from game.scenes.board.layout import STAGE
from game.scenes.kit import theme

WAIT_SECONDS = 0.14
"""Before a card leaves the deck."""
CARD_AT = (STAGE.centerx, 470)
CARD_WIDTH, CARD_HEIGHT = 990, 660
_BACK_WIDTH = 420
DECK_AT = (STAGE.left + 88, CARD_AT[1])
_DECK_ZOOM = 0.36


@lru_cache(maxsize=16)
def card_back(deck: Look) -> Group:
    width, height, centre = _BACK_WIDTH, _BACK_WIDTH * 2 / 3, (_BACK_WIDTH / 2, _BACK_WIDTH / 3)
    parts = (
        Panel(width, height, deck.color, theme.CREAM, width * 0.05, width * 0.01),
        theme.ui_art("card-back", width, height),
        Emoji(deck.icon, width * 0.22),
    )
    return Group(width, height, tuple(Placed(part, *centre) for part in parts))


@lru_cache(maxsize=16)
def pile(deck: Look) -> Group:
    back = Zoomed(card_back(deck), _DECK_ZOOM, _DECK_ZOOM)
    return Group(0, 0, tuple(Placed(back, depth * 3, depth * 7) for depth in (3, 2, 1, 0)))


def draw_dealt(canvas: Canvas, deck: Look, to: tuple[float, float], flown: float, facing: float = 1) -> None:
    """A deck, and its top card on the way somewhere, face down."""
    x, y = (lerp(start, end, flown) for start, end in zip(DECK_AT, to, strict=True))
    # It comes nearer as it turns, until it is as tall as its face.
    size = lerp(_DECK_ZOOM, 1, flown) * lerp(CARD_WIDTH / _BACK_WIDTH, 1, facing)
    canvas.draw(pile(deck), *DECK_AT)
    canvas.draw(
        card_back(deck), x, y - 110 * arc(flown), zoom=1 if flown == facing == 1 else (size * facing, size)
    )
