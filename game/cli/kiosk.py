"""The `kiosk` command: a supervisor, and the game that it runs."""

import getpass
import os
import sys
from argparse import Namespace
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from game import data
from game.arcade.display import apply_hints
from game.cli.launch import launch, on_stop_signals
from game.engine.protocol import Refused
from game.engine.text import text
from game.kiosk import config, pin, reporting
from game.kiosk.backdrop import Backdrop
from game.kiosk.signs import logo_problem
from game.kiosk.supervisor import Supervisor, log
from game.language.catalog import Catalog
from game.language.system import system_language
from game.packs.errors import PackError
from game.storage.error_log import describe
from game.storage.files import kiosk_folder, log_folder, settings_folder
from game.storage.settings import SettingsStore


def run(arguments: Namespace) -> None:
    if arguments.supervised:
        _play(arguments)
        return
    catalog = Catalog(arguments.lang or system_language())
    file = config.file_in_use(arguments.config)
    kiosk = config.read_config(file)
    if arguments.set_pin:
        _set_pin(file, catalog)
        return
    if kiosk.logo and (problem := logo_problem(kiosk.logo)):
        raise Refused(text("refused.logo", file=str(kiosk.logo), cause=problem))
    if not kiosk.spec.pin:
        _offer_a_pin(file, catalog)
    print(catalog.say("terminal.running"), file=sys.stderr)
    raise SystemExit(_supervise(arguments))


def _offer_a_pin(file: Path, catalog: Catalog) -> None:
    print(catalog.say("terminal.no_pin"), file=sys.stderr)
    if sys.stdin and sys.stdin.isatty():
        with suppress(EOFError):
            if not input(catalog.say("terminal.set_now") + " ").strip().lower().startswith("n"):
                _set_pin(file, catalog)


def _set_pin(file: Path, catalog: Catalog) -> None:
    typing = sys.stdin.isatty()
    try:
        digits = (getpass.getpass(catalog.say("terminal.new_pin") + " ") if typing else input()).strip()
        if not pin.PLAIN.fullmatch(digits):
            raise Refused(text("refused.pin"))
        if typing and getpass.getpass(catalog.say("terminal.again") + " ").strip() != digits:
            raise Refused(text("refused.pins_differ"))
        print(catalog.say("terminal.pin_set", file=str(config.write_pin(file, digits))))
    except EOFError:
        raise Refused(text("refused.pin")) from None
    except OSError as error:
        raise Refused(
            text("refused.unwritable", file=str(error.filename or file), cause=str(error.strerror))
        ) from None


def _supervise(arguments: Namespace) -> int:
    command = [sys.executable, "-P", "-m", "game", *arguments.words, "--supervised"]
    paths = (str(data.PACKAGE.parent), os.environ.get("PYTHONPATH"))
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, paths))}
    with ExitStack() as stack:
        try:
            kiosk_folder().mkdir(parents=True, exist_ok=True)
            stack.enter_context(FileLock(kiosk_folder() / "lock", timeout=0))
        except Timeout:
            raise Refused(text("refused.kiosk_running")) from None
        except OSError:  # It plays on, and says on screen that nothing is saved.
            pass
        stack.callback(log.removeHandler, stack.enter_context(closing(reporting.open_log(log_folder()))))
        supervisor = Supervisor(command, environment, kiosk_folder())
        stack.enter_context(on_stop_signals(supervisor))
        if not arguments.windowed:
            apply_hints()
            screen = arguments.display or SettingsStore(settings_folder()).current.display
            supervisor.meanwhile = Backdrop(screen - 1).tend
        return supervisor.run()


def _play(arguments: Namespace) -> None:
    try:
        with launch(arguments) as (loop, _), on_stop_signals(loop):
            reporting.when_dismissed(loop.ask_to_stop)
            loop.run(reporting.beating(loop.frame))
    except (Refused, PackError):
        raise
    except Exception as error:
        print(f"crashed with {describe(error)}", flush=True)
        raise SystemExit(1) from None
