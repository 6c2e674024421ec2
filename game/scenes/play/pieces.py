"""The pieces on the board: where they stand, and how they get there."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.arcade.graphics.canvas import BOTTOM, Canvas
from game.arcade.tween import Timeline, Tween, arc, ease_out, lerp, linear
from game.scenes.kit import theme
from game.scenes.kit.characters import Character, Pose, halo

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
    def __init__(self, size: int, tempo: Timeline, clock: Timeline) -> None:
        """Moves follow `tempo`, which can be hurried. Idling follows `clock`, which cannot."""
        self.size, self._tempo, self._clock = size, tempo, clock
        self._pieces: dict[int, _Piece] = {}

    def settle(self, wanted: Mapping[int, tuple[str, Stand, Pose]]) -> None:
        """Brings each piece, by id, to its stand and its resting pose. A newcomer drops in from above."""
        self._pieces = {id: piece for id, piece in self._pieces.items() if id in wanted}
        for id, (character, stand, pose) in wanted.items():
            if id not in self._pieces:
                drop = Tween(self._tempo, 0.4, ease_out, delay=0.05 * len(self._pieces))
                self._pieces[id] = _Piece(character, [stand._replace(zoom=0), stand], drop, 90)
            elif self._pieces[id].stops[-1] != stand:
                self.send(id, [stand], 0.2, leap=0)
            self._pieces[id].resting_pose = pose

    def send(self, id: int, stops: Sequence[Stand], seconds: float, leap: float) -> None:
        piece = self._pieces[id]
        piece.stops = [piece.stops[-1], *stops]
        piece.progress, piece.leap = Tween(self._tempo, seconds, linear if leap else ease_out), leap

    def feel(self, id: int, pose: Pose, seconds: float = 1.4) -> None:
        piece = self._pieces[id]
        piece.pose, piece.pose_until = pose, self._tempo.time + seconds

    def where(self, id: int) -> Stand:
        return self._pieces[id].now()[0]

    def destinations(self) -> dict[int, Stand]:
        return {id: piece.stops[-1] for id, piece in self._pieces.items()}

    def head(self, id: int) -> tuple[float, float]:
        piece = self._pieces[id]
        stand, part = piece.now()
        return stand.x, stand.y - self.size * stand.zoom - piece.leap * arc(part)

    def draw(self, canvas: Canvas, active: int | None, hidden: Collection[int] = ()) -> None:
        now = self._clock.now
        placed = [
            (id == active, *piece.now(), id, piece) for id, piece in self._pieces.items() if id not in hidden
        ]
        # All the pools first, so that none darkens a neighbour.
        for _, stand, *_ in placed:
            canvas.draw(
                _POOL, stand.x, stand.y - self.size * stand.zoom * 0.42, zoom=stand.zoom * self.size / 140
            )
        if active is not None:
            x, y, zoom = self.where(active)
            canvas.draw(
                _GLOW,
                x,
                y - self.size * zoom * 0.42,
                zoom=min(1, self.size / 110),
                alpha=0.85 + 0.15 * self._clock.wave(1.2),
            )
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
