"""The pieces on the board: where they stand, and how they get there."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.arcade.graphics.canvas import BOTTOM, Canvas
from game.arcade.tween import Timeline, Tween, arc, ease_out, lerp, linear
from game.rules.race.state import Standing
from game.scenes.kit import theme
from game.scenes.kit.characters import Character, Pose, halo
from game.scenes.race.layout import STAGE, BoardLayout, Spot

_MOST_IN_A_ROW, _MOST_ROWS = 3, 3


_POOL = halo(theme.INK, 180, 0.5)
"""A pool of dark behind each piece, which lifts it off the bright squares."""


_GLOW = halo("#ffe98a", 230, 0.85)


class Stand(NamedTuple):
    x: float
    y: float
    zoom: float = 1


@dataclass
class _Piece:
    character: str
    stops: Sequence[Stand]
    progress: Tween
    leap: float = 0
    pose: Pose = "idle"
    pose_until: float = 0
    resting_pose: Pose = "idle"

    def now(self) -> tuple[Stand, float]:
        """Where its feet are over the ground, and how far it is through the present hop."""
        along = self.progress.value * (len(self.stops) - 1)
        if along >= len(self.stops) - 1:
            return self.stops[-1], 0
        start, end, part = self.stops[int(along)], self.stops[int(along) + 1], along % 1
        # The size snaps, under cover of the hop: each size in between would be a picture to make and keep.
        zoom = start.zoom if part < 0.5 else end.zoom
        return Stand(lerp(start.x, end.x, part), lerp(start.y, end.y, part), zoom), part


class Pieces:
    def __init__(self, layout: BoardLayout, tempo: Timeline, clock: Timeline) -> None:
        """Moves follow `tempo`, which can be hurried. Idling follows `clock`, which cannot."""
        self._layout, self._tempo, self._clock = layout, tempo, clock
        self._pieces: dict[int, _Piece] = {}
        self.size = round(min(140, max(72, layout.squares[1].width * 1.28)))

    def stands(self, standing: Standing) -> dict[int, Stand]:
        """Where each token belongs. Those that share a square fan out."""
        stands = {}
        sharing = defaultdict(list)
        for token in standing.tokens:
            if token.place:
                place = self._layout.places[token.place - 1]
                stands[token.id] = Stand(place.x, place.y + 6, 108 / self.size)
            else:
                sharing[token.square].append(token.id)
        for square, ids in sharing.items():
            stands.update(zip(ids, self._fan(self._spot(square), len(ids)), strict=True))
        return stands

    def _spot(self, square: int) -> Spot:
        """Past the last square lies the podium."""
        return (*self._layout.squares, self._layout.places[0])[square]

    def _fan(self, spot: Spot, count: int) -> list[Stand]:
        rows = min(_MOST_ROWS, -(-count // _MOST_IN_A_ROW))
        columns = -(-count // rows)
        zoom = 1 if count == 1 else 0.8 if count <= 4 else 0.64
        pitch = self.size * zoom * (0.66 if count < 3 else 0.6)
        middle = max(spot.x, STAGE.left + pitch * columns / 2)
        stands = []
        for index in range(count):
            row, column = divmod(index, columns)
            across = column - (min(columns, count - row * columns) - 1) / 2
            down = (row - (rows - 1) * 0.65) * self.size * zoom * 0.5 + spot.height * 0.16
            stands.append(Stand(middle + across * pitch, spot.y + down, zoom))
        return stands

    def arrange(self, standing: Standing) -> None:
        """Brings every piece to where the standing says. A newcomer drops in from above."""
        stands = self.stands(standing)
        self._pieces = {id: piece for id, piece in self._pieces.items() if id in stands}
        for token in standing.tokens:
            stand = stands[token.id]
            piece = self._pieces.get(token.id)
            if piece is None:
                drop = Tween(self._tempo, 0.4, ease_out, delay=0.05 * len(self._pieces))
                piece = self._pieces[token.id] = _Piece(
                    token.piece, [stand._replace(zoom=0), stand], drop, 90
                )
            elif piece.stops[-1] != stand:
                self.send(token.id, [stand], 0.2, leap=0)
            piece.resting_pose = "cheer" if token.place else "blink" if token.skips else "idle"

    def walk(self, token_id: int, squares: Sequence[int], end: Stand, seconds: float, podium: int) -> None:
        """Hops over each square to `end`. `podium` is the place to touch if the way leads past the last."""
        spots = [*self._layout.squares, self._layout.places[podium - 1]]
        stops = [self._fan(spots[square], 1)[0] for square in squares[:-1]]
        self.send(token_id, [*stops, end], seconds, leap=self.size * 0.5)

    def send(self, token_id: int, stops: Sequence[Stand], seconds: float, leap: float) -> None:
        piece = self._pieces[token_id]
        piece.stops = [piece.stops[-1], *stops]
        piece.progress, piece.leap = Tween(self._tempo, seconds, linear if leap else ease_out), leap

    def feel(self, token_id: int, pose: Pose, seconds: float = 1.4) -> None:
        piece = self._pieces[token_id]
        piece.pose, piece.pose_until = pose, self._tempo.time + seconds

    def where(self, token_id: int) -> Stand:
        return self._pieces[token_id].now()[0]

    def destinations(self) -> dict[int, Stand]:
        return {id: piece.stops[-1] for id, piece in self._pieces.items()}

    def head(self, token_id: int) -> tuple[float, float]:
        piece = self._pieces[token_id]
        stand, part = piece.now()
        return stand.x, stand.y - self.size * stand.zoom - piece.leap * arc(part)

    def draw(self, canvas: Canvas, active: int | None) -> None:
        now = self._clock.now
        placed = [(id == active, *piece.now(), id, piece) for id, piece in self._pieces.items()]
        # All the pools first, so that none darkens a neighbour.
        for _, stand, *_ in placed:
            canvas.draw(
                _POOL, stand.x, stand.y - self.size * stand.zoom * 0.42, zoom=stand.zoom * self.size / 140
            )
        if active is not None:
            x, y, zoom = self.where(active)
            canvas.draw(_GLOW, x, y - self.size * zoom * 0.42, alpha=0.85 + 0.15 * self._clock.wave(1.2))
        for is_active, stand, part, id, piece in sorted(placed, key=lambda item: (item[0], item[1].y)):
            pose = piece.pose if self._tempo.now < piece.pose_until else piece.resting_pose
            if pose == "idle" and (now + id * 1.3) % 3.9 < 0.14:
                pose = "blink"
            leap = piece.leap
            if piece.progress.finished and (is_active or pose == "cheer"):
                part, leap = (now * 1.7 + id * 0.3) % 1, self.size * 0.12
            # Squashed as it touches down, stretched in the air.
            stretch = round(arc(part) * 2 - 1) * 0.12 if part and leap > self.size / 4 else 0
            canvas.draw(
                Character(piece.character, self.size, pose),
                stand.x,
                stand.y - leap * arc(part),
                BOTTOM,
                zoom=(stand.zoom * (1 - stretch), stand.zoom * (1 + stretch)),
            )
