"""Where the pieces of a race stand."""

import math
from collections import defaultdict
from collections.abc import Sequence

from game.arcade.tween import Timeline
from game.rules.race.standing import RaceStanding
from game.scenes.board.layout import STAGE, Spot
from game.scenes.board.pieces import Pieces, Stand
from game.scenes.race.board.layout import BoardLayout
from game.scenes.race.board.links import course

_MOST_IN_A_ROW, _MOST_ROWS = 3, 3
_SMALLEST_PIECE = 44


def piece_size(layout: BoardLayout) -> int:
    if layout.is_crowded:
        return round(min(140, max(_SMALLEST_PIECE, layout.pitch * 0.98)))
    return round(min(140, max(72, layout.usual * 1.28)))


class RacePieces(Pieces):
    def __init__(self, layout: BoardLayout, tempo: Timeline, clock: Timeline) -> None:
        super().__init__(piece_size(layout), tempo, clock)
        self._layout = layout
        if layout.is_crowded:
            self.glow_spread = 1.4

    def stands(self, standing: RaceStanding) -> dict[int, Stand]:
        """Where each token belongs. Those that share a square fan out."""
        stands = {}
        sharing = defaultdict(list)
        for token in standing.tokens:
            if token.place and token.place <= len(self._layout.places):
                place = self._layout.places[token.place - 1]
                stands[token.id] = Stand(place.x, place.y + 6, 108 / self.size)
            else:
                sharing[token.square].append(token.id)
        # Past the last square lies the podium.
        spots = (*self._layout.squares, *self._layout.places[:1])
        for square, ids in sharing.items():
            stands.update(zip(ids, self._fan(spots[square], len(ids)), strict=True))
        return stands

    def _fan(self, spot: Spot, count: int) -> list[Stand]:
        if self._layout.is_crowded:
            return self._huddle(spot, count)
        rows = min(_MOST_ROWS, -(-count // _MOST_IN_A_ROW))
        columns = -(-count // rows)
        zoom = 1 if count == 1 else 0.8 if count <= 3 else 0.64 if count <= 6 else 0.5
        # Far enough apart, and the rows staggered, for every face to show.
        pitch = self.size * zoom * (0.66 if count <= 3 else 0.76)
        middle = max(spot.x, STAGE.left + pitch * columns / 2)
        stands = []
        for index in range(count):
            row, column = divmod(index, columns)
            across = (
                column - (min(columns, count - row * columns) - 1) / 2 + (row % 2 * 0.5 - 0.25) * (rows > 1)
            )
            down = (row - (rows - 1) * 0.65) * self.size * zoom * 0.68 + spot.height * 0.16
            stands.append(Stand(middle + across * pitch, spot.y + down, zoom))
        return stands

    def _huddle(self, spot: Spot, count: int) -> list[Stand]:
        """All within the room of one piece, so that the squares around can still be read."""
        columns = math.ceil(math.sqrt(count))
        rows = math.ceil(count / columns)
        zoom = 1 if count == 1 else 0.68 if count == 2 else 0.6 if count <= 4 else 0.5 if count <= 6 else 0.42
        spare, stands = self.size * (1.04 - zoom), []
        for index in range(count):
            row, column = divmod(index, columns)
            across = (column - (min(columns, count - row * columns) - 1) / 2) / max(1, columns - 1)
            down = (row - (rows - 1) / 2) / max(1, rows - 1)
            stands.append(
                Stand(spot.x + across * spare, spot.y + down * spare + self.size * zoom * 0.46, zoom)
            )
        return stands

    def arrange(self, standing: RaceStanding) -> None:
        stands = self.stands(standing)
        self.settle(
            {
                token.id: (
                    token.piece,
                    stands[token.id],
                    "cheer" if token.place else "sulk" if token.held else "blink" if token.skips else "idle",
                )
                for token in standing.tokens
            }
        )

    def walk(self, token_id: int, squares: Sequence[int], end: Stand, seconds: float, podium: int) -> None:
        """Hops over each square to `end`. `podium` is the place to touch if the way leads past the last."""
        spots = [*self._layout.squares, *self._layout.places[podium - 1 : podium]]
        stops = [self._fan(spots[square], 1)[0] for square in squares[:-1]]
        self.send(token_id, [*stops, end], seconds, leap=self.size * 0.36)

    def slide(self, token_id: int, link: str, start: int, to: int, end: Stand, seconds: float) -> None:
        """Up a ladder rung by rung, or smoothly along anything else."""
        first, last = self._layout.squares[start], self._layout.squares[to]
        feet = self._fan(first, 1)[0].y - first.y
        way = [Stand(x, y + feet) for x, y in course(link, first, last)[1:-1]]
        climbing = link == "ladder"
        self.send(token_id, [*(way[3::4] if climbing else way), end], seconds, leap=12 * climbing)
