"""The scene stack, and the transitions between its scenes."""

import time
from collections.abc import Callable, Iterator

from game.arcade.graphics.canvas import Canvas
from game.arcade.graphics.filters import softened
from game.arcade.graphics.fonts import font
from game.arcade.graphics.picture import Picture
from game.arcade.memory import collect_garbage, return_freed_memory
from game.arcade.scene import Scene
from game.arcade.transitions import Curtain, Fade, Transition, Wipe

_OVERLAY_SHADE = "#74689c"
_BLUR = 10
_OVERLAY_RISE = 50
_LOADING_SECONDS_A_FRAME = 0.011


def load_some(steps: Iterator[None], all_of_it: bool) -> bool:
    """Takes as many steps as fit in a frame. True once there are none left."""
    deadline = time.perf_counter() + _LOADING_SECONDS_A_FRAME
    return all(all_of_it or time.perf_counter() < deadline for _ in steps)


class Stage:
    def __init__(self, curtain: Curtain, on_change: Callable[[], None], on_sweep: Callable[[], None]) -> None:
        self.scenes: list[Scene] = []
        self.calm = False
        """Scenes fade into each other, instead of sweeping."""
        self._curtain = curtain
        self._on_change, self._on_sweep = on_change, on_sweep
        self._drawn: tuple[Scene, Scene] | None = None
        """The base and the top of the last frame."""
        self._transition: Transition | None = None
        self._prepared: tuple[object, tuple[int, int]] | None = None
        self._loading: Iterator[None] | None = None
        self._backdrop: Picture | None = None
        self._frame_began, self._behind = time.monotonic(), 0.0

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def base(self) -> Scene:
        """The screen under any overlays."""
        return next(scene for scene in reversed(self.scenes) if not scene.overlay)

    @property
    def settled(self) -> bool:
        """The top scene is on screen, and nothing covers it."""
        return self._drawn is not None and self._drawn[1] is self.top and self._transition is None

    def push(self, *scenes: Scene) -> None:
        self._become([*self.scenes, *scenes])

    def pop(self) -> None:
        self._become(self.scenes[:-1])

    def pop_overlays(self) -> None:
        self._become(self.scenes[: self.scenes.index(self.base) + 1])

    def reset(self, *scenes: Scene) -> None:
        self._become(list(scenes))

    def replace(self, scene: Scene) -> None:
        self._become([*self.scenes[:-1], scene])

    def quit(self) -> None:
        self.scenes = []

    def _become(self, scenes: list[Scene]) -> None:
        base = self.base if self.scenes else None
        self.scenes = scenes
        if scenes:
            if not self.top.overlay or self.base is not base:
                self._backdrop = None
            self._on_change()
            self.top.on_top()

    def forget_last_frame(self) -> None:
        """The next frame is drawn with no transition into it."""
        self._drawn = self._transition = None

    def close_curtain(self) -> None:
        """For a first scene that is slow to load."""
        self._transition = (Fade if self.calm else Wipe)(None, self._curtain)

    def begin_frame(self, behind: float) -> None:
        """The scenes have so many seconds to catch up on."""
        self._frame_began, self._behind = time.monotonic(), behind

    def since_the_last_step(self, instant: float) -> float:
        """In the scenes' seconds, for input that was timed by the monotonic clock before this frame."""
        return self._behind - max(0.0, self._frame_began - instant)

    def step(self, seconds: float) -> None:
        if self._transition and not self._transition.step(seconds):
            self._transition = None
        if self._loading is None and self.scenes:
            self.top.step(seconds)

    def draw(self, canvas: Canvas, alpha: float) -> None:
        base, top = self.base, self.top
        if arriving := self._prepared != (base.subject, canvas.size):
            canvas.forget_sprites()
        if self._drawn and (arriving or self._loading):
            return_freed_memory()  # Or what is loading would come on top of what has gone.
        if self._drawn is not None and self._drawn[1] is not top:
            # The canvas still holds the last frame of the scene that has gone.
            kind = Fade if self.calm or (self._drawn[0] is base and not self._loading) else Wipe
            self._transition = kind(canvas.surface.copy(), self._curtain)
            if kind is Wipe:
                self._on_sweep()
        self._drawn = (base, top)
        if arriving:
            self._prepared, self._loading = (base.subject, canvas.size), self._prepare(base, canvas)
        if self._loading and load_some(self._loading, all_of_it=not self._transition):
            self._loading = None
        if not self._loading:
            self._draw_top(canvas, alpha)
            if self._transition:
                self._transition.open()
        if self._transition:
            self._transition.draw(canvas, alpha)

    def draw_still(self, canvas: Canvas, alpha: float) -> None:
        """The top scene as it will be once any transition is over."""
        if self._loading:
            self._prepared = self._loading = None
        self._drawn, self._transition = (self.base, self.top), None
        self._draw_top(canvas, alpha)

    def _prepare(self, scene: Scene, canvas: Canvas) -> Iterator[None]:
        if scene.long_running:
            # Each size holds its glyphs, and those of past games would pile up for hours.
            font.cache_clear()
        yield from scene.prepare(canvas)
        if scene.long_running:
            yield
            collect_garbage()
            yield
            return_freed_memory()

    def _draw_top(self, canvas: Canvas, alpha: float) -> None:
        if self.top.overlay:
            if self._backdrop is None or self._backdrop.bounds.size != canvas.size:
                beneath = canvas.snapshot(self.base.draw)
                self._backdrop = Picture.of(softened(beneath, _OVERLAY_SHADE, canvas.pixels(_BLUR)))
            canvas.paint(self._backdrop)
        self.top.interpolate(alpha)
        arriving = self._transition.still_to_go if self._transition and self.top.overlay else 0
        with canvas.shifted(0, 0 if self.calm else _OVERLAY_RISE * arriving):
            self.top.draw(canvas)
