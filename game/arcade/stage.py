"""The scene stack, and the transitions between its scenes."""

import time
from collections.abc import Callable, Iterator, Sequence

import pygame

from game.arcade.backstage import at_once
from game.arcade.graphics.canvas import Canvas
from game.arcade.graphics.compositor import Layer, halved
from game.arcade.graphics.filters import softened
from game.arcade.graphics.fonts import font
from game.arcade.graphics.picture import Doubled
from game.arcade.memory import collect_garbage, return_freed_memory
from game.arcade.scene import Scene
from game.arcade.transitions import OVERLAY_SHADE, Curtain, Dim, Drop, Fade, Lift, Transition, Wipe

_BLUR = 10
_LOADING_SECONDS_A_FRAME = 0.001


def load_some(canvas: Canvas, steps: Iterator[None], all_of_it: bool) -> bool:
    """Takes steps until the frame's time is up or they wait for the loader. True once none is left."""
    deadline, backstage = time.perf_counter() + _LOADING_SECONDS_A_FRAME, canvas.backstage
    return all(all_of_it or (time.perf_counter() < deadline and not backstage.is_waited_for) for _ in steps)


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
        """The base is being prepared, and until that is done no scene's time passes."""
        self._dressing: Iterator[None] | None = None
        """Then the first frame of the top scene is rasterised, while the transition still hides it."""
        self._backdrop: Doubled | None = None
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
        self._drawn = self._transition = self._dressing = None

    def close_curtain(self) -> None:
        """For a first scene that is slow to load."""
        self._transition = (Fade if self.calm else Wipe)(self._curtain, is_closed=True)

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
        before, self._drawn = self._drawn, (self.base, self.top)
        if before and before[1] is not self.top:
            # The frame of the press has had the new scene to build, so getting it ready begins in the next.
            self._transition, self._dressing = self._transition_from(*before), self._dress(canvas)
        elif self._get_ready(canvas):
            self._draw_top(canvas, alpha)
            if self._transition:
                self._transition.open()
        if self._transition:
            self._transition.draw(canvas, alpha)

    def _transition_from(self, base: Scene, top: Scene) -> Transition:
        is_curtained = self._loading or (isinstance(self._transition, Wipe) and self._is_hidden)
        if base is not self.base or is_curtained:
            if not self.calm:
                self._on_sweep()
            return (Fade if self.calm else Wipe)(self._curtain)
        if self.calm:
            return (Dim if self.top.overlay else Fade)(self._curtain)
        return (Drop if top in self.scenes else Lift)(self._curtain)

    @property
    def _is_hidden(self) -> bool:
        return self._transition is not None and not self._transition.is_opening

    def _get_ready(self, canvas: Canvas) -> bool:
        """True once the top scene can be drawn. With nothing to hide behind, the frame waits for that."""
        if self._prepared != (wanted := (self.base.subject, canvas.size)):
            canvas.forget_sprites()
            self._prepared, self._loading = wanted, self._prepare(self.base, canvas)
            self._dressing = self._dress(canvas) if self._is_hidden else None
        if self._loading and load_some(canvas, self._loading, all_of_it=not self._is_hidden):
            self._loading = None
        if self._dressing and not self._loading and load_some(canvas, self._dressing, all_of_it=False):
            self._dressing = None
        return not (self._loading or self._dressing)

    def draw_still(self, canvas: Canvas, alpha: float) -> None:
        """The top scene as it will be once any transition is over."""
        if self._loading:
            self._prepared = self._loading = None
        self._drawn, self._transition, self._dressing = (self.base, self.top), None, None
        self._draw_top(canvas, alpha)

    def _prepare(self, scene: Scene, canvas: Canvas) -> Iterator[None]:
        if self._transition:  # Or what is loading would come on top of what has gone.
            canvas.backstage.order(at_once(return_freed_memory))
        if scene.long_running:
            # Each size holds its glyphs, and those of past games would pile up for hours.
            font.cache_clear()
        yield from scene.prepare(canvas)
        if scene.long_running:
            yield from canvas.between_frames(at_once(collect_garbage))
        if self._transition:
            canvas.backstage.order(at_once(return_freed_memory))

    def _dress(self, canvas: Canvas) -> Iterator[None]:
        base, top = self.base, self.top
        if top.overlay and not self._has_backdrop(canvas):
            yield from canvas.dress(lambda: base.draw(canvas))
            beneath = canvas.rehearse(base.draw)
            self._backdrop = yield from canvas.between_frames(at_once(_backdrop, canvas, beneath))
        top.interpolate(0)
        yield from canvas.dress(lambda: top.draw(canvas))

    def _has_backdrop(self, canvas: Canvas) -> bool:
        return self._backdrop is not None and self._backdrop.bounds.size == canvas.size

    def _draw_top(self, canvas: Canvas, alpha: float) -> None:
        if self.top.overlay:
            if not (self._backdrop and self._has_backdrop(canvas)):
                self._backdrop = _backdrop(canvas, canvas.rehearse(self.base.draw))
            canvas.paint(self._backdrop)
        self.top.interpolate(alpha)
        self.top.draw(canvas)


def _backdrop(canvas: Canvas, beneath: Sequence[Layer]) -> Doubled:
    half = softened(halved(beneath, like=canvas.surface), OVERLAY_SHADE, canvas.pixels(_BLUR / 2))
    return Doubled(half, pygame.Rect((0, 0), canvas.size))
