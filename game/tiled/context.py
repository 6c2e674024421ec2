"""The state of loading one map: the files it may open, what it has used of each limit, and its mistakes."""

import os
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, NoReturn
from xml.etree.ElementTree import Element

from game import data, paths
from game.problems import Problem, words
from game.tiled import limits
from game.tiled.model import MapError, Picture
from game.tiled.node import location
from game.tiled.pictures import Header, picture_header

_LONGEST_QUOTE = 120


class Image(NamedTuple):
    """What an <image> element shows."""

    picture: Picture
    size: tuple[int, int]


class LoadContext:
    """A `key` names a message in config/languages/map/, and `where` is the element or file at fault."""

    def __init__(self, path: Path, within: Sequence[Path] | None) -> None:
        self.path = path.absolute()
        self.within = None if within is None else [paths.find(".", folder.absolute()) for folder in within]
        self.files: dict[Path, None] = {}
        self.images: dict[Element, Image] = {}
        self.warnings: list[Problem] = []
        self._headers: dict[Path, Header | None] = {}
        self._problems: dict[Problem, None] = {}
        self._spent: Counter[str] = Counter()
        self._found: dict[tuple[str, Path], tuple[Path, bool]] = {}

    def report(self, where: Element | Path, key: str, /, **args: str | int) -> None:
        """Notes a mistake that will refuse the map. Checking goes on, so that all are told at once."""
        self.add(_problem(where, key, **args))

    def warn(self, where: Element, key: str, /, **args: str | int) -> None:
        """Notes something that is not drawn as in Tiled. The map can still be played."""
        self.warnings.append(_problem(where, key, **args))

    def add(self, *problems: Problem) -> None:
        self._problems.update(dict.fromkeys(problems))
        if len(self._problems) >= limits.PROBLEMS:
            self.stop_if_wrong()

    def refuse(self, where: Element | Path, key: str, /, **args: str | int) -> NoReturn:
        """Raises `MapError` now, with this mistake and all earlier ones."""
        self.report(where, key, **args)
        raise MapError(*self._problems)

    def stop_if_wrong(self) -> None:
        if self._problems:
            raise MapError(*self._problems)

    def spend(self, amount: int, limit: int, key: str, where: Element | Path, unit: int = 1) -> None:
        """Adds to the total that `key` is about, and refuses the map once that is past the limit."""
        self._spent[key] += amount
        if self._spent[key] > limit:
            self.refuse(where, key, limit=limit // unit)

    def allowed(self, name: str, where: Element) -> Path | None:
        """The file that an element names, if the map may read it. It need not exist."""
        key = (name, location(where)[0])
        if key not in self._found:
            self.spend(1, limits.FILES, "map.too_many_files", where)
            self._found[key] = self._find(*key)
        file, inside = self._found[key]
        if not inside:
            self.report(where, "map.outside", name=name)
        return file if inside else None

    def locate(self, name: str, where: Element) -> Path | None:
        """The file that an element names. One that is missing or not allowed is reported."""
        if (file := self.allowed(name, where)) is None:
            return None
        if not os.path.exists(file):  # noqa: PTH110 (the method raises for a name that is too long)
            self.report(where, "map.missing", name=name)
            return None
        self.files[file] = None
        return file

    def image(self, element: Element) -> Image | None:
        """Finds and measures an <image>, and writes its real path and size into the element for pytmx."""
        if not element.get("source"):
            if element.find("data") is not None:
                self.report(element, "map.embedded_picture")
            else:
                self.report(element, "map.no_value", name="source", part=element.tag)
            return None
        if (file := self.locate(element.attrib["source"], element)) is None:
            return None
        if file not in self._headers:
            self._headers[file] = self._measure(file)
        if (header := self._headers[file]) is None:
            return None
        saved = int(element.get("width", 0)), int(element.get("height", 0))
        # Qt and SDL disagree on how many pixels a millimetre is, and the author saw Qt's.
        size = saved if header.svg and 0 < min(saved) <= max(saved) <= limits.PICTURE_SIDE else header.size
        element.attrib.update(source=str(file), width=str(size[0]), height=str(size[1]))
        key = element.get("trans")
        picture = Picture(file, transparent=key and "#" + key[-6:], svg_size=size if header.svg else None)
        self.images[element] = Image(picture, size)
        return self.images[element]

    def _measure(self, file: Path) -> Header | None:
        with suppress(OSError):
            weight = min(file.stat().st_size, limits.PICTURE_BYTES)
            self.spend(weight, limits.ALL_PICTURE_BYTES, "map.pictures_too_heavy", self.path, unit=2**20)
        try:
            header = picture_header(file)
        except MapError as error:
            self.add(*error.problems)
            return None
        if header.svg:
            self.spend(header.weight, limits.DOCUMENT_BYTES, "map.too_heavy", file, unit=2**20)
        self.spend(header.size[0] * header.size[1], limits.PICTURE_PIXELS, "map.too_many_pixels", self.path)
        return header

    def _find(self, name: str, source: Path) -> tuple[Path, bool]:
        """The file that `name` means in the file `source`, and whether the map may read it."""
        first = paths.find(name, source.parent)
        inside = self._may_read(first)
        if inside and os.path.exists(first):  # noqa: PTH110
            return first, True
        others = []
        if ":" in name[:8] or name.startswith(("\\\\", "//")):
            others += [paths.find(name, other) for other in (self.path.parent, *(self.within or ()))]
        # The shipped art was somewhere else on the author's computer.
        if (shipped := ("/" + name.replace("\\", "/")).rpartition(f"/{data.ASSETS.name}/"))[1]:
            others.append(paths.find(shipped[2], data.ASSETS))
        usable = (file for file in others if self._may_read(file) and os.path.exists(file))  # noqa: PTH110
        return (found, True) if (found := next(usable, None)) else (first, inside)

    def _may_read(self, file: Path) -> bool:
        """`file` must have its links resolved already."""
        return self.within is None or any(file.is_relative_to(folder) for folder in self.within)


def _problem(where: Element | Path, key: str, /, **args: str | int) -> Problem:
    file, line = (where, None) if isinstance(where, Path) else location(where)
    number = where.get("id", "") if isinstance(where, Element) and where.tag == "object" else ""
    known = number.isdecimal() and len(number) < 10 and int(number) > 0
    quoted = {name: _quoted(value) if isinstance(value, str) else value for name, value in args.items()}
    return Problem(file, words(key, **quoted), line, int(number) if known else None)


def _quoted(text: str) -> str:
    """Short, and with nothing in it that would steer a terminal."""
    short = text if len(text) <= _LONGEST_QUOTE else "…" + text[-_LONGEST_QUOTE:]
    return "".join(letter if letter.isprintable() else "?" for letter in short)
