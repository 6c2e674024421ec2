"""The files that a pack names. It may read its own folder and the shipped files, and nothing else."""

from collections.abc import Mapping
from pathlib import Path

from game import data, paths
from game.packs import limits
from game.packs.errors import Origin, Report
from game.songs import NotASong, Song, read_song
from game.tiled.model import MapError, TileMap
from game.tiled.pictures import picture_size
from game.tiled.reader import read_map

GAME_FILE = "game.yaml"
SHIPPED = data.CONFIG / "games"
SHIPPED_FOLDERS = (data.ASSETS, data.ROOT / "maps", SHIPPED)
_FONT_ENDINGS = (".ttf", ".otf", ".ttc")
_FONT_SIGNATURES = (b"\0\1\0\0", b"true", b"OTTO", b"ttcf")


def shipped_games() -> list[str]:
    return sorted(file.parent.name for file in SHIPPED.glob(f"*/{GAME_FILE}"))


def name_in(key: str) -> str:
    """The name that a file's key was made from."""
    return key.rpartition(":")[2]


class Files:
    def __init__(self, game_file: Path, copy: Mapping[str, Path] | None, report: Report) -> None:
        """A `copy` has each of the game's files, by its key, as stored for a save."""
        self._copy, self._report = copy, report
        self.are_copies = copy is not None
        self._within = (game_file.parent, *SHIPPED_FOLDERS)
        self.lineage = [game_file]
        """The game's file, and those that it extends."""
        self.found: dict[str, Path] = {}
        self.pictures: dict[str, Path] = {}
        self._bytes = self._font_bytes = 0

    def for_base(self, report: Report) -> "Files":
        """For building a game that this one extends. What that names is found here too, so a save has it."""
        other = Files(self.lineage[0], self._copy, report)
        other.lineage, other.found = self.lineage, self.found
        return other

    def key(self, name: str, origin: Origin) -> str:
        """A game and the one that it extends may mean different files by one name."""
        generation = self.lineage.index(origin.file) if origin.file in self.lineage else 0
        return f"{generation}:{name}" if generation else name

    def locate(self, name: str, origin: Origin) -> Path | None:
        """Beside the file that names it, or else in the game's folder, or else among the shipped files."""
        key = self.key(name, origin)
        if key in self.found:
            return self.found[key]
        if self._copy is not None:
            candidates = [self._copy[key]] if key in self._copy else []
        else:
            candidates = [paths.find(name, folder) for folder in (origin.file.parent, self._within[0])]
            shipped = paths.find(name, data.ROOT)
            candidates += [shipped] * paths.is_inside(shipped, SHIPPED_FOLDERS)
        allowed = [path for path in candidates if paths.is_inside(path, self._within)]
        if file := next(filter(_is_file, allowed), None):
            self.found[key] = file
        else:
            outside = candidates[:1] != allowed[:1]
            self._report.add(origin.problem("check.outside" if outside else "check.no_file", name=name))
        return file

    def base(self, name: str, origin: Origin) -> Path | None:
        """The file of the game that `extends` names."""
        id = name.strip().lower()
        file = self.locate(f"config/games/{id}/{GAME_FILE}" if id in shipped_games() else name, origin)
        if file in self.lineage or len(self.lineage) > limits.EXTENDS:
            self._report.add(origin.problem("check.extends_loop", most=limits.EXTENDS))
            return None
        if file:
            self.lineage.append(file)
        return file

    def weigh(self, name: str | None, origin: Origin) -> None:
        """Counts a file that is to be read whole."""
        if name and (file := self.locate(name, origin)):
            self._bytes += min(file.stat().st_size, limits.FILE_BYTES)
            if self._bytes > limits.PACK_BYTES:
                raise self._report.failure(origin.problem("check.big_pack", most=limits.PACK_BYTES // 10**6))

    def picture(self, name: str, origin: Origin) -> str:
        """Its key in `pictures`, or nothing."""
        key = self.key(name, origin)
        if name and key not in self.pictures and (file := self.locate(name, origin)):
            if len(self.pictures) == limits.PICTURES:
                raise self._report.failure(origin.problem("check.many_pictures", most=limits.PICTURES))
            try:
                picture_size(file)
                self.pictures[key] = file
            except MapError as error:
                self._report.add(*error.problems)
        return key if key in self.pictures else ""

    def song(self, name: str, origin: Origin) -> Song | None:
        try:
            file = self.locate(name, origin)
            return read_song(file) if file else None
        except NotASong as error:
            self._report.add(*error.problems)
            return None

    def font(self, name: str, origin: Origin) -> Path | None:
        if not (file := self.locate(name, origin)):
            return None
        self._font_bytes += file.stat().st_size
        if self._font_bytes > limits.FONT_BYTES:
            self._report.add(origin.problem("scripts.big_fonts", most=limits.FONT_BYTES // 10**6))
        elif not (name.lower().endswith(_FONT_ENDINGS) and _is_font(file)):
            self._report.add(origin.problem("scripts.not_a_font", name=name))
        else:
            return file
        return None

    def map(self, name: str, origin: Origin) -> tuple[Path, TileMap] | None:
        try:
            file = self.locate(name, origin)
            return (file, read_map(file, self._within)) if file else None
        except MapError as error:
            self._report.add(*error.problems)
            return None


def _is_font(file: Path) -> bool:
    """Of outlines. A font of coloured bitmaps, or one for the web, is not."""
    from PIL import ImageFont

    try:
        with file.open("rb") as opened:
            if opened.read(4) not in _FONT_SIGNATURES:
                return False
            opened.seek(0)
            ImageFont.truetype(opened, 37).getbbox("a")
    except OSError:
        return False
    return True


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:
        return False
