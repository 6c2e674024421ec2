"""One reading of one map: the files that it may open, what it has spent, and what it has found wrong."""

import os
import stat
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NoReturn
from xml.etree.ElementTree import Element

from game import data, paths
from game.problems import Problem, words
from game.tiled import limits
from game.tiled.model import MapError
from game.tiled.node import place
from game.tiled.pictures import Header, picture_header

_LONGEST_QUOTE = 120


class Reading:
    def __init__(self, path: Path, within: Sequence[Path] | None) -> None:
        self.path = path.absolute()
        self.within = None if within is None else [paths.find(".", folder.absolute()) for folder in within]
        self.files: dict[Path, None] = {}
        self.headers: dict[Path, Header | None] = {}
        self.undrawn: list[Problem] = []
        self._problems: dict[Problem, None] = {}
        self._spent: Counter[str] = Counter()
        self._found: dict[tuple[str, Path], tuple[Path, bool]] = {}
        self._folders: dict[tuple[str, Path], Path | None] = {}

    def report(self, where: Element | Path, key: str, /, **args: str | int) -> None:
        self.add(_problem(where, key, **args))

    def leave_undrawn(self, where: Element, key: str, /, **args: str | int) -> None:
        """Its author is told, but the map can be played."""
        self.undrawn.append(_problem(where, key, **args))

    def add(self, *problems: Problem) -> None:
        self._problems.update(dict.fromkeys(problems))
        if len(self._problems) >= limits.PROBLEMS:
            self.stop_if_wrong()

    def refuse(self, where: Element | Path, key: str, /, **args: str | int) -> NoReturn:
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
        key = (name, place(where)[0])
        if key not in self._found:
            self.spend(1, limits.FILES, "map.too_many_files", where)
            self._found[key] = self._find(*key)
        file, inside = self._found[key]
        if not inside:
            self.report(where, "map.outside", name=name)
        return file if inside else None

    def locate(self, name: str, where: Element) -> Path | None:
        if (file := self.allowed(name, where)) is None:
            return None
        if not os.path.exists(file):  # noqa: PTH110 (the method raises for a name that is too long)
            self.report(where, "map.missing", name=name)
            return None
        self.files[file] = None
        return file

    def picture(self, image: Element) -> Header | None:
        """Points an <image> at its real file, and returns its real size."""
        if not image.get("source"):
            if image.find("data") is not None:
                self.report(image, "map.embedded_picture")
            else:
                self.report(image, "map.no_value", name="source", part=image.tag)
            return None
        if (file := self.locate(image.attrib["source"], image)) is None:
            return None
        if file not in self.headers:
            self.headers[file] = self._measure(file)
        if (header := self.headers[file]) is None:
            return None
        saved = int(image.get("width", 0)), int(image.get("height", 0))
        # Qt and SDL disagree on how many pixels a millimetre is, and the author saw Qt's.
        if header.svg and 0 < min(saved) <= max(saved) <= limits.PICTURE_SIDE:
            header = header._replace(size=saved)
        image.attrib.update(source=str(file), width=str(header.size[0]), height=str(header.size[1]))
        return header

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

    def _plainly(self, name: str, source: Path) -> Path | None:
        """Most names are of an ordinary file, in a folder that has been resolved before. That is quicker."""
        head, _, last = name.rpartition("/")
        if ":" in name or "\\" in name or name.startswith("/"):
            return None
        if (head, source) not in self._folders:
            folder = paths.find(head, source.parent)
            self._folders[head, source] = folder if self._may_read(folder) else None
        with suppress(OSError, ValueError):
            known = self._folders[head, source]
            if known and stat.S_ISREG((known / last).lstat().st_mode):
                return known / last
        return None

    def _find(self, name: str, source: Path) -> tuple[Path, bool]:
        if plain := self._plainly(name, source):
            return plain, True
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
        """It has been resolved already."""
        return self.within is None or any(file.is_relative_to(folder) for folder in self.within)


def _problem(where: Element | Path, key: str, /, **args: str | int) -> Problem:
    file, line = (where, None) if isinstance(where, Path) else place(where)
    number = where.get("id", "") if isinstance(where, Element) and where.tag == "object" else ""
    known = number.isdecimal() and len(number) < 10 and int(number) > 0
    quoted = {name: _quoted(value) if isinstance(value, str) else value for name, value in args.items()}
    return Problem(file, words(key, **quoted), line, int(number) if known else None)


def _quoted(text: str) -> str:
    """Short, and with nothing in it that would steer a terminal."""
    short = text if len(text) <= _LONGEST_QUOTE else "…" + text[-_LONGEST_QUOTE:]
    return "".join(letter if letter.isprintable() else "?" for letter in short)
