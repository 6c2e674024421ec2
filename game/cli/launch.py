"""Builds the console that the arguments ask for."""

import json
import signal
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, Any, Protocol

import pygame

from game import data
from game.arcade.audio import Audio
from game.arcade.display import Display, NoDisplay
from game.arcade.loop import Loop
from game.cli.phones import Switch
from game.engine.protocol import Refused
from game.engine.text import text
from game.language.catalog import Catalog
from game.scenes.flow import Flow
from game.scenes.kit import theme
from game.scenes.kit.console import Console, display_setup
from game.storage.files import settings_folder
from game.storage.pad_mappings import mappings_file, read_mappings
from game.storage.settings import SettingsStore
from game.storage.writer import Writer

if TYPE_CHECKING:
    from game.kiosk.warden import Kiosk
    from game.scenes.games import Games


class Stoppable(Protocol):
    stop_asked: bool


@contextmanager
def on_stop_signals(target: Stoppable) -> Iterator[None]:
    """Ctrl+C and SIGTERM ask for a stop, which comes when nothing is half done."""

    def ask(*_: object) -> None:
        target.stop_asked = True

    before = {number: signal.signal(number, ask) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler or signal.SIG_DFL)


def run(arguments: Namespace) -> None:
    with launch(arguments) as (loop, flow), on_stop_signals(loop):
        loop.run()
        # Before the save is dropped, so that a crash in between cannot lose the result.
        if arguments.exit_at_end and (table := flow.games.finished):
            line = {"game": table.pack.id, "actions": len(table.match.log), "result": table.result()}
            print(json.dumps(line), flush=True)


@contextmanager
def launch(arguments: Namespace) -> Iterator[tuple[Loop, "Flow | Kiosk"]]:
    with ExitStack() as stack:
        writer = Writer()
        stack.callback(writer.flush)
        # Whatever can be wrong with the command is found before a window opens. What a command needs is
        # imported only for that command, because the title needs none of it.
        begin: Callable[[Games], None] | None = None
        if arguments.command in ("play", "resume"):
            from game.cli.beginnings import beginning

            begin = beginning(arguments, writer)
        flow: Flow | Kiosk
        if arguments.command == "kiosk":
            from game.kiosk import config, warden

            kiosk = config.read_config(config.file_in_use(arguments.config))
            loop, console = _open(arguments, stack, {"windowed": False, **kiosk.settings})
            _wire_phones(arguments, stack, writer, console)
            flow = warden.Kiosk(loop, console, kiosk, writer)
        else:
            loop, console = _open(arguments, stack, {})
            _wire_phones(arguments, stack, writer, console)
            flow = Flow(console, writer, arguments.exit_at_end)
        if begin:
            loop.stage.close_curtain()
            begin(flow.games)
        yield loop, flow
        flow.close()


def _wire_phones(arguments: Namespace, stack: ExitStack, writer: Writer, console: Console) -> None:
    console.phone_switch = switch = Switch(arguments, writer, console)
    stack.callback(switch.close)
    if arguments.phones:
        switch.turn_on(resuming=arguments.command in ("resume", "kiosk"))
    if switch.phones and arguments.command != "kiosk":
        print(Catalog(console.language).say("phones.open_at", url=switch.phones.url), file=sys.stderr)


def _open(arguments: Namespace, stack: ExitStack, overrides: dict[str, Any]) -> tuple[Loop, Console]:
    # Not pygame.quit(): that would invalidate the fonts, which stay cached for the life of the process.
    stack.callback(pygame.display.quit)
    stack.callback(pygame.mixer.quit)
    flags = {"language": "lang", "speed": "speed", "windowed": "windowed", "resolution": "resolution"}
    overrides |= {setting: value for setting, flag in flags.items() if (value := getattr(arguments, flag))}
    store = SettingsStore(settings_folder())
    if arguments.display not in (None, store.current.display):
        store.change(display=arguments.display)
    icon = pygame.image.load(data.ASSETS / "ui" / "icon.svg")
    try:
        display = Display("Tabellone", icon, display_setup(store.current.but(**overrides)))
    except NoDisplay as error:
        raise Refused(text("refused.display", cause=str(error))) from None
    loop = Loop(
        display, Audio(data.ASSETS, arguments.mute), theme.CURTAIN, read_mappings(mappings_file()).lines
    )
    console = Console(loop, store, overrides)
    if (arguments.display or 1) > len(display.screens):
        words = text("terminal.no_such_display", number=arguments.display, count=len(display.screens))
        print(f"tabellone: {Catalog(console.language).say(words)}", file=sys.stderr)
    return loop, console
