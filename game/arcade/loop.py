"""The fixed-timestep loop: logic steps at 60 Hz, and drawing interpolates between steps."""

import time
from collections.abc import Callable

import pygame

from game.arcade.audio import Audio
from game.arcade.display import Display, Setup
from game.arcade.input.buttons import Button, Input, Point, Press
from game.arcade.input.controls import Controls
from game.arcade.stage import Stage
from game.arcade.transitions import Curtain

STEP = 1 / 60
# After a longer stall the game carries on from where it was, instead of racing to catch up.
MOST_CATCH_UP = 0.25
_ROUNDING = 1e-9


class Loop:
    def __init__(self, display: Display, audio: Audio, curtain: Curtain) -> None:
        self.display = display
        self.audio = audio
        self.controls = Controls(display.to_layout)
        self.stage = Stage(curtain, self._scene_changed, on_sweep=lambda: audio.play("wipe"))
        self.on_full_screen_key: Callable[[], None] = lambda: None
        self._unstepped = 0.0
        pygame.mouse.set_visible(False)

    @property
    def running(self) -> bool:
        return bool(self.stage.scenes)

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
        if self.running:
            self.draw()
            self.display.present()

    def update(self, elapsed: float) -> None:
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                self.stage.quit()
            self.display.notice(event)
            for logical in self.controls.translate(event):
                self._deliver(logical)
        self._unstepped += min(elapsed, MOST_CATCH_UP)
        while self._unstepped >= STEP - _ROUNDING and self.running:
            self._unstepped -= STEP
            self.audio.step(STEP)
            self.stage.step(STEP)
            for press in self.controls.step(STEP):
                self._deliver(press)

    def draw(self, still: bool = False) -> list[pygame.Rect]:
        """Returns what has changed. A `still` has no transition, and leaves nothing for a later frame."""
        canvas = self.display.begin_frame()
        canvas.begin_frame(patient=still)
        (self.stage.draw_still if still else self.stage.draw)(canvas, max(0.0, self._unstepped / STEP))
        changed = canvas.end_frame()
        self.display.transfer(changed)
        return changed

    def set_up_display(self, setup: Setup) -> None:
        if self.display.change(setup):
            self.controls.window_replaced()
            self.stage.forget_last_frame()

    def _deliver(self, event: Input) -> None:
        pygame.mouse.set_visible(isinstance(event, Point))
        if isinstance(event, Press) and event.button is Button.FULL_SCREEN:
            self.on_full_screen_key()
        elif self.running:
            self.stage.top.handle(event)

    def _scene_changed(self) -> None:
        self.controls.spend_holds()
        self.controls.set_typing(self.stage.top.takes_text)
        self.controls.raw = self.stage.top.takes_raw_presses
