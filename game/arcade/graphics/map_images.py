"""Makes the surfaces for a map's stamps out of its picture files."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import pygame

from game.arcade.background import in_the_background
from game.arcade.backstage import aside
from game.arcade.graphics.photos import is_slow, reduced, surface_of
from game.tiled import model

_LARGEST_SVG = 4096
_PIXEL_ART_SIDE = 128
_LEAST_PHOTO_SIDE = 2000
"""So that a lobby, a board and a box can share one decoding."""
WHOLE = (0.0, 0.0, 1.0, 1.0)


class Image(NamedTuple):
    picture: model.Picture
    size: tuple[int, int]
    rotation: float
    colour: tuple[int, int, int, int]
    """Its tint and opacity."""
    cut: tuple[float, float, float, float] = WHOLE
    """The left, top, right and bottom of the part that is wanted, as shares of all of it."""
    crisp: bool = False
    """The whole map is enlarged, so a small picture is pixel art."""
    interlocking: bool = False
    affine: tuple[float, ...] = ()
    """If given, it does all scaling and turning: it takes a pixel to a place in the picture, in shares."""

    @property
    def opacity(self) -> int:
        return self.colour[3]


def load(wanted: Iterable[Image], into: dict[Image, pygame.Surface]) -> Iterator[None]:
    """File by file, so that only one of the large originals is in memory at a time."""
    by_file: defaultdict[Path, list[Image]] = defaultdict(list)
    for image in wanted:
        by_file[image.picture.file].append(image)
    for file, images in by_file.items():
        if side := _side_needed(file, images):
            into |= yield from in_the_background(partial(_from_a_photo, file, images, side))
            continue
        with aside():
            original = decode(file, _svg_size(images))
        yield
        for number, image in enumerate(images, 1):
            with aside():
                into[image] = _fitted(original, image)
            if number % 64 == 0:
                yield
        del original
        yield


def _side_needed(file: Path, images: list[Image]) -> int | None:
    """For a large photo, the longer side that is enough for these images."""
    from game.tiled.pictures import picture_header

    # Shrinking would smear a colour that is to be left out, and one tile of a sheet into the next.
    areas = {image.picture.area for image in images}
    if len(areas) > 1 or any(image.picture.transparent or image.affine for image in images):
        return None
    try:
        header = picture_header(file)
    except model.MapError:
        return None
    if header.svg or areas - {None, (0, 0, *header.size)} or not is_slow(file):
        return None
    sides = (
        side / (image.cut[axis + 2] - image.cut[axis]) / min(image.picture.repeats)
        for image in images
        for axis, side in enumerate(image.size)
    )
    side = math.ceil(max(_LEAST_PHOTO_SIDE, *sides))
    return side if side < max(header.size) else None


def _from_a_photo(file: Path, images: list[Image], side: int) -> dict[Image, pygame.Surface]:
    try:
        original = surface_of(reduced(file, side, as_stored=True))
    except OSError:
        original = None
    return {
        image: _fitted(original, image._replace(picture=image.picture._replace(area=None)))
        for image in images
    }


def decode(file: Path, svg_size: tuple[int, int] | None = None) -> pygame.Surface | None:
    """Nothing, if it is damaged, or is no longer what it was when it was checked. It needs no window."""
    from game.pictures.photos import read_photo
    from game.tiled.pictures import picture_header

    try:
        header = picture_header(file)
        if header.svg:
            return pygame.image.load_sized_svg(file, svg_size or header.size)
        if header.photo:
            return surface_of(read_photo(file, max(header.size), as_stored=True))
        # SDL believes this suffix alone, and would read other sizes than those that were checked.
        original = pygame.image.load(BytesIO(file.read_bytes()) if file.suffix.lower() == ".tga" else file)
        scalable = original.get_bitsize() >= 24 and original.get_colorkey() is None
        return original if scalable else _copy_with_alpha(original)
    except (model.MapError, pygame.error, OSError, MemoryError):
        return None


def _svg_size(images: list[Image]) -> tuple[int, int] | None:
    """A drawing is rasterised as large as it is shown."""
    if not (size := images[0].picture.svg_size):
        return None
    zoom = max(
        max(image.size) / max(image.picture.repeats) / max((image.picture.area or size)[-2:])
        for image in images
    )
    zoom = min(zoom, _LARGEST_SVG / max(size))
    return math.ceil(size[0] * zoom), math.ceil(size[1] * zoom)


def _with_alpha(source: pygame.Surface) -> pygame.Surface:
    """A copy in the format that blits fastest. Rendering to a file has no window to ask."""
    return source.convert_alpha() if pygame.display.get_surface() else _copy_with_alpha(source)


def _copy_with_alpha(source: pygame.Surface) -> pygame.Surface:
    copy = pygame.Surface(source.size, pygame.SRCALPHA)
    copy.blit(source)
    return copy


def _fitted(original: pygame.Surface | None, image: Image) -> pygame.Surface:
    picture = image.picture
    if original is None or (source := _source(original, picture)) is None:
        return pygame.Surface((1, 1), pygame.SRCALPHA)
    if image.affine:
        source = _with_pillow(oriented(source, picture), image)
    else:
        if image.cut != WHOLE:
            source = _cut(source, picture, image.cut)
        size = (image.size[1], image.size[0]) if picture.transpose else image.size
        source = _turned(oriented(_scaled(source, size, image), picture), image.rotation)
    if min(image.colour) < 255:
        source.fill(image.colour, special_flags=pygame.BLEND_RGBA_MULT)
    return source


def _source(original: pygame.Surface, picture: model.Picture) -> pygame.Surface | None:
    source = original
    if picture.area:
        area, (width, height) = pygame.Rect(picture.area), picture.svg_size or original.size
        if picture.svg_size:
            zoomed = zip(area, (original.width / width, original.height / height) * 2, strict=True)
            area = pygame.Rect([round(side * zoom) for side, zoom in zoomed])
        if not (area := area.clip(original.get_rect())):
            return None
        source = original.subsurface(area)
    if picture.transparent:
        source = _with_alpha(source)
        keyed = pygame.mask.from_threshold(source, picture.transparent, (1, 1, 1, 255))
        keyed.to_surface(source, setcolor=(0, 0, 0, 0), unsetcolor=None)
    for axis, copies in enumerate(picture.repeats):
        if copies > 1:
            step = (source.width, 0) if axis == 0 else (0, source.height)
            size = (source.width + step[0] * (copies - 1), source.height + step[1] * (copies - 1))
            block = pygame.Surface(size, pygame.SRCALPHA)
            block.fblits([(source, (step[0] * copy, step[1] * copy)) for copy in range(copies)])
            source = block
    return source


def _cut(source: pygame.Surface, picture: model.Picture, cut: tuple[float, ...]) -> pygame.Surface:
    across = (1 - cut[2], 1 - cut[0]) if picture.flip_x else (cut[0], cut[2])
    down = (1 - cut[3], 1 - cut[1]) if picture.flip_y else (cut[1], cut[3])
    if picture.transpose:
        across, down = down, across
    left = min(int(across[0] * source.width), source.width - 1)
    top = min(int(down[0] * source.height), source.height - 1)
    right, bottom = math.ceil(across[1] * source.width), math.ceil(down[1] * source.height)
    return source.subsurface(left, top, max(1, right - left), max(1, bottom - top))


def _scaled(source: pygame.Surface, size: tuple[int, int], image: Image) -> pygame.Surface:
    """Always a new surface, with alpha."""
    if size == source.size:
        return _with_alpha(source)
    if image.crisp and max(source.size) <= _PIXEL_ART_SIDE:
        times = [math.ceil(wanted / side) for wanted, side in zip(size, source.size, strict=True)]
        source = pygame.transform.scale(source, (source.width * times[0], source.height * times[1]))
    if image.interlocking:
        return _with_pillow(source, image._replace(size=size))
    if math.prod(size) > math.prod(source.size):  # It is the smaller of the two that is copied.
        return pygame.transform.smoothscale(_with_alpha(source), size)
    return _with_alpha(pygame.transform.smoothscale(source, size))


def _with_pillow(source: pygame.Surface, image: Image) -> pygame.Surface:
    """pygame mixes the colour of clear pixels into an edge, and places nothing between pixels."""
    from PIL import Image as Pillow

    before = Pillow.frombytes("RGBA", source.size, pygame.image.tobytes(source, "RGBA"))
    if image.affine:
        matrix = [share * source.size[index // 3] for index, share in enumerate(image.affine)]
        after = before.transform(image.size, Pillow.Transform.AFFINE, matrix, Pillow.Resampling.NEAREST)
    else:
        after = before.resize(image.size, Pillow.Resampling.BILINEAR)
    return _with_alpha(pygame.image.frombytes(after.tobytes(), image.size, "RGBA"))


def oriented(source: pygame.Surface, picture: model.Picture) -> pygame.Surface:
    if picture.transpose:
        source = pygame.transform.flip(pygame.transform.rotate(source, -90), True, False)
    if picture.flip_x or picture.flip_y:
        source = pygame.transform.flip(source, picture.flip_x, picture.flip_y)
    return source


def _turned(source: pygame.Surface, degrees: float) -> pygame.Surface:
    if degrees % 90:
        return pygame.transform.rotozoom(source, -degrees, 1)
    return pygame.transform.rotate(source, -degrees) if degrees else source
