"""To be drawn."""

from game.arcade.graphics.canvas import BOTTOM, Canvas
from game.rules.contests.quick_draw import QuickDraw
from game.scenes.contests.sight import Moment, Sight
from game.scenes.contests.tent import draw_tent
from game.scenes.kit.characters import character


class QuickDrawSight(Sight[QuickDraw], of=QuickDraw):
    def draw(self, canvas: Canvas, moment: Moment) -> None:
        draw_tent(canvas)
        for lane in self.lanes:
            canvas.draw(character(lane.piece, lane.size), lane.x, lane.y, BOTTOM)
