"""Choosing what a card does, in public, one part at a time."""

import math
from collections.abc import Sequence

from game.arcade.graphics.canvas import BOTTOM, Canvas
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Drawing, Pill
from game.arcade.input.buttons import Point
from game.arcade.tween import Timeline
from game.engine.text import Text, text
from game.rules.partners.moves import Hop, Move
from game.rules.partners.walking import Piece
from game.rules.partners.wording import hurts_own_team, tell, tell_swap
from game.scenes.kit import theme, widgets
from game.scenes.kit.console import Screen
from game.scenes.partners.board import CENTRE
from game.scenes.partners.paths import SWAP_MARK, draw_path
from game.scenes.partners.show import PIECE_SIZE, PartnersShow

_RING = Drawing(
    f'<ellipse cx="44" cy="38" rx="38" ry="32" fill="none" stroke="{theme.INK}" stroke-width="11"/>'
    f'<ellipse cx="44" cy="38" rx="38" ry="32" fill="none" stroke="{theme.GOLD}" stroke-width="6"/>',
    88,
    76,
)
_REACH = 36


def draw_rings(canvas: Canvas, show: PartnersShow, pieces: Sequence[Piece]) -> None:
    """Marks the pieces that can use a card."""
    for owner, place in pieces:
        x, y, _ = show.stand(show.piece_at(owner, place), place, alone=True)
        canvas.draw(_RING, x, y - 10)


class MovePicker:
    """It only ever narrows a list of whole moves, so every part that it offers can be completed."""

    def __init__(self, show: PartnersShow, moves: Sequence[Move], meant: Move | None = None) -> None:
        """The cursor starts on each part of the move that is `meant`, until another part is chosen."""
        self._show, self._moves, self._meant = show, moves, meant
        self.card, self._swap = moves[0].card, moves[0].swap
        self.chosen: list[Hop] = []
        self._offer()

    def _remaining(self) -> list[Move]:
        depth = len(self.chosen)
        # A swap's first hop also says where to, which is not known until the second is chosen.
        if self._swap and depth:
            return [
                move for move in self._moves if move.swap and _piece(move.hops[0]) == _piece(self.chosen[0])
            ]
        return [move for move in self._moves if list(move.hops[:depth]) == self.chosen]

    def _offer(self, focus: Hop | None = None) -> None:
        parts: dict[Piece, dict[int, Hop]] = {}
        for move in self._remaining():
            hop = move.hops[len(self.chosen)]
            parts.setdefault(_piece(hop), {}).setdefault(hop.steps, hop)
        self.parts = [
            sorted(parts[piece].values(), key=lambda hop: hop.steps)
            for piece in sorted(parts, key=lambda piece: self._show.board.spot(*piece)[:2])
        ]
        """For each piece that can move, from left to right on screen, the ways in which it can."""
        self.part = focus or self._part_meant() or min((ways[-1] for ways in self.parts), key=hurts_own_team)

    def _part_meant(self) -> Hop | None:
        if self._meant is None or self._meant not in self._remaining():
            return None
        hop = self._meant.hops[len(self.chosen)]
        return next(
            way for ways in self.parts for way in ways if (_piece(way), way.steps) == (_piece(hop), hop.steps)
        )

    @property
    def ways(self) -> list[Hop]:
        return next(ways for ways in self.parts if self.part in ways)

    def turn(self, across: int, down: int) -> None:
        """Left and right change the piece; up and down, how far. An idle pair helps the other out."""
        ways = self.ways
        if (across and len(self.parts) > 1) or len(ways) == 1:
            self.part = self.parts[(self.parts.index(ways) + across + down) % len(self.parts)][-1]
        else:
            self.part = ways[(ways.index(self.part) + across - down) % len(ways)]

    def point(self, point: Point) -> bool:
        """Follows the pointer to a piece, or to a square that the piece in hand can reach.

        True if a click here should confirm: on such a square, or on a piece that has only one way to go.
        """
        show = self._show
        targets = [
            (*show.board.spot(hop.owner, hop.path[-1])[:2], hop, True) for hop in self.ways if not self._swap
        ]
        for ways in self.parts:
            x, y, _ = show.stand(show.piece_at(*_piece(ways[0])), ways[0].origin)
            targets.append(
                (x, y - PIECE_SIZE * 0.55, self.part if self.part in ways else ways[-1], len(ways) == 1)
            )
        x, y, part, confirms = min(targets, key=lambda target: math.dist(target[:2], (point.x, point.y)))
        if math.dist((x, y), (point.x, point.y)) > _REACH:
            return False
        self.part = part
        return confirms

    def confirm(self) -> Move | None:
        """The whole move, once its last part has been chosen."""
        parts = len(self.chosen) + 1
        whole = next((move for move in self._remaining() if move.hops[parts - 1 :] == (self.part,)), None)
        if whole is None:
            self.chosen.append(self.part)
            self._offer()
        return whole

    def back(self) -> bool:
        """Takes back the latest part. False if there is none."""
        if not self.chosen:
            return False
        self._offer(self.chosen.pop())
        return True

    def headline(self, name: str) -> Text:
        whole = self._remaining()[0]
        if not self._show.deck.kind(self.card).split or not whole.hops[0].steps:
            return text("move.which", name=name)
        return text("move.left", name=name, count=sum(hop.steps for hop in whole.hops[len(self.chosen) :]))

    def consequence(self) -> Text:
        people = self._show.standing.people
        if self._swap:
            return tell_swap(self.chosen[0], self.part, people) if self.chosen else text("move.first")
        return tell(self.part, people)

    def preview(self) -> Text:
        """So worded that it is not taken for something that has happened."""
        return (
            self.consequence()
            if self._swap and not self.chosen
            else text("move.preview", what=self.consequence())
        )

    def moved_already(self) -> list[int]:
        """The pieces of the parts chosen so far, which are drawn where they will end."""
        ids: list[int] = []
        for hop in () if self._swap else self.chosen:
            ids.append(self._show.piece_at(hop.owner, hop.origin, besides=ids))
        return ids

    def draw_under(self, canvas: Canvas) -> None:
        draw_rings(canvas, self._show, [_piece(ways[0]) for ways in self.parts])

    def draw_over(self, canvas: Canvas, clock: Timeline) -> None:
        show = self._show
        for hop in () if self._swap else (*self.chosen, self.part):
            draw_path(canvas, show, hop, settled=hop is not self.part)
        for hop in (*self.chosen, self.part) if self._swap else (self.part,):
            x, y, _ = show.stand(show.piece_at(hop.owner, hop.origin, self.moved_already()), hop.origin)
            mark = widgets.POINTER if hop is self.part else SWAP_MARK
            canvas.draw(mark, x, max(y - PIECE_SIZE - 4, theme.SAFE_TOP + 50) - 6 * clock.wave(0.7), BOTTOM)

    def draw_controls(self, canvas: Canvas, screen: Screen) -> None:
        """Under the card: what the directions would change, where there is a choice."""
        rows = [("⬅️➡️", "move.piece")] * (len(self.parts) > 1) + [("⬆️⬇️", "move.steps")] * (len(self.ways) > 1)
        for index, (arrows, key) in enumerate(rows):
            tag = Pill(Label(f"{arrows} {screen.say(key)}", theme.SMALL), theme.chip(52))
            canvas.draw(tag, CENTRE[0] + (index - (len(rows) - 1) / 2) * 240, CENTRE[1] + 140)


def _piece(hop: Hop) -> Piece:
    return hop.owner, hop.origin
