"""The user's folders, settings and saves."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from game.cli.doctor.findings import Finding, listed, note, ok, problem
from game.engine.text import text
from game.packs.errors import PackError
from game.storage import evening_record, regulars, save_format, seen_cards
from game.storage.content import Content
from game.storage.files import (
    PARTIES,
    PARTY_FILE,
    data_folder,
    generations,
    kiosk_folder,
    log_folder,
    saved_parties,
    settings_folder,
)
from game.storage.settings import SettingsStore

_MEGABYTE = 1_000_000
_FULL_MEGABYTES, _LOW_MEGABYTES = 5, 100
_SETTINGS_FILE = "settings.json"


def folders() -> Iterator[Finding]:
    for purpose, folder in (
        (text("doctor.settings_folder"), settings_folder()),
        (text("doctor.data_folder"), data_folder()),
        (text("doctor.log_folder"), log_folder()),
    ):
        # One that is not there yet is made on first use, inside the nearest that is.
        nearest = next(place for place in (folder, *folder.parents) if os.path.lexists(place))
        if not (os.access(nearest, os.W_OK | os.X_OK) and nearest.is_dir()):
            yield problem("doctor.unwritable", purpose=purpose, folder=str(folder), obstacle=str(nearest))
            continue
        free = shutil.disk_usage(nearest).free // _MEGABYTE
        if free >= _LOW_MEGABYTES:
            yield ok("doctor.folder", purpose=purpose, folder=str(folder), free=free)
        else:
            verdict = problem if free < _FULL_MEGABYTES else note
            yield verdict("doctor.little_room", purpose=purpose, folder=str(folder), free=free)


def settings_untouched() -> SettingsStore:
    """Read from a copy, because the store sets a damaged file aside."""
    with tempfile.TemporaryDirectory() as scratch:
        with suppress(OSError):
            content = (settings_folder() / _SETTINGS_FILE).read_bytes()
            try:
                Path(scratch, _SETTINGS_FILE).write_bytes(content)
            except OSError:  # Half a copy would pass for damage.
                Path(scratch, _SETTINGS_FILE).unlink()
        return SettingsStore(Path(scratch))


def settings() -> Iterator[Finding]:
    file = settings_folder() / _SETTINGS_FILE
    if not os.path.lexists(file):
        yield ok("doctor.no_settings")
    elif not (os.access(file, os.R_OK) and file.is_file()):
        yield problem("doctor.unreadable", file=str(file))
    elif (warning := settings_untouched().warning) is None:
        yield ok("doctor.settings", file=str(file))
    elif warning.key == "warning.settings_newer":
        yield problem("doctor.newer_settings", file=str(file))
    else:
        yield problem("doctor.damaged_settings", file=str(file))
    yield from _set_aside(sorted(file.parent.glob(f"{file.name}.damaged-*")))


def saves() -> Iterator[Finding]:
    """Not through `Saves`, which makes lock files and sets damaged saves aside."""
    for key, folder in (("doctor.saves", data_folder()), ("doctor.kiosk_saves", kiosk_folder())):
        games = [game for game in sorted(folder.glob("saves/*")) if generations(game)]
        yield ok(key, count=len(games), folder=str(folder / "saves"))
        for game in games:
            yield from _faults_of(game, Content(folder / "content"))
        yield from _set_aside(sorted(folder.glob("saves/*/*.damaged-*")))
    if crashed := sorted(game.name for game in kiosk_folder().glob("crashed/*")):
        yield note("doctor.crashed_saves", folder=str(kiosk_folder() / "crashed"), games=listed(crashed))


def parties() -> Iterator[Finding]:
    folder = data_folder()
    files = sorted(party / PARTY_FILE for party in saved_parties(folder))
    yield ok("doctor.parties", count=len(files), folder=str(folder / PARTIES))
    for file in files:
        try:
            evening_record.decode(file.read_bytes())
        except save_format.Damaged:
            yield problem("doctor.damaged_party", file=str(file))
        except save_format.Newer:
            yield note("doctor.newer_party", file=str(file))
        except OSError:
            yield problem("doctor.unreadable", file=str(file))
    yield from _set_aside(sorted(folder.glob(f"{PARTIES}/*/*.damaged-*")))


def earlier_guests() -> Iterator[Finding]:
    file = data_folder() / regulars.FILE
    try:
        if people := regulars.read(file):
            yield ok("doctor.people", count=len(people), file=str(file))
    except save_format.Damaged:
        yield note("doctor.damaged_people", file=str(file))
    except save_format.Newer:
        yield note("doctor.newer_people", file=str(file))
    except OSError:
        yield problem("doctor.unreadable", file=str(file))
    yield from _set_aside(sorted(file.parent.glob(f"{file.name}.damaged-*")))


def cards_seen() -> Iterator[Finding]:
    for file in (data_folder() / seen_cards.FILE, kiosk_folder() / seen_cards.FILE):
        try:
            if cards := seen_cards.read(file):
                yield ok("doctor.seen", count=len(cards), file=str(file))
        except seen_cards.Damaged:
            yield note("doctor.damaged_seen", file=str(file))
        except seen_cards.Newer:
            yield note("doctor.newer_seen", file=str(file))
        except OSError:
            yield problem("doctor.unreadable", file=str(file))
        yield from _set_aside(sorted(file.parent.glob(f"{file.name}.damaged-*")))


def _faults_of(game: Path, content: Content) -> Iterator[Finding]:
    damaged = []
    for file in generations(game):
        try:
            raw = file.read_bytes()
            save_format.decode(raw)
            content.load(save_format.heading_of(raw).content)
        except FileNotFoundError:  # A game that is being played has moved on.
            continue
        except save_format.Damaged:
            damaged.append(file.name)
            continue
        except OSError as error:  # That says nothing of the save itself.
            yield problem("saving.doctor.unreadable", file=str(file), cause=error.strerror or "")
        except save_format.Newer:
            yield note("doctor.newer_save", folder=str(game))
        except PackError as error:
            yield note("saving.doctor.content", folder=str(game), cause=str(error))
        if damaged:
            yield note("doctor.damaged_save", folder=str(game), files=listed(damaged))
        return
    if damaged:
        yield problem("doctor.lost_save", folder=str(game))


def _set_aside(files: list[Path]) -> Iterator[Finding]:
    if files:
        yield note("doctor.set_aside", files=listed(files))
