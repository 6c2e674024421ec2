"""The title screen."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from game import data
from game.arcade.graphics.canvas import BOTTOM, Canvas, Placed, Zoomed
from game.arcade.graphics.label import Label
from game.arcade.graphics.lighting import Wash
from game.arcade.input.buttons import Button
from game.arcade.stage import load_some
from game.arcade.tween import Tween, overshoot
from game.language.files import LANGUAGES
from game.scenes.kit import hints, theme
from game.scenes.kit.characters import Pose, cast, draw_alive, halo
from game.scenes.kit.console import Console
from game.scenes.kit.covers import game_box
from game.scenes.kit.menu import Item
from game.scenes.kit.places import PIAZZA
from game.scenes.kit.screens import Confirm, MenuScreen, notice
from game.scenes.kit.widgets import button, cycle, grid

_CHEER_SECONDS, _LIGHTS_ON_SECONDS = 0.9, 0.3
_STRIPS = 40
_SHADOW = Zoomed(halo(theme.INK, 100, 0.9), 12, 4.8)
"""Sets the boxes off from the houses behind them."""
_CAST = ("fox", "frog", "octopus", "whale", "lemon", "owl")
_LOGO = theme.ui_art("logo", 1100, 330)


class Ways(NamedTuple):
    party: Callable[[], None]
    play: Callable[[], None]
    resume: Callable[[], None]
    list_saved: Callable[[], None]
    can_resume: Callable[[], bool]


class TitleScreen(MenuScreen):
    hints = (hints.CHOOSE, hints.SELECT, hints.Hint(Button.PEEK, "title.one_game"))
    shade = None

    def __init__(self, console: Console, ways: Ways, came_up: Callable[[], None]) -> None:
        super().__init__(console)
        self._ways, self._resumable = ways, False
        self._came_up: Callable[[], None] | None = came_up
        # The kiosk's own game has a cover too, but is not on this shelf.
        games = sorted(file.parent.name for file in (data.CONFIG / "games").glob("*/game.yaml"))
        covers = (data.ASSETS / "covers" / f"{game}.png" for game in games)
        self._boxes = [game_box(file, None, 196, theme.CREAM) for file in covers if file.exists()]
        self._lights_on: Tween | None = None
        self._is_whole = False
        """All its art has been made once. Until then nothing else is started on."""
        self._entrance = Tween(self.timeline, 0.7, overshoot)

    @property
    def lit(self) -> bool:
        """The piazza has loaded."""
        return self._lights_on is not None

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        if self.lit:
            yield from super().prepare(canvas)
            yield from canvas.prepare([_LOGO])

    def on_top(self) -> None:
        self.console.audio.play_music("title")
        self._resumable = self._ways.can_resume()
        # After a party has been kept for later, OK must not begin another.
        self.refresh(
            focus="continue"
            if self.menu.focus and self.menu.focus.id == "party" and self._resumable
            else None
        )

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        console, say = self.console, self.say
        fixed = [Placed(Label(say("title.tagline"), replace(theme.TITLE, size=44), 1200), theme.MIDDLE, 420)]
        if console.store.warning:
            fixed.append(notice(say(console.store.warning), 600))
        play, *saved, language, settings, leave = grid(
            4 + self._resumable, 5, theme.MIDDLE, 918, (332, 74), 16
        )
        big = replace(theme.BUTTON, size=60)
        *resume, party = grid(1 + self._resumable, 2, theme.MIDDLE, 806, (460, 116), 20)
        return fixed, [
            *(
                button("continue", say("title.continue"), area, self._ways.resume, "▶️", big)
                for area in resume
            ),
            button(
                "party", say("title.new" if resume else "title.party"), party, self._ways.party, "🎉", big
            ),
            button("play", say("title.one_game"), play, self._ways.play, "🎲"),
            *(button("saved", say("title.saved"), area, self._ways.list_saved, "💾") for area in saved),
            button("language", say("language.name"), language, self._next_language, "🌍"),
            button("settings", say("settings.title"), settings, self._open_settings, "⚙️"),
            button("quit", say("title.quit"), leave, self.back, "🚪"),
        ]

    def press(self, button: Button) -> None:
        if button is Button.PEEK:
            self.console.audio.play("confirm")
            self._ways.play()
        else:
            super().press(button)

    def _next_language(self) -> None:
        self.console.change(language=cycle(LANGUAGES, self.console.language, 1))

    def _open_settings(self) -> None:
        from game.scenes.settings.overlay import SettingsOverlay  # It loads behind the title, with the games.

        self.console.stage.push(SettingsOverlay(self.console))

    def back(self) -> None:
        self.console.stage.push(Confirm(self.console, "quit", self.console.stage.quit))

    def step(self, seconds: float) -> None:
        super().step(seconds)
        if self._came_up and self._is_whole:
            self._came_up()
            self._came_up = None

    def draw_behind(self, canvas: Canvas) -> None:
        timeline = self.timeline
        self._draw_piazza(canvas)
        drop = 0 if self.calm else (self._entrance.value - 1) * 120
        canvas.attempt(partial(canvas.draw, _LOGO, theme.MIDDLE, 216 + drop + 6 * timeline.wave(3.2)))
        if not self._lights_on:
            return
        self._draw_boxes(canvas, self._lights_on.elapsed if not canvas.patient else math.inf)
        self._is_whole = self._is_whole or canvas.expect(*self._boxes, *cast(_CAST))
        cheering = int(timeline.ambient / _CHEER_SECONDS) * 5 % 6
        for index, piece in reversed(list(enumerate(_CAST))):
            side, rank = (-1, 1)[index % 2], index // 2
            x, y = theme.MIDDLE + side * (330 + 240 * self._resumable + rank * 125), 872 - rank * 26
            pose: Pose = "cheer" if index == cheering else "idle"
            canvas.attempt(partial(draw_alive, canvas, timeline, piece, 170 - rank * 10, x, y, pose))

    def _draw_piazza(self, canvas: Canvas) -> None:
        """At launch the title does not wait for it: its lights come on a moment later."""
        if self._lights_on is None:
            # Not in the first frame, which is wanted as soon as it can be had.
            begun = self.timeline.time > 0 or canvas.patient
            if begun and load_some(canvas, PIAZZA.load(canvas), all_of_it=canvas.patient):
                canvas.backstage.order(self.console.audio.load("move", "confirm", "back", "wipe"))
                at_once = canvas.patient or self.calm
                self._lights_on = Tween(self.timeline, 0 if at_once else _LIGHTS_ON_SECONDS)
        if self._lights_on is None:
            canvas.paint(Wash((0, 0, *canvas.size), theme.INK))
            return
        PIAZZA.draw(canvas, self.timeline.ambient)
        if not self._lights_on.finished and not canvas.patient:
            # The dark parts in the middle like a curtain, strip by strip, so that little is repainted.
            edges = [canvas.size[0] * strip // _STRIPS for strip in range(_STRIPS + 1)]
            for strip, (left, right) in enumerate(pairwise(edges)):
                if abs((2 * strip + 1) / _STRIPS - 1) > self._lights_on.value:
                    canvas.paint(Wash((left, 0, right - left, canvas.size[1]), theme.INK))

    def _draw_boxes(self, canvas: Canvas, since: float) -> None:
        """They pop up one by one, as there is time to read their pictures."""
        if canvas.expect(_SHADOW):
            canvas.draw(_SHADOW, theme.MIDDLE, 610)
        for index, picture in enumerate(self._boxes):
            if not canvas.expect(picture):
                return
            x = theme.MIDDLE + (index - (len(self._boxes) - 1) / 2) * 232
            zoom = 1 if self.calm else overshoot(min(1, max(0, since - 0.1 * index) / 0.3))
            canvas.draw(picture, x, 724 + 6 * self.timeline.wave(2.6, index * 0.2), BOTTOM, zoom=zoom)
