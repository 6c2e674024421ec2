"""Hearts, sparkles and confetti. Each particle's place is a function of its age, so nothing is stepped."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass

from game.arcade.graphics.canvas import Canvas, Sprite
from game.arcade.graphics.sprites import Drawing
from game.arcade.tween import Timeline
from game.scenes.kit import theme

HEARTS = tuple((theme.ui_art("heart", size),) for size in (30, 42, 56))
SPARKLES = ((theme.ui_art("sparkle", 34),), (theme.ui_art("star", 30),), (theme.ui_art("sparkle", 22),))
DUST = tuple((theme.ui_art("puff", size),) for size in (30, 42))
TEARS = ((theme.ui_art("tear", 26),),)
ROSES = ((theme.ui_art("rose", 64),), (theme.ui_art("rose", 52),), *HEARTS[1:2])
CONFETTI = tuple(
    tuple(
        Drawing(
            f'<rect x="-9" y="-6" width="18" height="12" rx="3" fill="{color}" transform="translate(13 13) '
            f'rotate({turn * 30}) scale(1 {0.3 + 0.7 * abs(math.cos(turn * math.pi / 6)):.2f})"/>',
            26,
            26,
        )
        for turn in range(6)
    )
    for color in (theme.GOLD, theme.PINK, theme.TEAL, theme.CREAM, theme.LILAC)
)
Kinds = Sequence[Sequence[Sprite]]
"""What a particle may look like: each is the frames of one look."""
ALL = tuple(
    frame for kinds in (HEARTS, SPARKLES, DUST, TEARS, ROSES, CONFETTI) for look in kinds for frame in look
)
_MOST = 200
"""At instant speed a whole ceremony's volleys are fired at once."""
_BURST_SECONDS, _SECONDS_A_DRIFT = 0.7, 1 / 30
"""After the burst a particle only drifts, and needs moving less often."""
_DRAG = 2.6
_FADE = 0.3


@dataclass(frozen=True)
class _Particle:
    frames: Sequence[Sprite]
    born: float
    life: float
    x: float
    y: float
    reach_x: float
    reach_y: float
    fall: float


class Particles:
    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self._alive: list[_Particle] = []
        # Its own generator, so that decoration can never hint at the match's seed.
        self._random = random.Random(0)

    def burst(
        self,
        kinds: Kinds,
        x: float,
        y: float,
        count: int,
        reach: float,
        life: float = 0.9,
        fall: float = 0,
    ) -> None:
        now, uniform = self._timeline.time, self._random.uniform
        self._alive = [particle for particle in self._alive if now < particle.born + particle.life]
        for _ in range(count):
            angle, distance = uniform(0, math.tau), reach * uniform(0.35, 1)
            across, down = math.cos(angle) * distance, math.sin(angle) * distance - reach * 0.3
            frames = self._random.choice(kinds)
            self._alive.append(
                _Particle(frames, now, life * uniform(0.7, 1), x, y, across, down, fall * uniform(0.6, 1))
            )
        del self._alive[:-_MOST]

    def draw(self, canvas: Canvas) -> None:
        now = self._timeline.now
        for particle in () if self._timeline.calm else self._alive:
            age = now - particle.born
            if age > _BURST_SECONDS:  # They take turns, so that a shower repaints half as many places.
                age -= (age + particle.reach_x) % _SECONDS_A_DRIFT
            if 0 <= age < particle.life:
                out = 1 - math.exp(-_DRAG * age)
                canvas.draw(
                    particle.frames[int(age * 11 + particle.reach_x) % len(particle.frames)],
                    particle.x + particle.reach_x * out,
                    particle.y + particle.reach_y * out + particle.fall * age,
                    alpha=(particle.life - age) / _FADE,
                )
