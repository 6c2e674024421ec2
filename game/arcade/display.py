"""The window, and the 16:9 canvas inside it."""

import os
import warnings
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

import pygame

from game.arcade.graphics.canvas import HEIGHT, WIDTH, Canvas

RESOLUTIONS = {"720p": (1280, 720), "1080p": (1920, 1080), "2160p": (3840, 2160)}
UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
_SMALLEST = (320, 180)
# Art is rasterised anew for a new size, so that waits until the dragging has stopped.
_FRAMES_TO_SETTLE = 12
_HINTS = {
    "SDL_RENDER_SCALE_QUALITY": "linear",
    "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1",
    # Without these, PlayStation pads do not rumble over Bluetooth.
    "SDL_JOYSTICK_HIDAPI_PS4_RUMBLE": "1",
    "SDL_JOYSTICK_HIDAPI_PS5_RUMBLE": "1",
    "SDL_GAMECONTROLLER_USE_BUTTON_LABELS": "0",
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_GRAB_KEYBOARD": "1",
    "SDL_ALLOW_ALT_TAB_WHILE_GRABBED": "0",
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
}
_SURFACE_MAY_BE_NEW = (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED)


def apply_hints() -> None:
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)


class NoDisplay(Exception):
    pass


@dataclass(frozen=True)
class Setup:
    windowed: bool = False
    resolution: str | None = None
    """None follows the screen, up to 1080p."""
    screen: int = 0
    """Counted from 0. One that is not there means the first."""
    overscan: int = 0
    """The percentage left black on each side, for a TV that crops its picture."""


class Display:
    def __init__(self, title: str, icon: pygame.Surface, setup: Setup) -> None:
        apply_hints()
        try:
            pygame.display.init()
        except pygame.error as error:
            raise NoDisplay(str(error)) from error
        self._unseen = pygame.display.get_driver() in UNSEEN_DRIVERS
        if self._unseen and not os.environ.get("SDL_VIDEODRIVER"):
            raise NoDisplay(pygame.display.get_driver())
        self._title, self._icon, self.setup = title, icon, setup
        self._window_size: tuple[int, int] | None = None
        self._grabbing = False
        try:
            self._open()
        except pygame.error as error:
            raise NoDisplay(str(error)) from error
        self.canvas = Canvas(self._area(), live=True)
        self._steady_frames = 0

    @property
    def windowed(self) -> bool:
        return self.setup.windowed

    @property
    def screens(self) -> list[tuple[int, int]]:
        """The size of each."""
        found = [] if self._unseen or not pygame.display.get_init() else pygame.display.get_desktop_sizes()
        return [size for size in found if min(size)] or [(WIDTH, HEIGHT)]

    @property
    def screen(self) -> int:
        return self.setup.screen if self.setup.screen < len(self.screens) else 0

    def change(self, setup: Setup) -> bool:
        """True if that took a new window."""
        before, self.setup = self.setup, setup
        self._stale |= setup != before
        if replace(setup, overscan=before.overscan) == before:
            return False
        if before.windowed and not self.lost:
            self._window_size = self._window.get_size()
        if setup.resolution != before.resolution:
            self._window_size = None
        self.reopen()
        return True

    def reopen(self) -> None:
        """If there is no screen just now, it stays `lost`, and nothing must be drawn."""
        self.lost = True
        _free_window_pixels()
        # A fresh window: one that is reused comes back from full screen at the size of the desktop.
        pygame.display.quit()
        with suppress(pygame.error):
            pygame.display.init()
            if self._unseen or pygame.display.get_driver() not in UNSEEN_DRIVERS:
                self._open()

    @property
    def outdated(self) -> bool:
        """A screen has come, gone or changed its resolution under a full-screen window."""
        return self.lost or (not self.windowed and self.screens != self._opened_on)

    def grab_keys(self) -> None:
        """Takes the desktop's own shortcuts, such as Alt+Tab, as far as the system lets it."""
        self._grabbing = True
        pygame.event.set_grab(not self.windowed)

    def _open(self) -> None:
        self._opened_on = self.screens
        desktop, asked = self.screens[self.screen], RESOLUTIONS.get(self.setup.resolution or "")
        if self.windowed:
            size = self._window_size or asked or _fit((min(desktop[0] * 4 // 5, WIDTH), desktop[1] * 4 // 5))
            flags = pygame.RESIZABLE
        else:
            # Above 1080p the graphics card scales, unless a higher resolution was asked for.
            size = asked or min(_fit(desktop), (WIDTH, HEIGHT))
            # With no screen there is nothing to scale to.
            flags = 0 if self._unseen else pygame.FULLSCREEN | pygame.SCALED
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "no fast renderer")  # Scaling in software works too.
            self._window = pygame.display.set_mode(size, flags, display=self.screen)
        pygame.display.set_caption(self._title)
        pygame.display.set_icon(self._icon)
        self._seen_size = self._window.get_size()
        pygame.display.set_allow_screensaver(False)
        if self._grabbing:
            self.grab_keys()
        self._stale = self._blank = True
        self.lost = False

    def notice(self, event: pygame.Event) -> None:
        # Only what changes is ever repainted, so a window that has lost its picture must say so.
        self._blank |= event.type in _SURFACE_MAY_BE_NEW
        minimised = event.type == pygame.WINDOWMINIMIZED and self._grabbing
        self.lost |= minimised or event.type == pygame.RENDER_DEVICE_RESET

    def _viewport(self) -> pygame.Rect:
        window = self._window.get_rect()
        width, height = (round(side * (1 - self.setup.overscan / 50)) for side in _fit(window.size))
        return pygame.Rect(0, 0, width, height).move_to(center=window.center)

    def _area(self) -> pygame.Surface:
        """The window itself if the canvas fills it; otherwise a surface that `present` centres in it."""
        self._stale, self._blank = False, True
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
        elif self._blank:
            self.canvas.retarget(self.canvas.surface)
        return self.canvas

    def transfer(self, changed: Sequence[pygame.Rect]) -> None:
        """Brings the window's surface up to date, if the canvas is not that surface itself."""
        picture, viewport = self.canvas.surface, self._viewport()
        if picture is not self._window:
            if self._blank or self._steady_frames < 0:
                self._window.fill("black")
            if picture.get_size() != viewport.size:
                self._window.blit(pygame.transform.scale(picture, viewport.size), viewport)
            else:
                patches = [picture.get_rect()] if self._steady_frames < 0 else changed
                self._window.blits([(picture, patch.move(viewport.topleft), patch) for patch in patches])
        self._blank = False

    def present(self) -> None:
        try:
            pygame.display.flip()
        except pygame.error:
            self.lost = True

    def to_layout(self, pixel: tuple[int, int]) -> tuple[float, float]:
        viewport = self._viewport()
        scale = WIDTH / max(1, viewport.width)
        return (pixel[0] - viewport.x) * scale, (pixel[1] - viewport.y) * scale


def _free_window_pixels() -> None:
    """pygame forgets to free those of a SCALED window as it quits, but does if the surface is made anew."""
    if surface := pygame.display.get_surface():
        # Given no depth, it would read that from the very surface that it has just freed, and crash.
        pygame.Surface.__init__(surface, (0, 0), depth=32)


def _fit(size: tuple[int, int]) -> tuple[int, int]:
    """The largest 16:9 size within this one. A pixel off, as 1366×768 is, counts as 16:9."""
    width, height = size
    if abs(width * HEIGHT / WIDTH - height) < 1:
        return size
    return min((width, width * HEIGHT // WIDTH), (height * WIDTH // HEIGHT, height))
