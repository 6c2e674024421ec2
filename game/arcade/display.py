"""The window, and the 16:9 canvas inside it."""

import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

import pygame

from game.arcade.gpu_window import SDL_ERRORS, GpuWindow, NoGpu, set_pixel_format
from game.arcade.graphics.canvas import HEIGHT, WIDTH, Canvas
from game.arcade.pacing import Refresh
from game.arcade.plain_window import PlainWindow, Size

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
_PICTURE_MAY_BE_GONE = (
    pygame.WINDOWSIZECHANGED,
    pygame.WINDOWEXPOSED,
    pygame.WINDOWRESTORED,
    pygame.RENDER_TARGETS_RESET,
)


def apply_hints() -> None:
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)


class NoDisplay(Exception):
    pass


@dataclass(frozen=True)
class Setup:
    windowed: bool = False
    resolution: str | None = None
    """None follows the screen."""
    screen: int = 0
    """Counted from 0. One that is not there means the first."""
    overscan: int = 0
    """The percentage left black on each side, for a TV that crops its picture."""


class Display:
    def __init__(self, title: str, icon: pygame.Surface, setup: Setup) -> None:
        apply_hints()
        try:
            if not pygame.display.get_init():
                set_pixel_format()
            pygame.display.init()
        except pygame.error as error:
            raise NoDisplay(str(error)) from error
        self._unseen = pygame.display.get_driver() in UNSEEN_DRIVERS
        if self._unseen and not os.environ.get("SDL_VIDEODRIVER"):
            raise NoDisplay(pygame.display.get_driver())
        self._title, self._icon, self.setup = title, icon, setup
        self._window_size: Size | None = None
        self._grabbing = self._is_open = False
        self._changed: list[pygame.Rect] = []
        self.frames_presented = 0
        try:
            self._open()
        except pygame.error as error:
            raise NoDisplay(str(error)) from error
        self.canvas = Canvas(self._new_surface(), live=True)

    @property
    def windowed(self) -> bool:
        return self.setup.windowed

    @property
    def screens(self) -> list[Size]:
        """The size of each."""
        found = [] if self._unseen or not pygame.display.get_init() else pygame.display.get_desktop_sizes()
        return [size for size in found if min(size)] or [(WIDTH, HEIGHT)]

    @property
    def screen(self) -> int:
        return self.setup.screen if self.setup.screen < len(self.screens) else 0

    @property
    def refresh(self) -> Refresh:
        if self.lost or self._unseen:
            return Refresh()
        rates = pygame.display.get_desktop_refresh_rates()
        return Refresh(rates[self._shown_on] if self._shown_on < len(rates) else 0, self._window.vsync)

    def change(self, setup: Setup) -> bool:
        """True if that took a new window."""
        before, self.setup = self.setup, setup
        self._stale |= setup != before
        if replace(setup, overscan=before.overscan) == before:
            return False
        if before.windowed and not self.lost:
            self._window_size = self._window.points
        if setup.resolution != before.resolution:
            self._window_size = None
        self.reopen()
        return True

    def reopen(self) -> None:
        """If there is no screen just now, it stays `lost`, and nothing must be drawn."""
        # A fresh window: one that is reused comes back from full screen at the size of the desktop.
        self.close()
        with suppress(pygame.error):
            pygame.display.init()
            if self._unseen or pygame.display.get_driver() not in UNSEEN_DRIVERS:
                self._open()

    def close(self) -> None:
        if self._is_open:
            self._move_canvas_out()
            self._window.close()
        self._is_open, self.lost = False, True
        pygame.display.quit()

    @property
    def outdated(self) -> bool:
        """A screen has come, gone or changed its resolution under a full-screen window."""
        return self.lost or (not self.windowed and self.screens != self._opened_on)

    def grab_keys(self) -> None:
        """Takes the desktop's own shortcuts, such as Alt+Tab, as far as the system lets it."""
        self._grabbing = True
        if self._is_open:
            self._window.grab(not self.windowed)

    def _open(self) -> None:
        self._opened_on, self._shown_on = self.screens, self.screen
        self._window = self._new_window()
        self._stamp, self._steady_frames = self._window.stamp, 0
        self._is_open = self._stale = self._blank = self._whole = True
        self.lost = self._pointer_has_moved = False
        if self._grabbing:
            self.grab_keys()

    def _new_window(self) -> GpuWindow | PlainWindow:
        size = desktop = self.screens[self.screen]
        if self.windowed:
            usual = _fit((min(desktop[0] * 4 // 5, WIDTH), desktop[1] * 4 // 5))
            size, flags = self._window_size or self._asked or usual, pygame.RESIZABLE
        elif self._unseen:  # With no screen there is nothing to fill.
            size, flags = self._asked or desktop, 0
        else:
            flags = pygame.FULLSCREEN
        if not self._unseen:
            with suppress(NoGpu):
                return GpuWindow(self._title, self._icon, size, self.screen, self.windowed)
        return PlainWindow(self._title, self._icon, size, self.screen, flags)

    @property
    def _asked(self) -> Size | None:
        return RESOLUTIONS.get(self.setup.resolution or "")

    def events(self) -> list[pygame.Event]:
        """All that have come. Fetching them is also what resizes the window."""
        events = pygame.event.get()
        for event in events:
            # Only what changes is ever presented, so a window that has lost its picture must say so.
            self._blank |= event.type in _PICTURE_MAY_BE_GONE
            minimised = event.type == pygame.WINDOWMINIMIZED and self._grabbing
            self.lost |= minimised or event.type == pygame.RENDER_DEVICE_RESET
            if event.type == pygame.WINDOWDISPLAYCHANGED:
                self._shown_on = event.display_index
        self._follow_window()
        return [event for event in events if not self._is_resting_pointer(event)]

    def _is_resting_pointer(self, event: pygame.Event) -> bool:
        """A new window is told where the pointer lies. That must not show it, or move the focus."""
        if event.type != pygame.MOUSEMOTION or self._pointer_has_moved:
            return False
        self._pointer_has_moved = getattr(event, "rel", None) != (0, 0)
        return not self._pointer_has_moved

    def _follow_window(self) -> None:
        if self._is_open and self._window.stamp != self._stamp:
            self._stamp, self._steady_frames = self._window.stamp, -_FRAMES_TO_SETTLE
            self._move_canvas_out()

    def _move_canvas_out(self) -> None:
        if self._window.holds(self.canvas.surface):
            self.canvas.retarget(pygame.Surface(self.canvas.size))

    def _layout(self) -> tuple[Size, pygame.Rect]:
        """The size to draw at, and the window's pixels that show it."""
        window = pygame.Rect((0, 0), self._window.pixels)
        full = max(_fit(window.size), (2, 1))
        drawn = full if self.windowed else self._window.drawing_size(full, self._asked)
        width, height = (round(side * (1 - self.setup.overscan / 50)) for side in drawn)
        viewport = pygame.Rect(0, 0, width * full[0] // drawn[0], height * full[1] // drawn[1])
        return max((width, height), _SMALLEST), viewport.move_to(center=window.center).clip(window)

    def _new_surface(self) -> pygame.Surface:
        self._stale, self._blank = False, True
        return self._window.surface_for(*self._layout())

    def begin_frame(self) -> Canvas:
        self._follow_window()
        self._steady_frames += 1
        if self._stale or self._steady_frames == 0:
            self.canvas.retarget(self._new_surface())
        elif self._blank:
            self.canvas.retarget(self.canvas.surface)
        return self.canvas

    def end_frame(self, changed: Sequence[pygame.Rect]) -> None:
        """If the frame before was never presented, all of this one will be."""
        self._whole |= self._blank or self._steady_frames < 0 or bool(self._changed)
        self._blank, self._changed = False, list(changed)

    def present(self) -> None:
        """Shows what has changed, if anything has. Under vsync that waits for the screen."""
        if self._whole or self._changed:
            try:
                self._window.show(
                    self.canvas.surface, self._layout()[1], None if self._whole else self._changed
                )
            except SDL_ERRORS:
                self.lost = True
            self._whole, self._changed = False, []
            self.frames_presented += 1

    def to_layout(self, point: tuple[int, int]) -> tuple[float, float]:
        """From where the mouse is in the window."""
        if not self._is_open:
            return 0, 0
        viewport, density = self._layout()[1], self._window.pixels[0] / max(1, self._window.points[0])
        scale = WIDTH / max(1, viewport.width)
        return (point[0] * density - viewport.x) * scale, (point[1] * density - viewport.y) * scale


def _fit(size: Size) -> Size:
    """The largest 16:9 size within this one. A pixel off, as 1366×768 is, counts as 16:9."""
    width, height = size
    if abs(width * HEIGHT / WIDTH - height) < 1:
        return size
    return min((width, width * HEIGHT // WIDTH), (height * WIDTH // HEIGHT, height))
