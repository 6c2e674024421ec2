"""The displayed model: what the room sees at this moment, which may lag behind the rules."""

from dataclasses import replace

from game.arcade.graphics.canvas import Canvas
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Pill
from game.arcade.tween import Timeline, Tween, overshoot
from game.engine.text import Text
from game.scenes.kit import theme
from game.scenes.kit.console import Screen
from game.scenes.kit.particles import Particles
from game.scenes.play.layout import STAGE


class Show:
    def __init__(self, screen: Screen, news: Text) -> None:
        self._screen = screen
        self.tempo = Timeline()
        """The show's own time, which the speed setting and hurrying stretch."""
        self.particles = Particles(self.tempo)
        self.news = news
        """What has just happened."""
        self._banner: tuple[Text, str, Tween, tuple[float, float]] | None = None

    def banner(self, words: Text, icon: str, seconds: float, centre: tuple[float, float]) -> None:
        """A few big words across the board."""
        self._banner = (words, icon, Tween(self.tempo, seconds), centre)

    def drop_banner(self) -> None:
        self._banner = None

    def draw_banner(self, canvas: Canvas) -> None:
        if self._banner is None or self._banner[2].finished:
            return
        words, icon, life, (x, y) = self._banner
        style = replace(theme.SHOUT, size=72, smallest=36, outline=5)
        label = Label(f"{icon} {self._screen.say(words)}", style, STAGE.width - 140)
        rise = 1 - overshoot(min(1, max(0, life.elapsed) / 0.25))
        plate = Pill(label, replace(theme.sheet(0, 132), outline=theme.GOLD), 48)
        canvas.draw(plate, x, y + 70 * rise, alpha=min(1 - rise, (1 - life.value) * 7))
