"""The fixed-timestep loop: logic steps at 60 Hz, and drawing interpolates between steps."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path

import pygame

from game.arcade.audio import Audio
from game.arcade.display import Display, Setup
from game.arcade.graphics.canvas import Canvas
from game.arcade.input.buttons import Button, Input, LongHold, Point, Press, Release, Scroll
from game.arcade.input.controls import Controls
from game.arcade.stage import Stage
from game.arcade.transitions import Curtain

STEP = 1 / 60
# After a longer stall the game carries on from where it was, instead of racing to catch up.
MOST_CATCH_UP = 0.25
_ROUNDING = 1e-9
_SECONDS_BETWEEN_CHECKS = 1


class Overseer:
    """It sees all input before the scenes do, and draws over them. This one lets everything be."""

    may_close = True
    """Whether the window's own close button, or Alt+F4, ends the program."""

    def admit(self, event: Input) -> bool:
        return True

    def stir(self) -> None:
        """Somebody has acted, by other means than the controls."""

    def scene_changed(self) -> None:
        pass

    def step(self, seconds: float) -> None:
        pass

    def draw(self, canvas: Canvas) -> None:
        pass


class Loop:
    def __init__(
        self, display: Display, audio: Audio, curtain: Curtain, mappings: Sequence[str] = ()
    ) -> None:
        self.display = display
        self.audio = audio
        self.controls = Controls(display.to_layout, mappings)
        self.stage = Stage(curtain, self._scene_changed, on_sweep=lambda: audio.play("wipe"))
        self.overseer = Overseer()
        self.chores: list[Callable[[float], None]] = []
        """Each is called once a frame, after the input, with the seconds since the last."""
        self.on_full_screen_key: Callable[[], None] = lambda: None
        self.on_file_dropped: Callable[[Path], None] = lambda _: None
        self.stop_asked = False
        """It can be set at any moment, as by a signal, and takes effect between frames."""
        self._unstepped = self._unchecked = 0.0
        pygame.mouse.set_visible(False)

    @property
    def running(self) -> bool:
        return bool(self.stage.scenes)

    def ask_to_stop(self) -> None:
        self.stop_asked = True

    def run(self, frame: Callable[[float], None] | None = None) -> None:
        """`frame` takes the place of the usual one, so that it can be timed."""
        frame = frame or self.frame
        last = due = time.perf_counter()
        while self.running:
            now = time.perf_counter()
            frame(now - last)
            last = now
            # Paced by the clock, because vsync can claim to be on while frames run unlimited.
            due = max(due + STEP, now)
            time.sleep(max(0.0, due - time.perf_counter()))

    def frame(self, elapsed: float) -> None:
        self.update(elapsed)
        if self.running and not self.display.lost:
            self.draw()
            self.display.present()

    def update(self, elapsed: float) -> None:
        self.stage.begin_frame(self._unstepped + min(elapsed, MOST_CATCH_UP))
        if self.stop_asked:
            self.stage.quit()
        self._look_after_display(elapsed)
        if not pygame.display.get_init():  # With no screen at all there are no events, and the game waits.
            return
        for event in pygame.event.get():
            if event.type == pygame.QUIT and self.overseer.may_close:
                self.stage.quit()
            if event.type == pygame.DROPFILE and self.running:
                self.on_file_dropped(Path(event.file))
            self.display.notice(event)
            self.audio.notice(event)
            for logical in self.controls.translate(event):
                self.deliver(logical)
        for chore in tuple(self.chores):
            if self.running:
                chore(elapsed)
        self._unstepped += min(elapsed, MOST_CATCH_UP)
        while self._unstepped >= STEP - _ROUNDING and self.running:
            self._unstepped -= STEP
            self.audio.step(STEP)
            self.overseer.step(STEP)
            self.stage.step(STEP)
            self.controls.repeating = True
            for held in self.controls.step(STEP):
                self.deliver(held)
            self.controls.repeating = False

    def draw(self, still: bool = False) -> list[pygame.Rect]:
        """Returns what has changed. A `still` has no transition, and leaves nothing for a later frame."""
        canvas = self.display.begin_frame()
        canvas.begin_frame(patient=still)
        (self.stage.draw_still if still else self.stage.draw)(canvas, max(0.0, self._unstepped / STEP))
        self.overseer.draw(canvas)
        changed = canvas.end_frame()
        self.display.transfer(changed)
        return changed

    def set_up_display(self, setup: Setup) -> None:
        if self.display.change(setup):
            self._window_replaced()

    def _look_after_display(self, elapsed: float) -> None:
        self._unchecked += elapsed
        if self._unchecked >= _SECONDS_BETWEEN_CHECKS:
            self._unchecked = 0
            if self.display.outdated:
                self.display.reopen()
                self._window_replaced()

    def _window_replaced(self) -> None:
        self.stage.forget_last_frame()
        if not self.display.lost:
            self.controls.window_replaced()
            pygame.mouse.set_visible(False)

    def deliver(self, event: Input) -> None:
        if not self.running or (isinstance(event, Release | Scroll) and not self.stage.top.uses_mouse):
            return
        if self.display.lost or not self.overseer.admit(event):
            return
        pygame.mouse.set_visible(isinstance(event, Point) or self.stage.base.uses_mouse)
        if isinstance(event, Press) and event.button is Button.FULL_SCREEN:
            self.on_full_screen_key()
        elif not isinstance(event, LongHold):
            self.stage.top.handle(event)

    def _scene_changed(self) -> None:
        self.overseer.scene_changed()
        if self.stage.top.uses_mouse:
            pygame.mouse.set_visible(True)
        self.controls.spend_holds()
        self.controls.set_typing(self.stage.top.takes_text)
        self.controls.raw = self.stage.top.takes_raw_presses
        self.controls.any_key = self.stage.top.takes_any_key
