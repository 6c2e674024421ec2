"""Judges a zip by its list of entries, and says which of them are the game."""

import re
import stat
import unicodedata
from collections.abc import Mapping, Sequence
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipInfo

from game.packs.errors import Origin, PackError
from game.packs.loader import SPELLINGS
from game.storage.bundles import limits, names

Parts = tuple[str, ...]
"""A path within the zip."""

_ENCRYPTED, _UTF_8 = 0x1, 0x800
_LOCAL_HEADER_BYTES = 30
_ABSOLUTE = re.compile(r"/|[A-Za-z]:")


class Contents(NamedTuple):
    folder: str
    """The name of the folder that the game was in, if any."""
    files: Mapping[Parts, ZipInfo]
    is_wrapper: bool = False
    """It holds no game, but one file that may."""


def contents_of(entries: Sequence[ZipInfo], size: int, origin: Origin) -> Contents:
    """`size` is the zip's own. Raises `PackError`, or `BadZipFile`."""
    _check_sizes(entries, size, origin)
    named = [(parts, entry) for entry in entries if (parts := _file_in(entry, origin))]
    games = [parts for parts, _ in named if parts[-1].lower() in SPELLINGS]
    if not games:
        if len(named) == 1 and named[0][0][-1].lower().endswith(names.SUFFIX):
            return Contents("", {(names.portable(named[0][0][-1]),): named[0][1]}, is_wrapper=True)
        raise PackError(origin.problem("bundle.no_game"))
    depth = min(map(len, games)) - 1
    top, *others = {parts[:-1] for parts in games if len(parts) == depth + 1}
    if others:
        raise PackError(origin.problem("bundle.several_games"))
    inside = [(parts[depth:], entry) for parts, entry in named if parts[:-1][:depth] == top]
    _check_names([parts for parts, _ in inside], origin)
    return Contents(top[-1] if top else "", dict(inside))


def _check_sizes(entries: Sequence[ZipInfo], size: int, origin: Origin) -> None:
    if len(entries) > limits.ENTRIES:
        raise PackError(origin.problem("bundle.many_files", most=limits.ENTRIES))
    unpacked = sum(entry.file_size for entry in entries)
    if unpacked > limits.BYTES:
        raise PackError(origin.problem("bundle.too_big", most=limits.BYTES // 10**6))
    if unpacked > max(limits.RATIO_FROM, limits.RATIO * sum(entry.compress_size for entry in entries)):
        raise PackError(origin.problem("bundle.swells", most=limits.RATIO))
    reached = 0
    for entry in sorted(entries, key=lambda entry: entry.header_offset):
        end = entry.header_offset + _LOCAL_HEADER_BYTES + entry.compress_size
        # No packer makes a file much larger, and padding would take long to read through.
        is_padded = entry.compress_size > entry.file_size * 1.1 + 1000
        if entry.header_offset < reached or end > size or is_padded:
            raise BadZipFile
        reached = end


def _file_in(entry: ZipInfo, origin: Origin) -> Parts:
    """Empty for a folder, and for what a system has left lying about."""
    name = unicodedata.normalize("NFC", _decoded(entry)).replace("\\", "/")
    parts = tuple(part for part in name.split("/") if part not in ("", "."))
    if _ABSOLUTE.match(name) or ".." in parts:
        raise PackError(origin.problem("bundle.outside", name=name))
    if any(map(names.is_litter, parts)):
        return ()
    if stat.S_IFMT(entry.external_attr >> 16) not in (0, stat.S_IFREG, stat.S_IFDIR):
        raise PackError(origin.problem("bundle.link", name=name))
    if name.endswith("/"):
        return ()
    if entry.flag_bits & _ENCRYPTED:
        raise PackError(origin.problem("bundle.encrypted"))
    # zipfile knows two more, but unpacks those with no bound on memory.
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise PackError(origin.problem("bundle.compression"))
    if len(parts) > limits.DEPTH or any(len(part.encode()) > limits.NAME_BYTES for part in parts):
        raise PackError(origin.problem("bundle.bad_name", name=name))
    return parts


def _decoded(entry: ZipInfo) -> str:
    """The Finder writes UTF-8 without saying so. Code page 850 has the accents of 437, and Danish ø too."""
    if entry.flag_bits & _UTF_8:
        return entry.orig_filename
    raw = entry.orig_filename.encode("cp437")
    try:
        return raw.decode()
    except UnicodeDecodeError:
        return raw.decode("cp850")


def _check_names(files: Sequence[Parts], origin: Origin) -> None:
    seen: dict[str, tuple[str, bool]] = {}
    for parts in files:
        if any(map(names.is_treacherous, parts)):
            raise PackError(origin.problem("bundle.bad_name", name="/".join(parts)))
        for depth in range(1, len(parts) + 1):
            name, is_file = "/".join(parts[:depth]), depth == len(parts)
            key = names.folded(name)
            if key in seen and (is_file or seen[key] != (name, False)):
                raise PackError(origin.problem("bundle.twins", name=name))
            seen[key] = name, is_file
        if len(seen) > limits.ENTRIES:
            raise PackError(origin.problem("bundle.many_files", most=limits.ENTRIES))
