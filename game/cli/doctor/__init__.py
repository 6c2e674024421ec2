"""The `doctor` command: what is wrong with an installation, and how to mend it. It only looks."""

import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

from game.cli.doctor.findings import MARKS, Finding, problem
from game.language.catalog import Catalog
from game.language.system import system_language

_PLAIN_PUNCTUATION = str.maketrans("’“”«»×", '\'""""x')


def run(arguments: Namespace) -> int:
    """Returns the exit status."""
    catalog = Catalog(arguments.lang or system_language())
    width = max(len(catalog.say(mark)) for mark in MARKS.values()) + 2
    problems = 0
    for finding in _examine(arguments.config):
        _print(catalog.say(MARKS[finding.verdict]).ljust(width) + catalog.say(finding.words))
        if finding.remedy:
            _print(" " * width + catalog.say(finding.remedy))
        problems += finding.verdict == "problem"
    _print("\n" + catalog.say("doctor.problems" if problems else "doctor.healthy", count=problems))
    return 1 if problems else 0


def _examine(kiosk_file: Path | None) -> Iterator[Finding]:
    try:  # Imported here, so that a missing library is a finding too.
        from game.cli.doctor import devices, installation, kiosk, network, stored
    except ImportError as error:
        yield problem("doctor.no_library", cause=str(error))
        return
    checks: tuple[Callable[[], Iterable[Finding]], ...] = (
        installation.versions,
        installation.fonts,
        installation.icons,
        installation.assets,
        devices.display,
        devices.sound,
        devices.pads,
        devices.input_permissions,
        devices.mappings,
        installation.games,
        stored.folders,
        stored.settings,
        stored.saves,
        stored.parties,
        stored.earlier_guests,
        stored.cards_seen,
        partial(kiosk.configuration, kiosk_file),
        network.phones,
    )
    for check in checks:
        try:
            yield from check()
        except Exception as error:  # A broken installation is when the remaining checks matter most.
            yield problem("doctor.check_failed", cause=f"{type(error).__name__}: {error}")


def _print(line: str) -> None:
    encoding = sys.stdout.encoding or "ascii"
    if not encoding.lower().startswith("utf"):
        line = line.translate(_PLAIN_PUNCTUATION)
    print(line.encode(encoding, "replace").decode(encoding), flush=True)
