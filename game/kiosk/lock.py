"""Watches over a kiosk: it keeps visitors in, notices when they have gone, and lets the operator through."""

import math

from pygame import FRect

from game.arcade.graphics.canvas import Canvas
from game.arcade.input.buttons import Button, Input, LongHold, Point, Press
from game.arcade.loop import Loop, Overseer
from game.arcade.scene import Scene
from game.engine.text import text
from game.kiosk.burst import Burst
from game.kiosk.circus.best import BestScores
from game.kiosk.circus.initials import Initials
from game.kiosk.circus.totals import Totals
from game.kiosk.config import Config
from game.kiosk.event_plates import EventPlates
from game.kiosk.games import KioskGames
from game.kiosk.operator import Lock, OperatorScreen, PinPad
from game.kiosk.record import Record
from game.kiosk.signs import Signs
from game.scenes.contests.screen import ContestScreen
from game.scenes.kit.console import Console
from game.scenes.kit.screens import HINTS_Y, Confirm, Message
from game.scenes.kit.theme import MIDDLE
from game.scenes.kit.widgets import box
from game.scenes.play.scene import TableScene
from game.storage.files import kiosk_folder
from game.storage.saves import Saves
from game.storage.writer import Writer

_DEMONSTRATION_SECONDS, _BEST_SCORES_SECONDS = 75, 15
_OPERATOR_IDLE_SECONDS = 90
_ALONG_THE_BOTTOM = box(MIDDLE, HINTS_Y, 1400, 68)


class KioskLock(Overseer):
    may_close = False

    def __init__(self, loop: Loop, console: Console, config: Config, writer: Writer) -> None:
        self.console, self._config, self._timings = console, config, config.spec.timings
        self._stage, self._signs = console.stage, Signs(console)
        self._plates = EventPlates(config)
        self.record = Record(kiosk_folder(), writer)
        self._lock = Lock(config.spec.pin, self.record)
        self.games = KioskGames(console, Saves(kiosk_folder(), writer), config, self.record)
        self._operator: Scene | None = None
        self._idle = 0.0
        self.burst = Burst()
        """The presses that wake the kiosk, or stop its countdown, and do nothing else."""
        # The operator's own choice stands across restarts, until the file is changed.
        for name, value in self.record.overruled.items():
            if config.settings.get(name) == value == getattr(console.settings, name, None):
                console.change(**{name: getattr(console.store.current, name)})
        console.languages, console.visiting = config.spec.languages, True
        loop.overseer, loop.on_full_screen_key = self, lambda: None
        loop.display.grab_keys()
        loop.audio.keep_trying()
        loop.vigil.endless = True
        self._stage.close_curtain()
        self.games.begin()

    def close(self) -> None:
        self.games.suspend()

    @property
    def attracting(self) -> bool:
        is_empty = self.games.session is None and self.games.circus.outing is None
        return is_empty and isinstance(self._stage.base, TableScene | BestScores)

    @property
    def _patience(self) -> float:
        board = self._stage.base
        on_a_card = isinstance(board, TableScene) and board.prompt is not None and board.prompt.kind == "card"
        return self._timings.clear_on_card if on_a_card else self._timings.clear

    @property
    def _counting_down(self) -> bool:
        return self.games.is_playing and self._operator is None and self._idle >= self._patience

    @property
    def _offering(self) -> bool:
        """A newcomer may want a game of their own. It covers nothing, as the players may only be talking."""
        left = self.games.is_playing and self._operator is None and self._idle >= self._timings.offer_new_game
        return left and not isinstance(self._stage.top, Confirm | PinPad)

    def admit(self, event: Input) -> bool:
        if isinstance(event, LongHold):
            self._ask_for_pin()
            return False
        if isinstance(event, Point) and not event.clicked:  # A table that is bumped moves the mouse.
            return not self.attracting
        waking, staying, offering = self.attracting, self._counting_down, self._offering
        if not self.console.controls.repeating:
            self._idle = 0
        if waking:
            self.games.open_shelf()
        if waking or staying or self.burst.going_on:
            self.burst.add_press()
        elif offering and isinstance(event, Press) and event.button is Button.BACK:
            self._cover_with(Confirm(self.console, "new_game", self.games.clear))
        else:
            return True
        self.console.controls.spend_holds()
        return False

    def stir(self) -> None:
        self._idle = 0

    def _cover_with(self, overlay: Scene) -> None:
        board = self._stage.top
        if isinstance(board, TableScene):
            board.cover_with(overlay)
        else:
            if isinstance(board, ContestScreen):
                board.arena.interrupted()
            self._stage.forget_last_frame()  # It may show a hand.
            self._stage.push(overlay)

    def _ask_for_pin(self) -> None:
        if self._operator or any(isinstance(scene, PinPad | Message) for scene in self._stage.scenes):
            return
        if self.attracting:
            self.games.open_shelf()
        self._idle = 0
        self._stage.pop_overlays()
        if self._config.spec.pin:
            self._cover_with(PinPad(self.console, self._lock, self._let_operator_in))
        else:
            self._cover_with(Message(self.console, text("operator.no_pin")))

    def _let_operator_in(self) -> None:
        self.console.forget_visitors()
        self.console.visiting = False
        self._operator = OperatorScreen(
            self.console, self._config, self.record, self.games.circus.scores, self.games.clear
        )
        self._stage.replace(self._operator)

    def scene_changed(self) -> None:
        if self._operator:
            filed, settings = self._config.settings.items(), self.console.settings
            self.record.overruled = {name: value for name, value in filed if getattr(settings, name) != value}
            self.record.save()
        if self._operator and self._operator not in self._stage.scenes:
            self._operator, self.console.visiting = None, True
        if self.games.is_at_an_ending and not self._stage.top.overlay:
            self._idle = 0

    def step(self, seconds: float) -> None:
        self._idle += seconds
        self.burst.step(seconds)
        self._signs.step(seconds)
        self._lock.step(seconds)
        timings = self._timings
        if self._operator:
            if self._idle >= _OPERATOR_IDLE_SECONDS:
                self._idle = 0
                self._stage.pop_overlays()
        elif self.attracting:
            shown = self._stage.base
            if shown.timeline.time >= (
                _BEST_SCORES_SECONDS if isinstance(shown, BestScores) else _DEMONSTRATION_SECONDS
            ):
                self.games.attract()
        elif self.games.is_playing:
            if self._idle >= self._patience + timings.countdown:
                self._idle = 0
                self.games.clear()
        elif self._idle >= max(timings.attract, self._time_to_linger()):
            self.games.clear()
            self.games.attract()

    def _time_to_linger(self) -> float:
        """An ending is watched and talked about, and the PIN pad may ask for a wait."""
        if isinstance(self._stage.top, PinPad):
            return _OPERATOR_IDLE_SECONDS
        return self._timings.attract + self._timings.offer_new_game if self.games.is_at_an_ending else 0

    def draw(self, canvas: Canvas) -> None:
        self._signs.interpolate(1)
        if self._plates and self._stage.settled and not self.attracting:
            self._draw_event(canvas)
        if self.attracting and self._stage.settled:
            self._signs.draw_invitation(canvas, self._config, isinstance(self._stage.base, TableScene))
        elif self._counting_down:
            self._signs.draw_countdown(
                canvas, math.ceil(self._patience + self._timings.countdown - self._idle)
            )
        elif self._offering:
            self._signs.draw_offer(canvas, self._room_for_the_offer())

    def _draw_event(self, canvas: Canvas) -> None:
        top = self._stage.top
        if isinstance(top, TableScene):
            self._plates.draw(canvas, None if top.arena else top.room_for_the_event)
        elif isinstance(top, ContestScreen | Totals | Initials | BestScores):
            self._plates.draw(canvas, None)

    def _room_for_the_offer(self) -> FRect:
        top = self._stage.top
        if not isinstance(top, TableScene):
            return _ALONG_THE_BOTTOM
        area, event = top.room_for_a_sign.copy(), top.room_for_the_event
        if self._plates and area.colliderect(event.inflate(0, -8)):
            area.width = event.left - area.left - 8
        return area
