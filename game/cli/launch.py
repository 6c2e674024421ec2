"""Builds the console that the arguments ask for."""

import json
import signal
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from typing import TYPE_CHECKING, Any, Protocol

import pygame

from game import data
from game.arcade.audio import Audio
from game.arcade.display import Display, NoDisplay
from game.arcade.loop import Loop
from game.arcade.memory import share_one_heap
from game.cli.phones import Switch
from game.engine.protocol import Refused
from game.engine.text import Text, text
from game.language.catalog import Catalog
from game.packs.errors import PackError
from game.scenes.flow import Flow
from game.scenes.kit import theme
from game.scenes.kit.console import Console, display_setup
from game.scenes.recovery import Recovery
from game.scenes.unsaved_sign import UnsavedSign
from game.storage.files import data_folder, kiosk_folder, settings_folder
from game.storage.pad_mappings import mappings_file, read_mappings
from game.storage.seen_cards import SeenCards
from game.storage.settings import SettingsStore
from game.storage.writer import Writer

if TYPE_CHECKING:
    from game.kiosk.lock import KioskLock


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
    # With nobody there to read a message, a fault must end the run.
    recovery = None if arguments.exit_at_end else Recovery()
    with launch(arguments, recovery) as (loop, flow), on_stop_signals(loop):
        loop.run(recovery.around(loop.frame) if recovery else None)
        # Before the save is dropped, so that a crash in between cannot lose the result.
        if arguments.exit_at_end and (summary := flow.games.summary):
            print(json.dumps(summary), flush=True)
    if recovery and recovery.last_words:
        _tell(flow.console, recovery.last_words)
        raise SystemExit(1)


@contextmanager
def launch(
    arguments: Namespace, recovery: Recovery | None = None
) -> Iterator[tuple[Loop, "Flow | KioskLock"]]:
    share_one_heap()
    with ExitStack() as stack:
        writer = Writer()
        stack.callback(writer.flush)
        # Whatever can be wrong with the command is found before a window opens. What a command needs is
        # imported only for that command, because the title needs none of it.
        begin: Callable[[Flow], None] | None = None
        if arguments.command in ("play", "party", "resume"):
            from game.cli.beginnings import beginning

            begin = beginning(arguments, writer)
        flow: Flow | KioskLock
        if arguments.command == "kiosk":
            from game.kiosk import config, lock

            kiosk = config.read_config(config.file_in_use(arguments.config))
            loop, console = _open(arguments, stack, {"windowed": False, **kiosk.settings})
            console.shows_free_text = kiosk.spec.free_text
            _wire_phones(arguments, stack, writer, console)
            console.seen = SeenCards(kiosk_folder(), writer)
            flow = lock.KioskLock(loop, console, kiosk, writer)
        else:
            loop, console = _open(arguments, stack, {})
            _wire_phones(arguments, stack, writer, console)
            console.seen = SeenCards(data_folder(), writer)
            flow = Flow(console, writer, arguments.exit_at_end)
            loop.overseer, loop.on_file_dropped = UnsavedSign(flow), flow.take_file
            if recovery:
                recovery.flow = flow
        loop.chores.append(console.store.tend)
        if begin and isinstance(flow, Flow):
            loop.stage.close_curtain()
            with recovery.catching(but=(Refused, PackError)) if recovery else nullcontext():
                begin(flow)
        if arguments.command == "open":
            for file in arguments.files:
                pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(file.absolute())))
        if arguments.phones and arguments.command != "kiosk":
            _announce_phones(console)
        yield loop, flow
        _close(flow, writer)


def _close(flow: "Flow | KioskLock", writer: Writer) -> None:
    """The window is about to go, so what cannot be saved is said on the terminal."""
    console, files = flow.console, flow.files if isinstance(flow, Flow) else flow.games.files
    flow.close()
    writer.flush()
    for file in files:
        if trouble := file.unsaved:
            _tell(console, text("saving.closed_unsaved", trouble=trouble, folder=str(file.folder.parent)))
    if console.store.unsaved:
        console.store.save()
    if console.store.unsaved:
        _tell(console, text("saving.closed_settings", folder=str(settings_folder())))


def _tell(console: Console, words: Text) -> None:
    print(f"tabellone: {Catalog(console.language).say(words)}", file=sys.stderr)


def _wire_phones(arguments: Namespace, stack: ExitStack, writer: Writer, console: Console) -> None:
    console.phone_switch = switch = Switch(arguments, writer, console)
    stack.callback(switch.close)
    # A game that is continued may bring its own room, on its own port.
    if arguments.phones and arguments.command != "resume":
        switch.turn_on()


def _announce_phones(console: Console) -> None:
    console.phone_switch.turn_on()
    if console.phones:
        print(Catalog(console.language).say("phones.open_at", url=console.phones.url), file=sys.stderr)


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
    stack.callback(display.close)
    stack.callback(display.canvas.backstage.close)
    loop = Loop(
        display, Audio(data.ASSETS, arguments.mute), theme.CURTAIN, read_mappings(mappings_file()).lines
    )
    console = Console(loop, store, overrides)
    if (arguments.display or 1) > len(display.screens):
        words = text("terminal.no_such_display", number=arguments.display, count=len(display.screens))
        _tell(console, words)
    return loop, console
