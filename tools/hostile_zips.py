"""Files that must be refused, each with the name of its refusal. The tests and the benchmark share them."""

import io
import stat
import struct
import zlib
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZIP_LZMA, ZIP_STORED, ZipFile

from game.storage.bundles import limits

GAME = b"format: 1\nextends: oca\ntitle: Sent\n"
UTF_8 = 0x800


class Entry(NamedTuple):
    """With whatever is given in place of the truth."""

    name: bytes
    data: bytes = b"x"
    flags: int = 0
    method: int = ZIP_STORED
    mode: int = 0
    size: int | None = None
    crc: int | None = None
    offset: int | None = None
    extra: bytes = b""


def zip_of(entries: Iterable[Entry], copies: int = 1) -> bytes:
    """Byte by byte, since zipfile writes no lies and no other system's names."""
    body, directory = bytearray(), bytearray()
    for one in entries:
        crc = zlib.crc32(one.data) if one.crc is None else one.crc
        sizes = len(one.data), len(one.data) if one.size is None else one.size
        shared = struct.pack("<5H3IH", 20, one.flags, one.method, 0, 33, crc, *sizes, len(one.name))
        offset = len(body) if one.offset is None else one.offset
        directory += (
            b"PK\1\2\x14\3" + shared + struct.pack("<4H2I", len(one.extra), 0, 0, 0, one.mode << 16, offset)
        )
        directory += one.name + one.extra
        body += b"PK\3\4" + shared + b"\0\0" + one.name + one.data
    directory *= copies
    return bytes(
        body + directory + b"PK\5\6" + struct.pack("<4H2IH", 0, 0, 1, 1, len(directory), len(body), 0)
    )


def _with(*entries: Entry) -> bytes:
    return zip_of([Entry(b"game.yaml", GAME), *entries])


def _named(*names: str) -> Callable[[], bytes]:
    return lambda: _with(*(Entry(name.encode(), flags=UTF_8) for name in names))


@cache
def _zeros(megabytes: int) -> bytes:
    packer = zlib.compressobj(wbits=-15)
    block = packer.compress(bytes(10**6)) + packer.flush(zlib.Z_FULL_FLUSH)
    return block * megabytes + packer.flush()


def _bomb(megabytes: int, claimed: int | None = None) -> Entry:
    return Entry(b"bomb", _zeros(megabytes), method=ZIP_DEFLATED, size=claimed or megabytes * 10**6)


def _packed_with(method: int) -> bytes:
    content = io.BytesIO()
    with ZipFile(content, "w", method) as archive:
        archive.writestr("game.yaml", GAME)
    return content.getvalue()


def _nested(depth: int) -> bytes:
    return zip_of([Entry(b"in.tabellone", _nested(depth - 1))]) if depth else _with()


def _late_lie() -> bytes:
    """As much as is allowed, and only its checksum gives it away."""
    return _with(Entry(b"ballast", bytes(3 * 10**6)), _bomb(limits.BYTES // 10**6 - 4))


HOSTILE_ZIPS: dict[str, tuple[str, Callable[[], bytes]]] = {
    "a step up": ("outside", _named("../escaped")),
    "steps up, further in": ("outside", _named("a/../../../escaped")),
    "steps up with backslashes": ("outside", _named("..\\..\\escaped")),
    "steps up from litter": ("outside", _named("__MACOSX/../../escaped")),
    "an absolute name": ("outside", _named("/dev/null/escaped")),
    "a drive": ("outside", _named("C:escaped")),
    "a network share": ("outside", _named("\\\\dev\\null\\escaped")),
    "a drive, further in": ("bad_name", _named("a/C:/escaped")),
    "a hidden stream": ("bad_name", _named("cover.png:hidden")),
    "a device": ("bad_name", _named("art/Nul.png")),
    "a trailing dot": ("bad_name", _named("game.yaml.")),
    "dots and a space": ("bad_name", _named(".. /escaped")),
    "a zero in a name": ("bad_name", _named("a\0b")),
    "a terminal's command in a name": ("bad_name", _named("\x1b[2J")),
    "a long name": ("bad_name", _named("n" * 5000)),
    "deep folders": ("bad_name", _named("a/" * 9000 + "b")),
    "one name twice": ("twins", _named("game.yaml")),
    "names that differ by case": ("twins", _named("Cake.png", "cake.png")),
    "names that differ by normal form": ("twins", _named("\xe5.png", "a\u030a.png")),
    "a file that is a folder too": ("twins", _named("art", "art/a.png")),
    "a link": ("link", lambda: _with(Entry(b"up", b"..", mode=stat.S_IFLNK), Entry(b"up/escaped"))),
    "a pipe": ("link", lambda: _with(Entry(b"pipe", mode=stat.S_IFIFO))),
    "a password": ("encrypted", lambda: _with(Entry(b"a", flags=1))),
    "bzip2": ("compression", lambda: _packed_with(ZIP_BZIP2)),
    "LZMA": ("compression", lambda: _packed_with(ZIP_LZMA)),
    "patched data": ("compression", lambda: _with(Entry(b"a", flags=0x20))),
    "many files": ("many_files", _named(*map(str, range(limits.ENTRIES)))),
    "many folders": ("many_files", _named(*(f"{n}/{'a/' * 14}b" for n in range(999)))),
    "a million entries": ("many_files", lambda: zip_of([Entry(b"a")], copies=10**6)),
    "thousands of extra fields": ("no_game", lambda: zip_of([Entry(b"a", extra=bytes(65000))] * 15)),
    "four gigabytes": ("too_big", lambda: _with(_bomb(4000))),
    "a thousandfold": ("swells", lambda: _with(_bomb(150))),
    "gigabytes that claim a kilobyte": ("damaged", lambda: _with(_bomb(4000, 1000))),
    "gigabytes that claim 30 MB": ("damaged", lambda: _with(_bomb(4000, 30 * 10**6))),
    "a byte that claims more": ("damaged", lambda: _with(Entry(b"a", size=999))),
    "a lie at the very end": ("damaged", _late_lie),
    "entries that overlap": ("damaged", lambda: _with(Entry(b"a", offset=0))),
    "an entry past the end": ("damaged", lambda: _with(Entry(b"a", offset=2**31))),
    "a name that is not UTF-8": ("damaged", lambda: _with(Entry(b"\xff", flags=UTF_8))),
    "half a file": ("damaged", lambda: _with()[:80]),
    "an empty file": ("damaged", bytes),
    "an empty zip": ("no_game", lambda: zip_of([])),
    "zips within zips": ("no_game", lambda: _nested(50)),
    "two games": ("several_games", lambda: zip_of(Entry(b"%d/game.yaml" % n, GAME) for n in (1, 2))),
}


def write_hostile_zip(name: str, folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    file = folder / "hostile.tabellone"
    file.write_bytes(HOSTILE_ZIPS[name][1]())
    return file
