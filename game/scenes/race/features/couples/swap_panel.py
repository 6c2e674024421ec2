"""Two couples face to face, and their partners crossing over."""

from collections.abc import Sequence

from game.arcade.graphics.canvas import Canvas, Placed
from game.arcade.graphics.sprites import Emoji
from game.arcade.tween import Timeline, Tween, arc, lerp
from game.engine.text import Text
from game.rules.race.standing import RaceStanding
from game.rules.race.swaps import Pairing
from game.scenes.kit import theme
from game.scenes.kit.characters import Pose, draw_alive
from game.scenes.kit.console import Screen
from game.scenes.kit.widgets import name_tag
from game.scenes.play.panel import StagePanel
from game.scenes.race.stage import theatre
from game.scenes.race.stage.theatre import Figure, figure_of

_HOLDER_X, _PARTNER_X = 496, 225


def draw_couples(
    canvas: Canvas,
    timeline: Timeline,
    left: Sequence[Figure],
    right: Sequence[Figure],
    floor: tuple[float, float],
    crossed: float,
) -> None:
    """Each couple is its holder and the partner who may move. `crossed` runs from 0 to 1."""
    x, y = floor
    pose: Pose = "cheer" if crossed >= 1 else "idle"
    bob = 6 * timeline.wave(1.4)
    canvas.draw(theme.ui_art("mark-swap", 170), x, y - 110 + bob)
    canvas.draw(theme.ui_art("heart", 62), x, y - 108 + bob)
    for side, (holder, _) in ((-1, left), (1, right)):
        draw_alive(canvas, timeline, holder.piece, 240, x + side * _HOLDER_X, y, pose)
        canvas.draw(name_tag(0, holder.label, 270), x + side * _HOLDER_X, y + 46)
    tags = []
    for side, (_, partner) in ((-1, left), (1, right)):
        # One leaps high and the other low, so that they do not collide.
        across = x + lerp(side, -side, crossed) * _PARTNER_X
        up = y - arc(crossed) * (0 if timeline.calm else 230 if side < 0 else -10)
        draw_alive(canvas, timeline, partner.piece, 224, across, up, pose)
        canvas.draw(Emoji(theme.PARTNER, 64), across - side * 84, up - 200)
        tags.append(Placed(name_tag(1, partner.label, 270), across, up + 46))
    for tag in tags:
        canvas.draw(*tag)


class CouplesPanel(StagePanel):
    def __init__(self, screen: Screen, standing: RaceStanding, pairing: Pairing, question: Text) -> None:
        super().__init__(screen, pairing, question)
        tokens = (standing.token(pairing.token), standing.token(pairing.other))
        self._couples = [[figure_of(standing, seat) for seat in token.seats[:2]] for token in tokens]
        self.crossing: Tween | None = None

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        left, right = self._couples
        timeline, crossed = self._screen.timeline, self.crossing.value if self.crossing else 0
        theatre.draw_theatre(canvas, timeline, festive=crossed == 1)
        draw_couples(canvas, timeline, left, right, (theatre.AREA.centerx, theatre.FLOOR_Y - 10), crossed)
