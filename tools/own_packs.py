"""Fills a packs folder as a user might: the starter, the example from the docs, and one that is broken."""

import shutil
from pathlib import Path

from game import data
from game.authoring.new_pack import write_pack
from game.language.catalog import Catalog

OWN_PACKS = ("garden party", "snakes")


def stock_the_shelf(home: Path, language: str) -> None:
    packs = home / "packs"
    write_pack(packs / "garden party", Catalog(language), None)
    shutil.copytree(data.ROOT / "docs" / "examples" / "snakes", packs / "snakes")
    (packs / "class 4b").mkdir()
    (packs / "class 4b" / "game.yaml").write_text(
        "format: 1\ntitle: Class 4b\nmap: bord.tmx\ndise: 2\nfinish: exact\nsquares: {a: {do: [mvoe: 2]}}\n"
    )
