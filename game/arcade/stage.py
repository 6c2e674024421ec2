"""The scene stack, and the transitions between its scenes."""

from collections.abc import Callable

import pygame

from game.arcade.graphics.canvas import Canvas
from game.arcade.graphics.filters import softened
from game.arcade.scene import Scene
from game.arcade.transitions import Fade, Transition, Wipe

_OVERLAY_SHADE = "#74689c"
_BLUR = 10


class Stage:
    def __init__(self, wipe_colors: tuple[str, ...], on_change: Callable[[], None]) -> None:
        self.scenes: list[Scene] = []
        self._wipe_colors = wipe_colors
        self._on_change = on_change
        self._drawn: Scene | None = None
        self._transition: Transition | None = None
        self._backdrop: pygame.Surface | None = None

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    def push(self, *scenes: Scene) -> None:
        self._become([*self.scenes, *scenes])

    def pop(self) -> None:
        self._become(self.scenes[:-1])

    def pop_to(self, scene: Scene, then: Scene | None = None) -> None:
        kept = self.scenes[: self.scenes.index(scene) + 1]
        self._become([*kept, then] if then else kept)

    def replace(self, scene: Scene) -> None:
        self._become([*self.scenes[:-1], scene])

    def quit(self) -> None:
        self.scenes = []

    def _become(self, scenes: list[Scene]) -> None:
        self.scenes = scenes
        if scenes:
            if not self.top.overlay:
                self._backdrop = None
            self._on_change()
            self.top.on_top()

    def forget_last_frame(self) -> None:
        """The next frame is drawn with no transition into it."""
        self._drawn = self._transition = None

    def step(self, seconds: float) -> None:
        if self._transition and not self._transition.step(seconds):
            self._transition = None
        self.top.step(seconds)

    def draw(self, canvas: Canvas, alpha: float) -> None:
        top = self.top
        if self._drawn is not None and self._drawn is not top:
            # The canvas still holds the last frame of the scene that has gone.
            before = canvas.surface.copy()
            gentle = top.overlay or self._drawn.overlay
            self._transition = Fade(before) if gentle else Wipe(before, self._wipe_colors)
        self._drawn = top
        if top.overlay:
            canvas.surface.blit(self._blurred_backdrop(canvas))
        top.interpolate(alpha)
        top.draw(canvas)
        if self._transition:
            self._transition.draw(canvas.surface, alpha)

    def _blurred_backdrop(self, canvas: Canvas) -> pygame.Surface:
        size = canvas.surface.get_size()
        if self._backdrop is None or self._backdrop.get_size() != size:
            with canvas.untraced():
                next(scene for scene in reversed(self.scenes) if not scene.overlay).draw(canvas)
            self._backdrop = softened(canvas.surface, _OVERLAY_SHADE, canvas.pixels(_BLUR))
        return self._backdrop
