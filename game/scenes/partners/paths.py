"""A move that has not been made yet, marked on the board."""

from dataclasses import replace

from game.arcade.graphics.canvas import BOTTOM, Canvas
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Emoji, Pill
from game.rules.partners.board import HOME
from game.rules.partners.moves import Hop, Move
from game.rules.partners.wording import hurts_own_team
from game.scenes.kit import theme
from game.scenes.kit.characters import Character
from game.scenes.partners.show import PIECE_SIZE, PartnersShow

_STEP = replace(theme.inked(theme.SMALL), size=theme.SMALLEST_TEXT)
_HARM = "#ff6b6b"
SWAP_MARK = Emoji("🔄", 48)
_OUCH, _HIT, _HOME = Emoji("⚠️", 56), Emoji("💥", 56), Emoji("🏠", 60)
MARKS = (SWAP_MARK, _OUCH, _HIT, _HOME)


def draw_move(canvas: Canvas, show: PartnersShow, move: Move) -> None:
    for hop in move.hops:
        if move.swap:
            x, y, *_ = show.board.spot(hop.owner, hop.origin)
            canvas.draw(SWAP_MARK, x, max(y - PIECE_SIZE + 6, theme.SAFE_TOP + 50), BOTTOM)
        else:
            draw_path(canvas, show, hop, settled=False)


def draw_path(canvas: Canvas, show: PartnersShow, hop: Hop, settled: bool) -> None:
    """A `settled` part of a move has been chosen, and its piece is drawn where it will end."""
    board, end = show.board, hop.path[-1]
    color = theme.LILAC if settled else _HARM if hurts_own_team(hop) else theme.GOLD
    # Where a bounce crosses a square twice, the later number stands.
    for place, number in {place: n for n, place in enumerate(hop.path[:-1], 1) if place != end}.items():
        canvas.draw(
            Pill(Label(str(number), _STEP), theme.chip(38, 38, color), 2),
            *board.spot(hop.owner, place)[:2],
        )
    x, y = board.spot(hop.owner, end)[:2]
    if not settled:
        canvas.draw(
            Pill(Label(str(abs(hop.steps)) if hop.steps else "❤️", _STEP), theme.chip(46, 46, color), 2),
            x,
            y + 8,
        )
    if (hop.owner, end) not in hop.sent_home and (settled or not hop.sent_home):
        canvas.draw(
            Character(board.pieces[hop.owner], PIECE_SIZE),
            x,
            y + (10 if settled else -8),
            BOTTOM,
            alpha=1 if settled else 0.55,
        )
    for owner, _ in hop.sent_home:
        canvas.draw(_OUCH if hurts_own_team(hop) else _HIT, x + 30, y - 56)
        home = board.spot(owner, HOME, 1)
        canvas.draw(_HOME, home.x + 32, home.y - 10)
