"""Copies the files that a game uses into a folder where it works on any computer.

A file keeps its place and its bytes if it can. A name that works only here is written anew: one that is
absolute, goes through a link, leaves the folder and returns, or is no name on Windows.
"""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from game import data, paths
from game.packs.errors import Origin, PackError, Report
from game.packs.files import GAME_FILE, SHIPPED_FOLDERS, Files
from game.packs.loader import load_pack
from game.packs.pack import Pack
from game.storage.bundles import limits, names
from game.tiled import limits as map_limits
from game.tiled.copying import is_map, self_contained
from game.tiled.model import MapError
from game.tiled.reader import read_map

_TEXTS = (".yaml", ".yml", ".txt", ".csv", ".tsv", ".json")


def gather(pack: Pack, folder: Path) -> list[Path]:
    """Gives the files in the new `folder` that the game needs. Raises `PackError` or `OSError`."""
    return _Gathering(pack, folder.resolve()).run()


class _Gathering:
    def __init__(self, pack: Pack, folder: Path) -> None:
        self._pack, self._folder, self._home = pack, folder, pack.file.parent
        self._maps = _maps_of(pack)
        self._copies = {pack.file: folder / GAME_FILE}
        """Where each of the game's own files goes."""
        self._taken = {names.folded(GAME_FILE)}
        self._folders = {Path(): Path()}

    def run(self) -> list[Path]:
        for file in sorted(_used_by(self._pack, self._maps) - {self._pack.file}):
            if self._is_own(file):
                self._copies[file] = self._folder / self._place_for(file.relative_to(self._home))
        if sum(file.stat().st_size for file in self._copies) > limits.BYTES:
            raise PackError(Origin(self._pack.file).problem("bundle.too_big", most=limits.BYTES // 10**6))
        for file, copy in self._copies.items():
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, copy)
        for file, copy in self._copies.items():
            if file in self._maps:
                self._mend_map(file, copy)
            elif file == self._pack.file or file.suffix.lower() in _TEXTS:
                self._mend_text(file, copy)
        copied = self._load_again()
        used = {copied.file, *_used_by(copied, _maps_of(copied))}
        return sorted(file for file in used if file.is_relative_to(self._folder))

    def _is_own(self, file: Path) -> bool:
        """The console itself may lie within the game's folder, as it does in a home folder."""
        is_shipped = paths.is_inside(file, SHIPPED_FOLDERS) and not paths.is_inside(
            self._home, SHIPPED_FOLDERS
        )
        return file.is_relative_to(self._home) and not is_shipped

    def _place_for(self, path: Path) -> Path:
        if path.parent not in self._folders:
            self._folders[path.parent] = self._place_for(path.parent)
        name = Path(names.portable(path.name))
        places = (self._folders[path.parent] / (stem + name.suffix) for stem in names.numbered(name.stem))
        place = next(one for one in places if names.folded(one.as_posix()) not in self._taken)
        self._taken.add(names.folded(place.as_posix()))
        return place

    def _there(self, file: Path) -> Path:
        """What the copy is to read in this one's stead. A shipped file stands for itself."""
        return self._copies.get(file, file)

    def _name_for(self, file: Path, beside: Path) -> str:
        if file in self._copies:
            return _relative(self._copies[file], beside)
        return file.relative_to(data.ROOT.resolve()).as_posix()

    def _mend_map(self, file: Path, copy: Path) -> None:
        """Of the shipped files, a map finds only the assets wherever they are. It takes the others along."""
        named = self._maps[file]
        borrowed = {
            one for one in named if one not in self._copies and not paths.is_inside(one, [data.ASSETS])
        }

        def new_name(picture: Path) -> str:
            if picture not in borrowed:
                return self._name_for(picture, copy)
            own = shutil.copyfile(picture, self._folder / self._place_for(Path(picture.name)))
            return _relative(own, copy)

        if borrowed or _files_of_map(copy, self._folder) != tuple(map(self._there, named)):
            copy.write_bytes(self_contained(file, new_name, (self._home, *SHIPPED_FOLDERS)))

    def _mend_text(self, file: Path, copy: Path) -> None:
        content = copy.read_bytes()
        new = {os.fsencode(old): name.encode() for old, name in self._renamed(file, content)}
        if new:
            whole = rb"(?<![\w./\\-])(?:%s)(?![\w./\\-])" % b"|".join(map(re.escape, sorted(new)[::-1]))
            copy.write_bytes(re.sub(whole, lambda found: new[found[0]], content))

    def _renamed(self, file: Path, content: bytes) -> Iterator[tuple[str, str]]:
        """Each name in this file that would lead elsewhere from its copy, with one that does not."""
        copy = self._copies[file]
        for name in {re.sub(r"^\d+:", "", key) for key in self._pack.files}:
            meant = os.fsencode(name) in content and _located(name, file, self._pack.file)
            if not meant or meant not in self._pack.files.values():
                continue
            found = _located(name, copy, self._folder / GAME_FILE)
            # Such a path to a shipped file may work from the copy too, but only on this computer.
            is_local = meant not in self._copies and (".." in name or Path(name).is_absolute())
            if is_local or found != self._there(meant):
                yield name, self._name_for(meant, copy)

    def _load_again(self) -> Pack:
        """It must find the same files, and say the same words."""
        with suppress(PackError):
            copied = load_pack(self._folder)
            meant = set(map(self._there, self._pack.files.values()))
            if set(copied.files.values()) == meant and copied.strings == self._pack.strings:
                return copied
        game = self._folder / GAME_FILE
        strays = (
            key for key, one in self._pack.files.items() if _located(key, game, game) != self._there(one)
        )
        raise PackError(Origin(self._pack.file).problem("bundle.only_here", name=next(strays, GAME_FILE)))


def _relative(file: Path, beside: Path) -> str:
    return Path(os.path.relpath(file, beside.parent)).as_posix()


def _located(name: str, written_in: Path, game: Path) -> Path | None:
    return Files(game, None, Report()).locate(name, Origin(written_in))


def _used_by(pack: Pack, maps: dict[Path, tuple[Path, ...]]) -> set[Path]:
    return {file.resolve() for files in (pack.every_file, *maps.values()) for file in files}


def _maps_of(pack: Pack) -> dict[Path, tuple[Path, ...]]:
    """With the files of each. The map of a game that it extends is read too, though it may not be used."""
    small = (file for file in set(pack.files.values()) if file.stat().st_size <= map_limits.DOCUMENT_BYTES)
    maps = {file: _files_of_map(file, pack.file.parent) for file in small if is_map(file.read_bytes())}
    return {file: files for file, files in maps.items() if files}


def _files_of_map(file: Path, home: Path) -> tuple[Path, ...]:
    try:
        return read_map(file, (home, *SHIPPED_FOLDERS)).files
    except MapError:
        return ()
