"""A race as the room sees it at this moment."""

from dataclasses import replace

from game.arcade.graphics.canvas import BOTTOM, Canvas
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Pill
from game.arcade.tween import Tween, ease_out, lerp, overshoot
from game.engine.protocol import Event
from game.engine.text import Text, text
from game.packs.pack import Board
from game.rules.race.standing import after
from game.rules.race.state import Standing
from game.scenes.kit import theme
from game.scenes.kit.console import Screen, marked
from game.scenes.kit.die import tumbling
from game.scenes.play.layout import STAGE, STATUS
from game.scenes.play.show import Show
from game.scenes.race.barometer import Barometer
from game.scenes.race.board_art import board_art
from game.scenes.race.layout import lay_out
from game.scenes.race.panel import StagePanel
from game.scenes.race.pieces import RacePieces

TUMBLE_SECONDS = 0.7
_SHADE_SECONDS = 0.18


class RaceShow(Show):
    def __init__(self, screen: Screen, board: Board, standing: Standing) -> None:
        super().__init__(screen, text("news.welcome"))
        self.board = board
        self.standing = standing
        self.pieces = RacePieces(lay_out(board), self.tempo, screen.timeline)
        self.pieces.arrange(standing)
        self.panel: StagePanel | None = None
        self.barometer = Barometer(self.tempo)
        self.steps_left = 0
        self._dice: tuple[tuple[int, ...], Tween] | None = None
        self._shade = (False, Tween(screen.timeline, 0))

    def apply(self, event: Event) -> None:
        self.standing = after(self.standing, event)
        self.pieces.arrange(self.standing)
        self.barometer.swing_to(self.standing.meter)

    def roll(self, pips: tuple[int, ...] | None) -> None:
        self._dice = (pips, Tween(self.tempo, TUMBLE_SECONDS)) if pips else None

    def shout(self, words: Text, icon: str, seconds: float = 1.1, at_podium: bool = False) -> None:
        """A few big words across the board, clear of the active piece, or of the podium."""
        about = (
            lay_out(self.board).places[0] if at_podium else self.pieces.destinations().get(self.standing.turn)
        )
        self.banner(
            words, icon, seconds, (STAGE.centerx, 330 if about and about.y > STAGE.centery + 60 else 760)
        )

    def clear(self) -> None:
        self.panel = None
        self.drop_banner()

    def step(self) -> None:
        """The board fades back when a panel comes, and forward when it goes."""
        if self._shade[0] != bool(self.panel):
            self._shade = (bool(self.panel), Tween(self._screen.timeline, _SHADE_SECONDS))

    def draw(self, canvas: Canvas) -> None:
        art = board_art(canvas, self.board)
        # Made with the board, and not at the first card, where it would drop a frame.
        shaded = art.shaded(theme.SHADE, canvas.pixels(4))
        darkening, fade = self._shade
        shade = fade.value if darkening else 1 - fade.value
        if shade < 1:
            art.animate(self._screen.timeline.now)
            canvas.surface.blit(art.surface)
            self._draw_pieces(canvas)
        if shade > 0:
            shaded.set_alpha(round(255 * shade) if shade < 1 else None)
            canvas.surface.blit(shaded)
        if self.panel:
            self.panel.draw(canvas)
        else:
            self._draw_dice(canvas)
            self.draw_banner(canvas)
        self.particles.draw(canvas)

    def _draw_pieces(self, canvas: Canvas) -> None:
        standing, pieces = self.standing, self.pieces
        active = next((token for token in standing.racing if token.id == standing.turn), None)
        if active is None or standing.over or not standing.round:
            pieces.draw(canvas, None)
            return
        pieces.draw(canvas, active.id)
        x, y = pieces.head(active.id)
        if self.steps_left:
            steps = Label(str(self.steps_left), replace(theme.TITLE, size=48, outline=3))
            canvas.draw(Pill(steps, theme.chip(72, 72, theme.PINK), 8), x, y, BOTTOM)
            return
        name = Label(marked(standing.people[active.holder].label), theme.inked(theme.NAME), 300)
        tag = Pill(name, theme.chip(46, 0, theme.GOLD), 16)
        half = canvas.measure(tag)[0] / 2
        canvas.draw(tag, min(STAGE.right - half, max(STAGE.left + half, x)), y - 14, BOTTOM)

    def _draw_dice(self, canvas: Canvas) -> None:
        if self._dice is None:
            return
        pips, tumble = self._dice
        settled = ease_out(tumble.value)
        # Three bounces, each lower than the last.
        bounce = abs((tumble.value * 3) % 1 * 2 - 1)
        lift = (1 - bounce**2) * 260 * (1 - tumble.value) ** 2
        for index, count in enumerate(pips):
            x = lerp(STATUS.right - 180, STAGE.centerx + (index - (len(pips) - 1) / 2) * 250, settled)
            y = lerp(STATUS.top, STAGE.centery, settled) - lift
            canvas.draw(tumbling(count, 310, tumble.value), x, y)
        if tumble.finished:
            pop = overshoot(min(1, (tumble.elapsed - TUMBLE_SECONDS) / 0.15))
            total = Label(str(sum(pips)), replace(theme.SHOUT, size=150, color=theme.GOLD, outline=10))
            canvas.draw(total, STAGE.centerx, STAGE.centery - 140 - 70 * pop)
