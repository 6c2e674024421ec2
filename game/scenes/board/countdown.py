"""The seconds left for a task or a prompt, and the dial that shows them."""

import math
from dataclasses import dataclass, replace

from game.arcade.audio import Audio
from game.arcade.graphics.canvas import Canvas
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Drawing
from game.scenes.kit import theme

DIAL, _DIAL_TICKS, _URGENT_SECONDS = 170, 60, 5


@dataclass
class Countdown:
    """In real time, which the speed setting and hurrying never shorten."""

    seconds: int
    elapsed: float = 0

    @property
    def left(self) -> float:
        return max(0, self.seconds - self.elapsed)

    def step(self, seconds: float, audio: Audio) -> None:
        before = math.ceil(self.left)
        self.elapsed += seconds
        if math.ceil(self.left) < before <= _URGENT_SECONDS + 1:
            audio.play("tick" if self.left else "time_up", duck_music=not self.left)

    def draw(self, canvas: Canvas, x: float, y: float) -> None:
        whole = math.ceil(self.left)
        canvas.draw(_dial(round(self.left / self.seconds * _DIAL_TICKS), whole <= _URGENT_SECONDS), x, y)
        if whole:
            canvas.draw(Label(str(whole), replace(theme.HEADING, size=64), 110), x, y)


def _dial(ticks: int, urgent: bool) -> Drawing:
    centre, radius, angle = DIAL / 2, DIAL / 2 - 18, min(ticks / _DIAL_TICKS, 0.999) * math.tau
    end = f"{centre + radius * math.sin(angle):.1f} {centre - radius * math.cos(angle):.1f}"
    color = theme.PINK if urgent else theme.TEAL
    ring = (
        f'<path d="M{centre} {centre - radius}A{radius} {radius} 0 {int(angle > math.pi)} 1 {end}" '
        f'fill="none" stroke="{color}" stroke-width="16" stroke-linecap="round"/>'
    )
    disc = f'<circle cx="{centre}" cy="{centre}" r="{centre - 3}" fill="{theme.NIGHT}" '
    disc += f'stroke="{theme.CREAM}" stroke-width="5"/>'
    return Drawing(disc + (ring if ticks else ""), DIAL, DIAL)
