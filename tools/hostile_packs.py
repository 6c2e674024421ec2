"""Packs that are past a limit, each with the name of its refusal. The tests and the benchmark share them."""

import struct
import zlib
from base64 import b64encode
from collections.abc import Callable, Mapping
from pathlib import Path

from game.packs import limits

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


def _deck(name: str, content: str) -> Files:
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
