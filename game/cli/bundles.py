"""The commands for sending a game: `pack` and `install`."""

import os
import sys
from argparse import Namespace
from contextlib import closing, suppress
from pathlib import Path

from game.language.catalog import Catalog
from game.language.system import system_language
from game.packs.errors import quote
from game.storage.bundles import names
from game.storage.bundles.arrival import Arrival, Choice
from game.storage.bundles.packing import file_name, write_bundle
from game.storage.bundles.replacing import replaced_folder
from game.storage.library import open_game

_CHOICES: dict[str, Choice | None] = {"1": "keep_both", "2": "replace", "3": None, "": None}


def run(arguments: Namespace) -> None:
    command = _pack if arguments.command == "pack" else _install
    command(arguments, Catalog(arguments.lang or system_language()))


def _pack(arguments: Namespace, catalog: Catalog) -> None:
    pack = open_game(arguments.game)
    out = Path(os.path.expanduser(arguments.out))  # noqa: PTH111  It never raises, as the method can.
    if os.path.isdir(out):  # noqa: PTH112
        out /= file_name(pack)
    elif not names.is_bundle(out):
        out = Path(f"{out}{names.SUFFIX}")
    write_bundle(pack, out, arguments.replace)
    print(catalog.say("authoring.wrote", file=str(out)))


def _install(arguments: Namespace, catalog: Catalog) -> None:
    with closing(Arrival(Path(os.path.expanduser(arguments.file)))) as arrival:  # noqa: PTH111
        pack, choice = arrival.pack, arguments.choice
        title = quote(pack.catalog(catalog.code).say(pack.title))
        # With --replace it is this name that is to hold it, whatever copy there is under another.
        if arrival.twin and (choice != "replace" or arrival.twin == arrival.namesake):
            print(catalog.say("bundle.told.already", title=title, id=arrival.twin.name))
            return
        if arrival.namesake and not choice and sys.stdin and sys.stdin.isatty():
            choice = _ask(arrival.namesake.name, catalog)
            if not choice:
                print(catalog.say("bundle.told.cancelled"))
                return
        folder = arrival.install(choice)
        print(catalog.say("bundle.told.installed", title=title, id=folder.name, folder=str(folder)))
        if folder == arrival.namesake:
            print(catalog.say("bundle.told.replaced", folder=str(replaced_folder())))


def _ask(id: str, catalog: Catalog) -> Choice | None:
    print(catalog.say("bundle.told.taken", id=id))
    for number, key in enumerate(("keep_both", "replace", "cancel"), 1):
        print(f"  {number}  {catalog.say(f'bundle.answer.{key}')}")
    with suppress(EOFError):
        while (answer := input(catalog.say("bundle.told.which") + " ").strip()) not in _CHOICES:
            pass
        return _CHOICES[answer]
    return None
