"""The window, and the 16:9 canvas inside it."""

import os
import warnings

import pygame

from game.arcade.graphics.canvas import HEIGHT, WIDTH, Canvas

RESOLUTIONS = {"720p": (1280, 720), "1080p": (1920, 1080), "2160p": (3840, 2160)}
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
_SMALLEST = (320, 180)
# Art is rasterised anew for a new size, so that waits until the dragging has stopped.
_FRAMES_TO_SETTLE = 12
_HINTS = {
    "SDL_RENDER_SCALE_QUALITY": "linear",
    "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1",
    "SDL_GAMECONTROLLER_USE_BUTTON_LABELS": "0",
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
}


class NoDisplay(Exception):
    pass


class Display:
    def __init__(self, title: str, icon: pygame.Surface, windowed: bool, resolution: str | None) -> None:
        for name, value in _HINTS.items():
            os.environ.setdefault(name, value)
        try:
            pygame.display.init()
        except pygame.error as error:
            raise NoDisplay(str(error)) from error
        self._unseen = pygame.display.get_driver() in _UNSEEN_DRIVERS
        if self._unseen and not os.environ.get("SDL_VIDEODRIVER"):
            raise NoDisplay(pygame.display.get_driver())
        self._desktop = (WIDTH, HEIGHT) if self._unseen else pygame.display.get_desktop_sizes()[0]
        self._asked = RESOLUTIONS[resolution] if resolution else None
        self._title, self._icon = title, icon
        self._window_size = self._asked or _fit(
            (min(self._desktop[0] * 4 // 5, WIDTH), self._desktop[1] * 4 // 5)
        )
        self.windowed = windowed
        self._open()
        self.canvas = Canvas(self._area())
        self._steady_frames = 0

    def toggle_full_screen(self) -> None:
        if self.windowed:
            self._window_size = self._window.get_size()
        self.windowed = not self.windowed
        # A fresh window: one that is reused comes back from full screen at the size of the desktop.
        pygame.display.quit()
        pygame.display.init()
        self._open()

    def _open(self) -> None:
        if self.windowed:
            self._window = pygame.display.set_mode(self._window_size, pygame.RESIZABLE)
        else:
            # Above 1080p the graphics card scales, unless a higher resolution was asked for.
            size = self._asked or min(_fit(self._desktop), (WIDTH, HEIGHT))
            # With no screen there is nothing to scale to.
            flags = 0 if self._unseen else pygame.FULLSCREEN | pygame.SCALED
            with warnings.catch_warnings():
                warnings.filterwarnings("ignore", "no fast renderer")  # Scaling in software works too.
                self._window = pygame.display.set_mode(size, flags)
        pygame.display.set_caption(self._title)
        pygame.display.set_icon(self._icon)
        self._seen_size = self._window.get_size()
        self._stale = True

    def _viewport(self) -> pygame.Rect:
        window = self._window.get_rect()
        return pygame.Rect((0, 0), _fit(window.size)).move_to(center=window.center)

    def _area(self) -> pygame.Surface:
        """The window itself if it is 16:9; otherwise a surface that `present` centres in it."""
        self._stale = False
        size = max(self._viewport().size, _SMALLEST)
        return self._window if size == self._window.get_size() else pygame.Surface(size).convert()

    def begin_frame(self) -> Canvas:
        self._window = pygame.display.get_surface() or self._window
        if self._window.get_size() != self._seen_size:
            self._seen_size = self._window.get_size()
            self._steady_frames = -_FRAMES_TO_SETTLE
            if self.canvas.surface is self._window:
                self.canvas.retarget(pygame.Surface(self.canvas.size).convert())
        self._steady_frames += 1
        if self._stale or self._steady_frames == 0:
            self.canvas.retarget(self._area())
        return self.canvas

    def present(self) -> None:
        picture = self.canvas.surface
        if picture is not self._window:
            viewport = self._viewport()
            if picture.get_size() != viewport.size:
                picture = pygame.transform.scale(picture, viewport.size)
            self._window.fill("black")
            self._window.blit(picture, viewport)
        pygame.display.flip()

    def to_layout(self, pixel: tuple[int, int]) -> tuple[float, float]:
        viewport = self._viewport()
        scale = WIDTH / max(1, viewport.width)
        return (pixel[0] - viewport.x) * scale, (pixel[1] - viewport.y) * scale


def _fit(size: tuple[int, int]) -> tuple[int, int]:
    """The largest 16:9 size within this one. A pixel off, as 1366×768 is, counts as 16:9."""
    width, height = size
    if abs(width * HEIGHT / WIDTH - height) < 1:
        return size
    return min((width, width * HEIGHT // WIDTH), (height * WIDTH // HEIGHT, height))
