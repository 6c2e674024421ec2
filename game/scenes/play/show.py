"""The displayed model: what the room sees at this moment, which may lag behind the rules."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from game.arcade.graphics.canvas import Canvas, Sprite
from game.arcade.graphics.label import Label
from game.arcade.graphics.scenery import Scenery
from game.arcade.graphics.sprites import Pill
from game.arcade.tween import Timeline, Tween, overshoot
from game.engine.people import SeatedPerson
from game.engine.protocol import Event
from game.engine.text import Text
from game.scenes.board.layout import STAGE
from game.scenes.board.lights import Lights
from game.scenes.board.pieces import Pieces
from game.scenes.kit import particles, theme
from game.scenes.kit.characters import gloom
from game.scenes.kit.console import Screen
from game.scenes.play.cues import Cues
from game.scenes.play.panel import PanelSlot, StagePanel
from game.table.guesses import GuessesShown

_BANNER_PLATE = replace(theme.sheet(0, 132), outline=theme.GOLD)
_RUSHING_TEMPO = 2


def banner_plate(words: str) -> Pill:
    return Pill(Label(words, theme.BANNER, STAGE.width - 140), _BANNER_PLATE, 48)


class Show:
    scenery: Scenery
    pieces: Pieces
    standing: Any

    def __init__(self, screen: Screen, news: Text) -> None:
        self.screen = screen
        self.tempo = Timeline()
        """The show's own time, which the speed setting and hurrying stretch."""
        self.particles = particles.Particles(self.tempo)
        self.lights = Lights()
        self.panels = PanelSlot(screen, self.tempo, self.lights)
        self.sound = screen.console.audio.play
        self.news = news
        """What has just happened, as the status bar and the phones say it."""
        self.line: Text | None = None
        """That of the event being played."""
        self.guesses: GuessesShown | None = None
        """The latest that the room may know of."""
        self._banner: tuple[Callable[[], Sprite], Tween, tuple[float, float]] | None = None

    @property
    def people(self) -> tuple[SeatedPerson, ...]:
        return tuple(self.standing.people)

    def sprites(self) -> Iterator[Sprite]:
        """The sprites to make before play, since they are slow to rasterise and sure to be needed."""
        yield from particles.ALL
        yield from self.pieces.sprites()
        yield from (self.lights.pool, gloom(0), gloom(240))
        yield replace(_BANNER_PLATE, width=STAGE.width)

    def light(self, piece: int) -> None:
        self.lights.follow(partial(self.pieces.middle, piece))

    def kick_up_dust(self, piece: int) -> None:
        x, y, _ = self.pieces.destinations()[piece]
        self.particles.burst(particles.DUST, x, y + 14, 6, self.pieces.size * 0.9, life=0.45)

    @property
    def panel(self) -> StagePanel | None:
        return self.panels.current

    def tell(self) -> None:
        """Makes the event's line the news."""
        self.news = self.line or self.news

    def announce(self, icon: str, news: Text | None = None, shout: Text | None = None) -> Cues:
        """Tells of a change by the host. It takes no time, since there may be several in a row."""
        self.news = news or self.line or self.news
        self.shout(shout or self.news, icon, 2)
        self.sound("switch")
        yield from ()

    @property
    def rushing(self) -> bool:
        """Whether the show runs so fast that lights and panels would flicker."""
        console = self.screen.console
        return console.tempo > _RUSHING_TEMPO or console.speed == "instant"

    def step(self, seconds: float) -> None:
        self.lights.step(seconds, spot=not self.rushing, out=self.panel is not None)
        if self.panel:
            self.lights.follow(None)
            self.panel.step(seconds)

    def draw_scenery(self, canvas: Canvas) -> None:
        # It holds still while the lights are down, so that only what matters moves.
        seconds = None if self.lights.darkness else self.screen.timeline.ambient
        self.scenery.draw(canvas, seconds, [band for band, dark in self.lights.bands(canvas) if dark < 1])

    def banner(self, words: Text, icon: str, seconds: float, centre: tuple[float, float]) -> None:
        """A few big words across the board."""
        self.hoist(lambda: banner_plate(f"{icon} {self.screen.say(words)}"), seconds, centre)

    def hoist(self, plate: Callable[[], Sprite], seconds: float, centre: tuple[float, float]) -> None:
        """Puts up a banner. `plate` is called in each frame, since the language may change."""
        self._banner = (plate, Tween(self.tempo, seconds), centre)

    def apply(self, event: Event) -> None:
        raise NotImplementedError

    def foresee(self, event: Event) -> None:
        """It is still some seconds off, which is time to read what it will show."""

    def point_at(self, event: Event) -> None:
        """Draws the eye to the piece that it is about, if there is one."""

    def shout(self, words: Text, icon: str, seconds: float) -> None:
        """A banner, wherever this board has room for one."""
        raise NotImplementedError

    def drop_banner(self) -> None:
        self._banner = None

    @property
    def banner_is_up(self) -> bool:
        return self._banner is not None and not self._banner[1].finished

    def draw_banner(self, canvas: Canvas) -> None:
        if not (self._banner and self.banner_is_up):
            return
        plate, life, (x, y) = self._banner
        rise = 0 if self.tempo.calm else 1 - overshoot(min(1, max(0, life.elapsed) / 0.25))
        alpha = min(1 - rise, (1 - life.value) * 10)
        canvas.attempt(partial(canvas.draw, plate(), x, y + 70 * rise, alpha=alpha))
