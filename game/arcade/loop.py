"""The fixed-timestep loop: logic steps at 60 Hz, and drawing interpolates between steps."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path

import pygame

from game.arcade.audio import Audio
from game.arcade.awake import Vigil
from game.arcade.display import Display, Setup
from game.arcade.graphics.canvas import Canvas
from game.arcade.input.buttons import Button, Input, LongHold, Point, Press, Release, Scroll
from game.arcade.input.controls import Controls
from game.arcade.pacing import Pacer
from game.arcade.stage import Stage
from game.arcade.transitions import Curtain

STEP = 1 / 60
# After a longer stall the game carries on from where it was, instead of racing to catch up.
MOST_CATCH_UP = 0.25
_ROUNDING = 1e-9
_SHARE_FOR_LOADING = 0.5
_SECONDS_BETWEEN_CHECKS = 1
# A menu that has stood still for so long is drawn, and the chores done, only in one frame of so many.
_FRAMES_TO_DOZE, _FRAMES_A_NAP = 30, 5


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
        self.vigil = Vigil()
        self.chores: list[Callable[[float], None]] = []
        """Each is called after the input, with the seconds since the last time: every frame, but for naps."""
        self.doorbells: list[Callable[[], bool]] = []
        """Each says whether input is waiting for one of the chores, which ends a nap at once."""
        self.on_full_screen_key: Callable[[], None] = lambda: None
        self.on_file_dropped: Callable[[Path], None] = lambda _: None
        self.stop_asked = False
        """It can be set at any moment, as by a signal, and takes effect between frames."""
        self._unstepped = self._unchecked = self._untended = self._owed = 0.0
        self._quiet_frames, self._napping = 0, False
        pygame.mouse.set_visible(False)

    @property
    def running(self) -> bool:
        return bool(self.stage.scenes)

    def ask_to_stop(self) -> None:
        self.stop_asked = True

    def stir(self) -> None:
        """Somebody has acted, by other means than the controls."""
        self.vigil.stir()
        self.overseer.stir()

    def run(self, frame: Callable[[float], None] | None = None, pacer: Pacer | None = None) -> None:
        """`frame` takes the place of the usual one, so that it can be timed."""
        frame, pacer, elapsed = frame or self.frame, pacer or Pacer(time.perf_counter, self.rest), 0.0
        while self.running:
            before = self.display.frames_presented
            frame(elapsed)
            refresh, presented = self.display.refresh, self.display.frames_presented > before
            if presented and refresh.leads:  # There is no sleep: the time to spare would go in the next flip.
                self.display.canvas.backstage.work_for(refresh.frame_seconds * _SHARE_FOR_LOADING)
            elapsed = pacer.next_frame(refresh, presented, self._is_dozing)
            self._owed = pacer.owed

    def rest(self, seconds: float) -> None:
        """The time between two frames is the loader's, which needs a screen to load for."""
        (time.sleep if self.display.lost else self.display.canvas.backstage.rest)(seconds)

    @property
    def _is_dozing(self) -> bool:
        return self._quiet_frames > _FRAMES_TO_DOZE and self.running and self.stage.top.overlay

    def frame(self, elapsed: float) -> None:
        self._quiet_frames += 1
        self._napping = self._is_dozing and self._quiet_frames % _FRAMES_A_NAP != 0
        self.update(elapsed)
        if self.running and not (self.display.lost or self._napping):
            if self.draw() or self.display.canvas.is_waiting:
                self._wake()
            self.display.present()
        self._napping = False

    def _wake(self) -> None:
        self._quiet_frames, self._napping = 0, False

    def update(self, elapsed: float) -> None:
        self.stage.begin_frame(self._unstepped + min(elapsed, MOST_CATCH_UP) + self._owed)
        if self.stop_asked:
            self.stage.quit()
        self._look_after_display(elapsed)
        if not pygame.display.get_init():  # With no screen at all there are no events, and the game waits.
            return
        self.vigil.tend(elapsed)
        events = self.display.events()
        if events or any(rings() for rings in self.doorbells):
            self._wake()
        for event in events:
            if event.type == pygame.QUIT and self.overseer.may_close:
                self.stage.quit()
            if event.type == pygame.DROPFILE and self.running:
                self.on_file_dropped(Path(event.file))
            self.audio.notice(event)
            for logical in self.controls.translate(event):
                self.deliver(logical)
        self._do_chores(elapsed)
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

    def _do_chores(self, elapsed: float) -> None:
        self._untended += elapsed
        if not self._napping:
            seconds, self._untended = self._untended, 0
            for chore in tuple(self.chores):
                if self.running:
                    chore(seconds)

    def draw(self, still: bool = False) -> list[pygame.Rect]:
        """Returns what has changed. A `still` has no transition, and leaves nothing for a later frame."""
        canvas = self.display.begin_frame()
        canvas.begin_frame(patient=still)
        (self.stage.draw_still if still else self.stage.draw)(canvas, max(0.0, self._unstepped / STEP))
        self.overseer.draw(canvas)
        changed = canvas.end_frame()
        self.display.end_frame(changed)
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
        self.vigil.window_replaced()
        if not self.display.lost:
            self.controls.window_replaced()
            pygame.mouse.set_visible(False)

    def deliver(self, event: Input) -> None:
        self._wake()
        if not self.controls.repeating:
            self.vigil.stir()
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
        self._wake()
        self.overseer.scene_changed()
        if self.stage.top.uses_mouse:
            pygame.mouse.set_visible(True)
        self.controls.spend_holds()
        self.controls.set_typing(self.stage.top.takes_text)
        self.controls.raw = self.stage.top.takes_raw_presses
        self.controls.any_key = self.stage.top.takes_any_key
