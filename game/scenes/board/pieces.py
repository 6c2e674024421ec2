"""The pieces on the board: where they stand, and how they get there."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.arcade.graphics.canvas import BOTTOM, Canvas, Sprite
from game.arcade.tween import Timeline, Tween, arc, ease_out, lerp, linear
from game.scenes.kit import theme
from game.scenes.kit.characters import Pose, blinking, character, draw_gloom, halo

_STRETCH = 0.13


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
    glow_spread = 1.9
    """How much wider than the active piece its light is."""

    def __init__(self, size: int, tempo: Timeline, clock: Timeline) -> None:
        """Moves follow `tempo`, which can be hurried. Idling follows `clock`, which cannot."""
        self.size, self._tempo, self._clock = size, tempo, clock
        self._pieces: dict[int, _Piece] = {}

    def settle(self, wanted: Mapping[int, tuple[str, Stand, Pose]]) -> None:
        """Brings each piece, by id, to its stand and its resting pose. A newcomer drops in from above."""
        self._pieces = {id: piece for id, piece in self._pieces.items() if id in wanted}
        for id, (name, stand, pose) in wanted.items():
            if id not in self._pieces or self._pieces[id].character != name:
                drop = Tween(self._tempo, 0.3, ease_out, delay=0.02 * len(self._pieces))
                self._pieces[id] = _Piece(name, [stand._replace(zoom=0), stand], drop, 90)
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

    def sprites(self) -> Iterator[Sprite]:
        yield from (self._glow, self._pool(1))

    @property
    def _glow(self) -> Sprite:
        return halo("#ffe98a", min(200, self.size * self.glow_spread), 0.85)

    def _pool(self, zoom: float) -> Sprite:
        """A pool of dark behind a piece, which lifts it off the bright squares."""
        return halo(theme.INK, round(self.size * zoom * 1.15), 0.5)

    def destinations(self) -> dict[int, Stand]:
        return {id: piece.stops[-1] for id, piece in self._pieces.items()}

    def head(self, id: int) -> tuple[float, float]:
        piece = self._pieces[id]
        stand, part = piece.now()
        return stand.x, stand.y - self.size * stand.zoom - self._lift(piece, part)

    def middle(self, id: int) -> tuple[float, float]:
        """It rises with a great leap, but not with a hop, so that a light on it does not bounce."""
        piece = self._pieces[id]
        stand, part = piece.now()
        return stand.x, stand.y - self.size * 0.4 - self._lift(piece, part) * (piece.leap > self.size)

    def _lift(self, piece: _Piece, part: float) -> float:
        return 0 if self._clock.calm else piece.leap * arc(part)

    def draw(self, canvas: Canvas, active: int | None, hidden: Collection[int] = ()) -> None:
        # Back to front, with the active one last.
        placed = sorted(
            (id == active, stand.y, id, stand, part, piece)
            for id, piece in self._pieces.items()
            if id not in hidden
            for stand, part in [piece.now()]
            if stand.zoom
        )
        # All the pools first, so that none darkens a neighbour.
        for is_active, _, _, (x, y, zoom), part, piece in placed:
            if not (part and piece.leap > self.size):
                canvas.draw(self._glow if is_active else self._pool(zoom), x, y - self.size * zoom * 0.42)
        for is_active, _, id, stand, part, piece in placed:
            self._draw_one(canvas, id, piece, stand, part, is_active)

    def _draw_one(
        self, canvas: Canvas, id: int, piece: _Piece, stand: Stand, part: float, active: bool
    ) -> None:
        clock, size = self._clock, round(self.size * stand.zoom)
        pose = piece.pose if self._tempo.now < piece.pose_until else piece.resting_pose
        lift, stretch = self._lift(piece, part), 0.0
        if lift and piece.leap > self.size / 4:
            # Squashed as it touches down, stretched in the air.
            stretch = round(arc(part) * 2 - 1) * _STRETCH
        elif not part:
            eager = active or pose == "cheer"
            lift = abs(clock.wave(1.18, id * 0.3)) * size * 0.12 if eager else 1 + clock.wave(2.4, id * 0.37)
        if pose == "idle" and blinking(clock, id * 1.3):
            pose = "blink"
        canvas.draw(character(piece.character, size, pose, stretch), stand.x, stand.y - lift, BOTTOM)
        if pose == "sulk" and not part:
            draw_gloom(canvas, clock, stand.x, stand.y - size, size)
