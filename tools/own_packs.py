"""Fills a packs folder as a user might: the starter, the example from the docs, and one that is broken."""

import shutil
from pathlib import Path

from game import data
from game.authoring.new_pack import write_pack
from game.language.catalog import Catalog
from tools import large_boards

_PHOTOS = {"hundred portrait": (1200, 1600), "hundred wide": (2400, 700)}
OWN_PACKS = ("garden party", "snakes", "hundred tiles", *_PHOTOS)


def stock_the_shelf(home: Path, language: str, game: str = "") -> None:
    """A board of a hundred squares is added if it is the `game`."""
    packs = home / "packs"
    if game == "hundred tiles":
        large_boards.on_tiles(packs / game)
    elif size := _PHOTOS.get(game):
        _with_a_photo_and_pieces(packs / game, size)
    write_pack(packs / "garden party", Catalog(language), None)
    shutil.copytree(data.ROOT / "docs" / "examples" / "snakes", packs / "snakes")
    (packs / "class 4b").mkdir()
    (packs / "class 4b" / "game.yaml").write_text(
        "format: 1\ntitle: Class 4b\nmap: bord.tmx\ndise: 2\nfinish: exact\nsquares: {a: {do: [mvoe: 2]}}\n"
    )


def _with_a_photo_and_pieces(folder: Path, size: tuple[int, int]) -> None:
    large_boards.on_a_photo(folder, "photo.jpg", size)
    large_boards.snapshot(size).save(folder / "photo.jpg")
    shutil.copy(data.ASSETS / "covers" / "venner.png", folder / "anna.png")
    shutil.copy(data.ASSETS / "ui" / "trophy.svg", folder / "cup.svg")
    with (folder / "game.yaml").open("a", encoding="utf-8") as game:
        game.write("pieces: [anna.png, cup.svg, photo.jpg]\n")
