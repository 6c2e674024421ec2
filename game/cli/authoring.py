"""The commands for those who make a game: `new`, `check`, `render` and `schema`."""

import json
import shlex
from argparse import Namespace
from pathlib import Path

from game.arcade.display import RESOLUTIONS
from game.arcade.graphics import map_render
from game.authoring import pictures
from game.authoring.checking import check
from game.authoring.new_pack import write_pack
from game.language.catalog import Catalog
from game.language.system import system_language
from game.packs.errors import PackError
from game.packs.pack import PartnersPack, RacePack
from game.packs.schema.for_editors import json_schema
from game.scenes.front.boards import board_of
from game.scenes.race.board_art import RaceBoard
from game.storage.files import packs_folder
from game.storage.library import find_game, open_game
from game.table import options
from game.table.race import board_for
from game.tiled.model import MapError
from game.tiled.reader import read_map

_MAP_SUFFIXES = (".tmx", ".tmj", ".json", ".xml")


def run(arguments: Namespace) -> None:
    commands = {"new": _new, "check": _check, "render": _render, "schema": _schema}
    commands[arguments.command](arguments, Catalog(arguments.lang or system_language()))


def _new(arguments: Namespace, catalog: Catalog) -> None:
    folder = arguments.folder.expanduser()
    write_pack(folder, catalog, open_game(arguments.model) if arguments.model else None)
    print(catalog.say("authoring.made", folder=str(folder)))
    print(catalog.say("authoring.watch", folder=shlex.quote(str(folder))))
    if packs_folder().resolve() != folder.resolve().parent:
        print(catalog.say("authoring.shelve", folder=str(packs_folder())))


def _check(arguments: Namespace, catalog: Catalog) -> None:
    pack, problems = check(find_game(arguments.game))
    if problems:
        raise PackError(*problems)
    if isinstance(pack, RacePack):
        squares = "/".join(str(len(board.squares) - 1) for board in pack.boards.values())
        cards = sum(len(deck.cards) for deck in pack.deck_cards.values())
    else:
        assert isinstance(pack, PartnersPack)
        squares, cards = str(len(pack.track)), len(pack.deck.cards)
    print(catalog.say("authoring.sound", game=pack.id, squares=squares, cards=cards))


def _render(arguments: Namespace, catalog: Catalog) -> None:
    target = Path(arguments.target)
    out = arguments.out or Path(f"{target.resolve().stem}-board.png")
    if target.suffix.lower() in _MAP_SUFFIXES and not target.is_dir():
        try:
            tile_map = read_map(target)
        except MapError as error:
            raise PackError(*error.problems) from None
        pictures.check_destination(out, tile_map.files)
        if damaged := map_render.unreadable_pictures(tile_map.pictures):
            raise PackError(*damaged)
        picture = map_render.render(tile_map)
    else:
        pack = open_game(arguments.target)
        pictures.check_destination(out, pack.every_file)
        chosen = options.complete(pack, dict(arguments.option))
        board = RaceBoard(board_for(pack, chosen, 0)) if isinstance(pack, RacePack) else board_of(pack)
        picture = pictures.board_picture(board, RESOLUTIONS[arguments.resolution or "1080p"])
    pictures.save_picture(picture, out)
    print(catalog.say("authoring.wrote", file=str(out)))


def _schema(arguments: Namespace, catalog: Catalog) -> None:
    print(json.dumps(json_schema(arguments.kind), indent=1))
