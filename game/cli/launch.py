"""Builds the console that the arguments ask for."""

import json
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import pygame

from game import data
from game.arcade.audio import Audio
from game.arcade.display import Display, NoDisplay
from game.arcade.loop import Loop
from game.engine.protocol import Refused
from game.engine.text import text
from game.scenes.flow import Flow
from game.scenes.kit import theme
from game.scenes.kit.console import Console, display_setup
from game.storage.files import settings_folder
from game.storage.settings import SettingsStore

if TYPE_CHECKING:
    from game.table.sign_up_sheet import SignUpSheet


def run(arguments: Namespace) -> None:
    try:
        with launch(arguments) as (loop, flow):
            loop.run()
    except NoDisplay as error:
        raise Refused(text("refused.display", cause=str(error))) from None
    if arguments.exit_at_end and (table := flow.games.finished):
        print(json.dumps({"game": table.pack.id, "actions": len(table.match.log), "result": table.result()}))


@contextmanager
def launch(arguments: Namespace) -> Iterator[tuple[Loop, Flow]]:
    # Whatever can be wrong with the command is found before a window opens.
    sheet = _sign_up_sheet(arguments) if arguments.command == "play" else None
    try:
        icon = pygame.image.load(data.ASSETS / "ui" / "icon.svg")
        store, overrides = SettingsStore(settings_folder()), _overrides(arguments)
        display = Display("Tabellone", icon, display_setup(store.current.but(**overrides)))
        loop = Loop(display, Audio(data.ASSETS, arguments.mute), theme.CURTAIN)
        flow = Flow(Console(loop, store, overrides), arguments.seed, arguments.exit_at_end)
        if sheet:
            loop.stage.close_curtain()
            flow.games.offer(sheet.pack)
            if _skips_lobby(arguments):
                flow.games.start(sheet)
            else:
                flow.games.open_lobby(sheet.pack, dict(arguments.option))
        yield loop, flow
    finally:
        # Not pygame.quit(): that would invalidate the fonts, which stay cached for the life of the process.
        pygame.mixer.quit()
        pygame.display.quit()


def _overrides(arguments: Namespace) -> dict[str, Any]:
    """The settings that the command line sets for this run."""
    flags = {"language": "lang", "speed": "speed", "windowed": "windowed", "resolution": "resolution"}
    return {setting: value for setting, flag in flags.items() if (value := getattr(arguments, flag))}


def _skips_lobby(arguments: Namespace) -> bool:
    return arguments.players is not None or arguments.bots is not None


def _sign_up_sheet(arguments: Namespace) -> "SignUpSheet":
    # Imported here, because the title needs none of it.
    from game.packs.loader import load_pack
    from game.table.seating import sign_up
    from game.table.sign_up_sheet import SignUpSheet

    pack = load_pack(arguments.game)
    entrants = [one for one in (arguments.players or "").split(",") if one.strip()]
    entries = sign_up(pack, entrants, arguments.bots or 0) if _skips_lobby(arguments) else []
    return SignUpSheet(pack, entries, dict(arguments.option))
