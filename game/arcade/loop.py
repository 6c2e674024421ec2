"""The fixed-timestep loop: logic steps at 60 Hz, and drawing interpolates between steps."""

import time

import pygame

from game.arcade.audio import Audio
from game.arcade.display import Display
from game.arcade.input.buttons import Button, Input, Point, Press
from game.arcade.input.controls import Controls
from game.arcade.stage import Stage

STEP = 1 / 60
# After a longer stall the game carries on from where it was, instead of racing to catch up.
MOST_CATCH_UP = 0.25
_ROUNDING = 1e-9


class Loop:
    def __init__(self, display: Display, audio: Audio, wipe_colors: tuple[str, ...]) -> None:
        self.display = display
        self.audio = audio
        self.controls = Controls(display.to_layout)
        self.stage = Stage(wipe_colors, on_change=self._scene_changed)
        self._unstepped = 0.0
        pygame.mouse.set_visible(False)

    @property
    def running(self) -> bool:
        return bool(self.stage.scenes)

    def run(self) -> None:
        last = due = time.perf_counter()
        while self.running:
            now = time.perf_counter()
            self.frame(now - last)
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
            for logical in self.controls.translate(event):
                self._deliver(logical)
        self._unstepped += min(elapsed, MOST_CATCH_UP)
        while self._unstepped >= STEP - _ROUNDING and self.running:
            self._unstepped -= STEP
            self.audio.step(STEP)
            self.stage.step(STEP)
            for press in self.controls.step(STEP):
                self._deliver(press)

    def draw(self) -> None:
        self.stage.draw(self.display.begin_frame(), alpha=max(0.0, self._unstepped / STEP))

    def toggle_full_screen(self) -> None:
        self.display.toggle_full_screen()
        self.controls.window_replaced()
        self.stage.forget_last_frame()

    def _deliver(self, event: Input) -> None:
        pygame.mouse.set_visible(isinstance(event, Point))
        if isinstance(event, Press) and event.button is Button.FULL_SCREEN:
            self.toggle_full_screen()
        elif self.running:
            self.stage.top.handle(event)

    def _scene_changed(self) -> None:
        self.controls.spend_holds()
        self.controls.set_typing(self.stage.top.takes_text)
