"""Builds the console that the arguments ask for."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from game import data
from game.arcade.audio import Audio
from game.arcade.display import Display
from game.arcade.loop import Loop
from game.packs.loader import load_pack
from game.scenes.flow import Flow
from game.scenes.kit import theme
from game.scenes.kit.console import Console
from game.storage.files import settings_folder
from game.storage.settings import SettingsStore
from game.table.seating import sign_up
from game.table.sign_up_sheet import SignUpSheet


@contextmanager
def launch(arguments: Namespace) -> Iterator[tuple[Loop, Flow]]:
    # Whatever can be wrong with the command is found before a window opens.
    sheet = _sign_up_sheet(arguments) if arguments.command == "play" else None
    try:
        icon = pygame.image.load(data.ASSETS / "ui" / "icon.svg")
        display = Display("Tabellone", icon, arguments.windowed, arguments.resolution)
        loop = Loop(display, Audio(data.ASSETS, arguments.mute), theme.WIPE)
        console = Console(loop, SettingsStore(settings_folder()), arguments.lang, arguments.speed)
        flow = Flow(console, arguments.seed, arguments.exit_at_end)
        if sheet:
            flow.offer(sheet.pack)
            if _skips_lobby(arguments):
                flow.start(sheet)
            else:
                flow.open_lobby(sheet.pack, dict(arguments.option))
        yield loop, flow
    finally:
        # Not pygame.quit(): that would invalidate the fonts, which stay cached for the life of the process.
        pygame.mixer.quit()
        pygame.display.quit()


def _skips_lobby(arguments: Namespace) -> bool:
    return arguments.players is not None or arguments.bots is not None


def _sign_up_sheet(arguments: Namespace) -> SignUpSheet:
    pack = load_pack(arguments.game)
    couples = [couple for couple in (arguments.players or "").split(",") if couple.strip()]
    entries = sign_up(couples, arguments.bots or 0, pack.couples) if _skips_lobby(arguments) else []
    return SignUpSheet(pack, entries, dict(arguments.option))
