"""Arguments and wiring."""

import gc
import io
import os
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

MISTAKE = 2
INTERRUPTED = 130


@contextmanager
def importing() -> Iterator[None]:
    """What is imported stays for good, so the garbage collector need not go through it again and again."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def main(argv: Sequence[str] | None = None) -> int:
    # Imported here, because the workers of `simulate` may import this module too, and need none of it.
    with importing():
        from game.cli.arguments import parse
        from game.engine.protocol import Refused
        from game.language.catalog import Catalog
        from game.language.system import system_language
        from game.packs.errors import PackError

    if isinstance(sys.stdout, io.TextIOWrapper):  # A terminal may lack the letters of a name or a card.
        sys.stdout.reconfigure(errors="replace")
    arguments = parse(argv)
    try:
        if arguments.command == "doctor":
            from game.cli import doctor

            return doctor.run(arguments)
        _run(arguments)
    except (Refused, PackError) as error:
        catalog = Catalog(arguments.lang or system_language())
        told = catalog.say(error.reason) if isinstance(error, Refused) else error.told(catalog)
        print(f"tabellone: {told}", file=sys.stderr)
        return MISTAKE
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # Whoever was reading, such as `head`, has had enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def _run(arguments: Namespace) -> None:
    if arguments.command == "simulate":
        from game.cli.simulate import run
    elif arguments.command in ("new", "check", "schema"):
        from game.cli.authoring import run
    elif arguments.command in ("pack", "install"):
        from game.cli.bundles import run
    elif arguments.command == "render":
        from game.cli.render import run
    elif arguments.command == "moves":
        from game.cli.moves import run
    elif arguments.command == "kiosk":
        from game.cli.kiosk import run
    else:
        with importing():
            from game.cli.launch import run
    run(arguments)
