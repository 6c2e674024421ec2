"""The commands for those who make a game: `new`, `check` and `schema`."""

import json
import math
import re
import shlex
import sys
from argparse import Namespace
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from game.authoring.checking import check
from game.authoring.lettering import remarks_on
from game.authoring.new_pack import write_pack
from game.engine.protocol import Refused
from game.engine.text import text
from game.language.catalog import Catalog
from game.language.problems import in_one_line
from game.language.system import system_language
from game.making.cards import TOO_LONG_FILE
from game.making.decks import read_deck
from game.making.photos import take_photo
from game.making.recipe import Recipe, title_from
from game.making.track import winding_path
from game.making.writing import try_out
from game.packs.errors import PackError
from game.packs.families import BUILDERS
from game.packs.schema.decks import DeckFile
from game.packs.schema.for_editors import json_schema
from game.problems import Problem
from game.storage.files import packs_folder
from game.storage.library import find_game, open_game


def run(arguments: Namespace) -> None:
    commands = {"new": _new, "check": _check, "schema": _schema}
    commands[arguments.command](arguments, Catalog(arguments.lang or system_language()))


def _new(arguments: Namespace, catalog: Catalog) -> None:
    folder = arguments.folder.expanduser()
    if not (arguments.deck or arguments.picture):
        write_pack(folder, catalog, open_game(arguments.model) if arguments.model else None)
    elif arguments.model:
        raise Refused(text("making.from_or_files"))
    else:
        _new_from_files(arguments, folder, catalog)
    print(catalog.say("authoring.made", folder=str(folder)))
    print(catalog.say("authoring.watch", folder=_for_the_shell(str(folder))))
    if packs_folder().resolve() != folder.resolve().parent:
        print(catalog.say("authoring.shelve", folder=str(packs_folder())))


def _new_from_files(arguments: Namespace, folder: Path, catalog: Catalog) -> None:
    recipe = Recipe(title_from(folder.resolve().name))
    with TemporaryDirectory() as scratch:
        if arguments.deck:
            deck = read_deck(arguments.deck.expanduser())
            if deck.needs_columns:
                raise PackError(*deck.problems)
            recipe = replace(recipe, deck=deck, kind="quiz" if deck.is_quiz else "tasks")
        if arguments.picture:
            board = take_photo(arguments.picture.expanduser(), Path(scratch))
            recipe = replace(recipe, board=board, squares=winding_path(board.size))
        too_long = _too_long(recipe, Path(scratch, "trial"))
        write_pack(folder, catalog, replace(recipe, too_long=frozenset(too_long)))
    for problem in (*(recipe.deck.problems if recipe.deck else ()), *too_long.values()):
        print(catalog.say("making.left_out_row", why=in_one_line(problem, catalog)))
    if too_long:
        print(catalog.say("making.too_long.words", count=len(too_long), file=TOO_LONG_FILE))
    for problem in check(find_game(folder)).problems:  # Such as letters that no font has.
        print(in_one_line(problem, catalog))


def _too_long(recipe: Recipe, scratch: Path) -> dict[int, Problem]:
    """Raises `PackError` if no card would be left."""
    # It brings in the scenes, which `check` need not wait for to refuse a pack.
    from game.scenes.making.proofreading import Proofreader

    if not recipe.deck:
        return {}
    reader = Proofreader(recipe, try_out(recipe.cards_alone, scratch))
    reader.step(math.inf)
    if len(reader.too_long) == len(recipe.deck.cards):
        raise PackError(*reader.too_long.values())
    return reader.too_long


def _for_the_shell(path: str) -> str:
    """cmd.exe knows only double quotes. Other shells read them too, but still act on a few signs inside."""
    if re.fullmatch(r"[\w./:-]+", path):
        return path
    return f'"{path}"' if sys.platform == "win32" or not set(path) & set('"$`!\\') else shlex.quote(path)


def _check(arguments: Namespace, catalog: Catalog) -> None:
    pack, problems = check(find_game(arguments.game))
    if problems:
        raise PackError(*problems)
    assert pack
    squares = "/".join(map(str, pack.squares))
    for remark in dict.fromkeys((*pack.remarks, *remarks_on(pack))):
        print(in_one_line(remark, catalog))
    print(catalog.say("authoring.sound", game=pack.id, squares=squares, cards=pack.cards))


def _schema(arguments: Namespace, catalog: Catalog) -> None:
    model = DeckFile if arguments.kind == "deck" else BUILDERS[arguments.kind].model
    print(json.dumps(json_schema(model), indent=1))
