"""Packs that are past a limit, each with the name of its refusal. The tests and the benchmark share them."""

import io
import struct
import zipfile
import zlib
from base64 import b64encode
from collections.abc import Callable, Mapping
from itertools import chain, repeat
from pathlib import Path

from game.packs import limits
from tools.workbooks import ods_cell, ods_of, record, xls_of, xls_text, xlsx_of

Files = Mapping[str, str | bytes]
_GAME = "format: 1\ntitle: Hostile\nmap: board.tmx\n"


def _map(content: str = "", squares: int = 9, side: int = 40) -> str:
    path = "".join(f'<object id="{n + 1}" name="{n}" x="{n * 9}" y="9"/>' for n in range(squares))
    grid = f'orientation="orthogonal" width="{side}" height="{side}" tilewidth="8" tileheight="8"'
    return f'<map {grid}><objectgroup name="path">{path}</objectgroup>{content}</map>'


def _png(side: int) -> bytes:
    header = b"IHDR" + struct.pack(">II5B", side, side, 8, 6, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n\0\0\0\r" + header + struct.pack(">I", zlib.crc32(header))


def _game(more: str, files: Files | None = None) -> Files:
    return {"game.yaml": _GAME + more, **(files or {})}


def _deck(name: str, content: str | bytes) -> Files:
    return _game(f"decks: {{d: {name}}}", {name: content})


def _alias_bomb() -> Files:
    levels = (f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(12))
    return _game("a0: &a0 lol\n" + "".join(levels))


def _entities() -> Files:
    levels = "".join(f'<!ENTITY a{n + 1} "{f"&a{n};" * 9}">' for n in range(12))
    return {"board.tmx": f'<!DOCTYPE map [<!ENTITY a0 "lol">{levels}]>' + _map("&a12;")}


def _compression_bomb() -> Files:
    packer = zlib.compressobj(1)
    packed = b"".join(packer.compress(bytes(10**6)) for _ in range(400)) + packer.flush()
    data = f'<data encoding="base64" compression="zlib">{b64encode(packed).decode()}</data>'
    return {"board.tmx": _map(f'<layer width="40" height="40">{data}</layer>')}


def _templates() -> Files:
    return {
        "board.tmx": _map('<objectgroup><object id="99" template="a.tx"/></objectgroup>'),
        "a.tx": '<template><object template="b.tx"/></template>',
        "b.tx": '<template><object template="a.tx"/></template>',
    }


def _many_pictures() -> Files:
    names = [f"{n}.png" for n in range(limits.PICTURES + 1)]
    rows = "".join(f"Look,{name}\n" for name in names)
    return {**_deck("d.csv", "text,picture\n" + rows), **dict.fromkeys(names, _png(8))}


def _big_pack() -> Files:
    return _game("decks: {a: a.txt, b: b.txt, c: c.txt}", {f"{n}.txt": "a" * 6 * 10**6 for n in "abc"})


def _zip_bomb(megabytes: int) -> bytes:
    return xlsx_of("", strings=chain(["<sst><si><t>"], repeat("a" * 10**6, megabytes), ["</t></si></sst>"]))


def _lying_zip() -> Files:
    honest = _zip_bomb(60)
    size = zipfile.ZipFile(io.BytesIO(honest)).getinfo("xl/sharedStrings.xml").file_size
    return _deck("d.xlsx", honest.replace(struct.pack("<I", size), struct.pack("<I", 1000)))


def _one_string_everywhere() -> Files:
    rows = ("<row>" + '<c t="s"><v>0</v></c>' * 10 + "</row>") * 2_000
    return _deck("d.xlsx", xlsx_of(rows, strings=f"<sst><si><t>{'a' * 10**6}</t></si></sst>"))


def _endless_styles() -> Files:
    book = io.BytesIO(xlsx_of("<row><c><v>1</v></c></row>"))
    with zipfile.ZipFile(book, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/styles.xml", "<styleSheet>" + "<a/>" * 10**7 + "</styleSheet>")
    return _deck("d.xlsx", book.getvalue())


def _far_cell(place: str) -> Files:
    return _deck("d.xlsx", xlsx_of(f'<row><c r="A1"><v>1</v></c><c r="{place}"><v>1</v></c></row>'))


def _repeated(cells: str, rows: int) -> Files:
    return _deck(
        "d.ods", ods_of(f'<table:table-row table:number-rows-repeated="{rows}">{cells}</table:table-row>')
    )


def _one_string_everywhere_in_xls() -> Files:
    shared = record(0xFC, struct.pack("<IIHB", 1, 1, 8_000, 0) + b"a" * 8_000)
    cells = b"".join(record(0xFD, struct.pack("<3HI", y, x, 0, 0)) for y in range(30_000) for x in range(10))
    return _deck("d.xls", xls_of(cells, shared))


def _far_cell_in_xls(column: int) -> Files:
    return _deck("d.xls", xls_of(xls_text(0, 0, "text") + xls_text(65_535, column, "a")))


_BIG = "check.big_workbook"
HOSTILE: dict[str, tuple[str, Callable[[], Files]]] = {
    "alias bomb": ("check.many_values", _alias_bomb),
    "deep YAML": ("check.deep", lambda: _game("at: " + "[" * 100_000 + "]" * 100_000)),
    "many values": ("check.many_values", lambda: _game("at: [" + "1," * 3_000_000 + "]")),
    "big file": ("check.big_file", lambda: _deck("d.txt", "a" * (limits.FILE_BYTES + 1))),
    "big pack": ("check.big_pack", _big_pack),
    "many lines": ("check.too_many", lambda: _deck("d.txt", "a\n" * 3_000_000)),
    "many rows": ("check.too_many", lambda: _deck("d.csv", "text\n" + "a\n" * 3_000_000)),
    "many cards": ("check.too_many", lambda: _deck("d.yaml", "- a\n" * (limits.CARDS + 1))),
    "many columns": ("check.many_columns", lambda: _deck("d.csv", "text,level\n" + "a," * 100_000)),
    "deep JSON": ("check.deep", lambda: _deck("d.json", "[" * 100_000 + "]" * 100_000)),
    "many values in JSON": ("check.many_values", lambda: _deck("d.json", "[" + "[]," * 2_000_000 + "1]")),
    "zip bomb": (_BIG, lambda: _deck("d.xlsx", _zip_bomb(60))),
    "zip that lies about its size": ("check.workbook", _lying_zip),
    "xlsx with one string everywhere": (_BIG, _one_string_everywhere),
    "xlsx with a cell at XFD1048576": (_BIG, lambda: _far_cell("XFD1048576")),
    "xlsx with a cell at CV1048576": (_BIG, lambda: _far_cell("CV1048576")),
    "ods with repeated cells": (_BIG, lambda: _repeated(ods_cell("a", 90), 10**6)),
    "ods that is full to its edges": (_BIG, lambda: _repeated(ods_cell("a", 16_384), 2**20)),
    "ods with repeated spaces": (
        _BIG,
        lambda: _repeated(ods_cell('<text:s text:c="2000000000"/>a', 50), 9999),
    ),
    "ods with endless notes": (_BIG, lambda: _deck("d.ods", ods_of("<office:annotation >" * 10**6))),
    "xlsx with endless styles": (_BIG, _endless_styles),
    "xls with one string everywhere": (_BIG, _one_string_everywhere_in_xls),
    "xls with a cell at IV65536": (_BIG, lambda: _far_cell_in_xls(255)),
    "xls with a cell past its edge": (_BIG, lambda: _far_cell_in_xls(65_535)),
    "many mistakes": ("check.enough", lambda: _game("".join(f"key{n}: 1\n" for n in range(50_000)))),
    "many pictures": ("check.many_pictures", _many_pictures),
    "many squares": ("check.many_squares", lambda: {"board.tmx": _map(squares=limits.SQUARES + 2)}),
    "packs that extend each other": (
        "check.extends_loop",
        lambda: _game("extends: a.yaml", {"a.yaml": "format: 1\nextends: game.yaml"}),
    ),
    "XML entities": ("map.entities", _entities),
    "deep XML": ("map.too_deep", lambda: {"board.tmx": _map("<group>" * 100_000 + "</group>" * 100_000)}),
    "compression bomb": ("map.bad_tile_data", _compression_bomb),
    "huge map": ("map.too_many_cells", lambda: {"board.tmx": _map("<layer><data/></layer>", side=10**6)}),
    "huge picture": ("map.picture_too_large", lambda: _game("cover: a.png", {"a.png": _png(60_000)})),
    "templates that include each other": ("map.template_in_template", _templates),
}


def write_hostile(name: str, folder: Path) -> Path:
    folder.mkdir(parents=True)
    for file, content in {"game.yaml": _GAME, "board.tmx": _map(), **HOSTILE[name][1]()}.items():
        (folder / file).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder
