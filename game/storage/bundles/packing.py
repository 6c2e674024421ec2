"""Writes a game as one file. The same game always gives the same bytes."""

import filecmp
import os
import shutil
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, count
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from game.packs.errors import Origin, PackError
from game.packs.pack import Pack
from game.problems import Problem
from game.storage.bundles import names
from game.storage.bundles.gathering import gather
from game.storage.bundles.unpacking import disk_trouble, unpack

_UNIX = 3


def file_name(pack: Pack) -> str:
    return names.id_from(pack.id) + names.SUFFIX


def write_bundle(pack: Pack, out: Path, replace: bool = False) -> None:
    """Raises `PackError`, and then `out` is as it was."""
    if os.path.lexists(out) and not replace:
        raise PackError(Origin(out).problem("bundle.exists"))
    with _packed(pack, out) as file:
        _deliver(file, out)


def write_bundle_into(pack: Pack, folder: Path) -> Path:
    """Under a name that is free, unless this very file is there already. Raises `PackError`."""
    first = folder / file_name(pack)
    with _packed(pack, first) as file:
        outs = chain([first], (first.with_stem(f"{first.stem} ({number})") for number in count(2)))
        out = next(one for one in outs if not os.path.lexists(one) or _are_alike(one, file))
        _deliver(file, out)
        return out


def _are_alike(one: Path, other: Path) -> bool:
    return one.is_file() and filecmp.cmp(one, other, shallow=False)


@contextmanager
def _packed(pack: Pack, out: Path) -> Iterator[Path]:
    with disk_trouble(out), TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        room = Path(temporary).resolve()
        # The folder's name is one that no path in the game can count on.
        folder, file, trial = room / room.name, room / out.name, room / "trial"
        with ZipFile(file, "w") as archive:
            for one in gather(pack, folder):
                archive.writestr(_entry(one.relative_to(folder).as_posix()), one.read_bytes())
        # What would be refused at the other end is refused here, where it can be mended.
        trial.mkdir()
        try:
            unpack(file, trial)
        except PackError as error:
            raise PackError(*(Problem(pack.file, one.words) for one in error.problems)) from None
        yield file


def _entry(name: str) -> ZipInfo:
    """With nothing of this computer's: no date, and no owner's rights."""
    entry = ZipInfo(name)
    entry.compress_type, entry.create_system = ZIP_DEFLATED, _UNIX
    entry.external_attr = (stat.S_IFREG | 0o644) << 16
    return entry


def _deliver(file: Path, out: Path) -> None:
    """All of it or nothing. A file from `tempfile` itself would be for its owner's eyes only."""
    out.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=out.parent, prefix=".packing-", ignore_cleanup_errors=True) as hidden:
        Path(shutil.copyfile(file, Path(hidden, out.name))).replace(out)
