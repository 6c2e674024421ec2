"""The meter's last step: it leaves its corner for the stage, with the whole team around it."""

from game.arcade.graphics.canvas import Canvas
from game.arcade.tween import Tween, ease_out, lerp
from game.engine.text import text
from game.rules.race.standing import RaceStanding
from game.scenes.kit.characters import draw_alive
from game.scenes.kit.console import Screen
from game.scenes.play.panel import StagePanel
from game.scenes.race.stage import barometer, theatre
from game.scenes.race.stage.barometer import Barometer

_CORNER = (theatre.AREA.centerx - barometer.WIDTH / 2, theatre.AREA.bottom - barometer.HEIGHT + 50)
HEART = (theatre.AREA.centerx, _CORNER[1] + 300)
_OFFSETS = (-290, 290, -490, 490)
_CROWDED_OFFSETS = (-235, 235, -350, 350, -465, 465, -580, 580)


class MeterPanel(StagePanel):
    def __init__(self, screen: Screen, standing: RaceStanding, meter: Barometer, journey: Tween) -> None:
        super().__init__(screen, None, text("meter.almost"))
        self._standing, self._meter, self._journey = standing, meter, journey
        self.full = False

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        timeline, standing = self._screen.timeline, self._standing
        theatre.draw_theatre(canvas, timeline, festive=self.full, spinning=self.full)
        size, offsets = (220, _OFFSETS) if len(standing.tokens) <= len(_OFFSETS) else (140, _CROWDED_OFFSETS)
        for token, offset in zip(standing.tokens, offsets, strict=False):
            x = theatre.AREA.centerx + offset
            draw_alive(
                canvas, timeline, token.piece, size, x, theatre.FLOOR_Y + 30, "cheer" if self.full else "idle"
            )
        arrived = 1 if timeline.calm else ease_out(self._journey.value)
        x, y = (lerp(start, end, arrived) for start, end in zip(barometer.HOME, _CORNER, strict=True))
        tremble = 0 if self.full else 3 * timeline.wave(0.12)
        self._meter.draw(canvas, self._screen, x + tremble, y)
