"""Unpacks a stranger's file into a new folder, and loads the game there."""

import io
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from game.engine.records import replace
from game.packs.errors import Origin, PackError
from game.packs.loader import load_pack
from game.packs.pack import Pack
from game.storage.bundles import limits, names
from game.storage.bundles.entries import Contents, contents_of


class _LongDirectory(Exception):
    pass


class _Sipped(io.BufferedReader):
    """zipfile reads its list of entries in one go, however long the file says that it is."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size and size > limits.DIRECTORY_BYTES:
            raise _LongDirectory
        return super().read(size)


def unpack(file: Path, room: Path) -> Pack:
    """Into a folder of the game's name within `room`, which is new and empty. Raises `PackError`."""
    folder = _extract(file, room, Origin(file))
    return load_from(folder, file)


def load_from(folder: Path, file: Path) -> Pack:
    """Its problems are placed within the `file` that it came in, since the folder will not last."""
    try:
        return load_pack(folder)
    except PackError as error:
        home = folder.resolve()
        problems = (
            replace(one, file=file / one.file.relative_to(home)) if one.file.is_relative_to(home) else one
            for one in error.problems
        )
        raise PackError(*problems) from None


def check_size(file: Path) -> None:
    """Raises `PackError` unless it is an ordinary file that a game could fit in, or else `OSError`."""
    if not file.is_file():
        raise PackError(Origin(file).problem("bundle.folder" if file.is_dir() else "bundle.missing"))
    if file.stat().st_size > limits.BYTES * 1.05:
        raise PackError(Origin(file).problem("bundle.too_big", most=limits.BYTES // 10**6))


@contextmanager
def disk_trouble(file: Path) -> Iterator[None]:
    """Turns the system's complaint into a problem of this file."""
    try:
        yield
    except OSError as error:
        raise PackError(Origin(file).problem("bundle.disk", cause=error.strerror or str(error))) from None


def _extract(file: Path, room: Path, origin: Origin) -> Path:
    with disk_trouble(origin.file), _damage(origin):
        check_size(file)
        with _Sipped(io.FileIO(file)) as stream, ZipFile(stream) as archive:
            contents = contents_of(archive.infolist(), file.stat().st_size, origin)
            if contents.is_wrapper and file != origin.file:
                raise PackError(origin.problem("bundle.no_game"))
            folder = room / (
                ".wrapped" if contents.is_wrapper else names.id_from(contents.folder or file.name)
            )
            _write(archive, contents, folder)
    # To get it past a mail filter, people zip the file itself.
    return _extract(next(folder.iterdir()), room, origin) if contents.is_wrapper else folder


def _write(archive: ZipFile, contents: Contents, folder: Path) -> None:
    folder.mkdir()
    for parts, entry in contents.files.items():
        target = folder.joinpath(*parts)
        target.parent.mkdir(parents=True, exist_ok=True)
        # zipfile stops at the size that the entry gave. Mode x opens no file or link that is there.
        with archive.open(entry) as source, target.open("xb") as copy:
            shutil.copyfileobj(source, copy, 2**18)
            if copy.tell() != entry.file_size:
                raise BadZipFile


@contextmanager
def _damage(origin: Origin) -> Iterator[None]:
    try:
        yield
    except _LongDirectory:
        raise PackError(origin.problem("bundle.many_files", most=limits.ENTRIES)) from None
    except NotImplementedError:
        raise PackError(origin.problem("bundle.compression")) from None
    except (BadZipFile, zlib.error, EOFError, ValueError, OverflowError):
        raise PackError(origin.problem("bundle.damaged")) from None
