"""Cheers: somebody's character leaps up in a burst of confetti. None is counted, and none is kept."""

import math
import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from game.arcade.graphics.canvas import Canvas, Flat, Placed, Sprite
from game.arcade.graphics.sprites import Drawing, Emoji, Group
from game.arcade.tween import Timeline, overshoot
from game.scenes.kit import theme
from game.scenes.kit.characters import character
from game.table.gallery import CHEERS
from game.table.pieces import PIECES

Spot = tuple[float, float]
"""Where a cheering character's feet go."""

_SIZE, _SPREAD = 104, 250
_LIFE, _LEAP = 1.1, 0.16
_BETWEEN_TWO = 0.16
"""So a crowd's cheers come as a ripple, which also bounds what they cost a frame."""
_FRAMES, _SECONDS_A_FRAME = 8, 0.07
_A_CROWD, _STRIDE_IN_A_CROWD = 3, 4
"""Among so many, a cheer does not leap, and its confetti skips frames. Nobody follows one of them anyway."""
_COLORS = (theme.GOLD, theme.PINK, theme.TEAL, theme.CREAM, theme.LILAC)
_SOUNDS = {"clap": "applause", "heart": "meet", "hurray": "pop"}
_SECONDS_BETWEEN_SOUNDS = 1.1
_ICONS = {kind: Emoji(icon, 56) for kind, icon in CHEERS.items()}
_POINTS = " ".join(
    f"{76 + math.cos(n * math.pi / 12) * reach:.1f},{76 + math.sin(n * math.pi / 12) * reach:.1f}"
    for n, reach in enumerate((72, 59) * 12)
)
_ROSETTE = Drawing(
    f'<polygon points="{_POINTS}" fill="{theme.CREAM}" stroke="{theme.GOLD}" stroke-width="7"/>',
    152,
    152,
)
"""Behind the character, so that nobody takes it for a piece on the board."""


@cache
def _confetti(frame: int) -> Drawing:
    """One picture for all of its scraps, which is far cheaper to draw than a particle for each."""
    dice, age = random.Random(1), (frame + 1) / _FRAMES
    scraps = []
    for n in range(18):
        angle, reach = math.tau * (n + dice.random()) / 18, dice.uniform(0.8, 1) * (_SPREAD / 2 - 14)
        out = reach * (1 - 0.45 * (1 - age) ** 2)
        x, y = _SPREAD / 2 + math.cos(angle) * out, _SPREAD / 2 + math.sin(angle) * out * 0.9 + 12 * age**2
        scraps.append(
            f'<rect x="-9" y="-5" width="18" height="10" rx="3" fill="{_COLORS[n % len(_COLORS)]}" '
            f'transform="translate({x:.1f} {y:.1f}) rotate({dice.randrange(180) + 200 * age:.0f}) '
            f'scale({min(1, 2.2 - 1.7 * age):.2f})" {theme.svg_outline(2)}/>'
        )
    return Drawing("".join(scraps), _SPREAD, _SPREAD)


def sprites(pieces: Iterable[str]) -> Iterator[Sprite]:
    yield from (*map(_confetti, range(_FRAMES)), *_ICONS.values(), _ROSETTE)
    yield from (character(piece, _SIZE, "cheer") for piece in pieces)


@lru_cache(maxsize=128)
def _badge(piece: str, kind: str) -> Sprite:
    parts = (
        Placed(_ROSETTE, 0, 0),
        Placed(character(piece, _SIZE, "cheer"), 0, 0),
        Placed(_ICONS[kind], 50, 40),
    )
    return Flat(Group(0, 0, parts))


class _Burst(NamedTuple):
    badge: Sprite
    spot: Spot
    born: float
    in_a_crowd: bool


class Cheers:
    def __init__(self, timeline: Timeline, play: Callable[[str], None]) -> None:
        self._timeline, self._play = timeline, play
        self._waiting: dict[int, tuple[str, str]] = {}
        """By person, in the order that they came. So the quickest thumb gets no more room than the rest."""
        self._bursts: dict[int, _Burst] = {}
        self._next_burst = self._next_sound = 0.0

    def is_waiting(self, person: int) -> bool:
        return person in self._waiting

    def add(self, person: int, piece: str, kind: str) -> None:
        self._waiting[person] = (piece, kind)

    def step(self, spots: Sequence[Spot]) -> None:
        """`spots` are where a cheer hides nothing that matters at this moment."""
        now = self._timeline.time
        if self._bursts:
            self._bursts = {id: one for id, one in self._bursts.items() if now < one.born + _LIFE}
        if not self._waiting or now < self._next_burst:
            return
        person, (piece, kind) = next(iter(self._waiting.items()))
        taken = {one.spot for id, one in self._bursts.items() if id != person}
        # Each character has a favourite spot, so that its owner knows where to look.
        first = PIECES.index(piece) * 7 % len(spots)
        if spot := next((one for one in (*spots[first:], *spots[:first]) if one not in taken), None):
            del self._waiting[person]
            in_a_crowd = len(self._bursts) + len(self._waiting) >= _A_CROWD
            self._bursts[person] = _Burst(_badge(piece, kind), spot, now, in_a_crowd)
            self._next_burst = now + _BETWEEN_TWO
            self._sound(piece, kind, now)

    def _sound(self, piece: str, kind: str, now: float) -> None:
        if now < self._next_sound:
            self._play(f"hop{1 + PIECES.index(piece) % 6}")
        else:
            self._play(_SOUNDS[kind])
            self._next_sound = now + _SECONDS_BETWEEN_SOUNDS

    def draw(self, canvas: Canvas) -> None:
        now, calm = self._timeline.now, self._timeline.calm
        for badge, (x, y), born, in_a_crowd in self._bursts.values():
            age, y = max(0, now - born), y - _SIZE / 2
            if not calm and (frame := int(age / _SECONDS_A_FRAME)) < _FRAMES:
                stride = _STRIDE_IN_A_CROWD if in_a_crowd else 1
                canvas.draw(_confetti(frame - frame % stride + stride // 2), x, y)
            leaps = age < _LEAP and not (calm or in_a_crowd)
            canvas.draw(badge, x, y + (50 * (1 - overshoot(age / _LEAP)) if leaps else 0))
