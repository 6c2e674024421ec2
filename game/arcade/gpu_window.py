"""A window that the graphics card fills: in step with the screen, and at all of a dense screen's pixels."""

import os
from collections.abc import Sequence
from pathlib import Path

import pygame
from pygame._sdl2 import sdl2
from pygame._sdl2.video import Renderer, Texture

from game.arcade.plain_window import Size

SDL_ERRORS = (pygame.error, sdl2.error)
_UHD_WIDTH = 3840
# Each upload has a cost of its own, so past this many, one that spans them all is cheaper.
_MOST_UPLOADS = 16
_GL_RENDERER = 0x1F01
_SOFTWARE_OPENGLS = (b"llvmpipe", b"softpipe", b"swrast", b"software rasterizer", b"swiftshader")


class NoGpu(Exception):
    """Plain copying would do better."""


def set_pixel_format() -> None:
    """`Surface.convert` needs to have seen a window's surface, and a window with a renderer has none.

    So before the display starts, pygame is shown one of the dummy driver's, which are alike on every system.
    """
    wanted = os.environ.get("SDL_VIDEODRIVER")
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    try:
        window = pygame.Window(size=(1, 1), hidden=True)
        window.get_surface()
        window.destroy()
    finally:
        pygame.display.quit()
        del os.environ["SDL_VIDEODRIVER"]
        if wanted is not None:
            os.environ["SDL_VIDEODRIVER"] = wanted


class GpuWindow:
    vsync = True

    def __init__(self, title: str, icon: pygame.Surface, size: Size, screen: int, windowed: bool) -> None:
        named = os.environ.get("SDL_RENDER_DRIVER")
        # Only X11 has both a software OpenGL and a way round it.
        wary = pygame.display.get_driver() == "x11" and not named
        if named == "software" or (wary and not has_graphics_device()):
            raise NoGpu
        self._window = pygame.Window(
            title,
            size,
            (pygame.WINDOWPOS_CENTERED | screen,) * 2,
            fullscreen_desktop=not windowed,
            resizable=windowed,
            allow_high_dpi=True,
            hidden=True,
        )
        try:
            self._renderer = Renderer(self._window, accelerated=1, vsync=True)
        except SDL_ERRORS as error:
            self._window.destroy()
            raise NoGpu from error
        self._texture: Texture | None = None
        if wary and _opengl_is_software():
            self.close()
            os.environ["SDL_RENDER_DRIVER"] = "software"  # So that the next window need not ask.
            raise NoGpu
        self._window.set_icon(icon)
        self._window.show()

    @property
    def pixels(self) -> Size:
        return self._renderer.get_viewport().size

    @property
    def points(self) -> Size:
        """The desktop's and the mouse's units. On a Retina screen each is two pixels."""
        return self._window.size

    @property
    def stamp(self) -> object:
        return self.pixels

    def grab(self, grabbing: bool) -> None:
        self._window.grab_mouse = self._window.grab_keyboard = grabbing

    def close(self) -> None:
        """In this order: SDL frees a window's textures with it, and pygame would free them again."""
        self._texture = None
        del self._renderer
        self._window.destroy()

    def drawing_size(self, full: Size, asked: Size | None) -> Size:
        """A 4K screen is a TV, mostly. From a sofa half its size will do, for a quarter of the work."""
        return asked or (full if full[0] < _UHD_WIDTH else (full[0] // 2, full[1] // 2))

    def surface_for(self, size: Size, viewport: pygame.Rect) -> pygame.Surface:
        return pygame.Surface(size)

    def holds(self, picture: pygame.Surface) -> bool:
        return False

    def show(
        self, picture: pygame.Surface, viewport: pygame.Rect, patches: Sequence[pygame.Rect] | None
    ) -> None:
        """With no `patches`, all of it."""
        if self._texture is None or self._texture.get_rect().size != picture.size:
            self._texture, patches = Texture(self._renderer, picture.size, streaming=True), None
        if patches and len(patches) > _MOST_UPLOADS:
            patches = [patches[0].unionall(patches)]
        # The same pixels under the texture's own format, which spares pygame converting a copy of them.
        pixels = pygame.image.frombuffer(picture.get_buffer(), picture.size, "BGRA")  # type: ignore[arg-type]
        for patch in patches or [picture.get_rect()]:
            # A tuple, because with a Rect pygame reads a size that it never set, and may upload to (0, 0).
            self._texture.update(pixels.subsurface(patch), tuple(patch))
        self._renderer.draw_color = "black"
        self._renderer.clear()
        self._texture.draw(dstrect=viewport)
        self._renderer.present()


def has_graphics_device() -> bool:
    """Without one there is no need to ask OpenGL, whose software version is slow and large to load."""
    return any(Path("/dev/dri").glob("renderD*")) or Path("/dev/nvidiactl").exists()


def _opengl_is_software() -> bool:
    """As in a virtual machine or a remote desktop. It asks the renderer that has just been made."""
    import ctypes  # Here, because no other system needs it.

    try:
        get_string = ctypes.CDLL("libGL.so.1").glGetString
    except OSError:  # A small board with only OpenGL ES, which has that for its own chip.
        return False
    get_string.restype = ctypes.c_char_p
    name = (get_string(_GL_RENDERER) or b"").lower()
    return any(software in name for software in _SOFTWARE_OPENGLS)
