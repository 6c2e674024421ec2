"""Whatever error a write meets, the latest action is on disk or a warning is up."""

import errno
import os
import random
import shutil
import tempfile
import threading
from collections import Counter
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path

import msgspec
import pytest

from game.engine.protocol import Answer, Refused
from game.packs.loader import load_copy, load_pack, shipped_games
from game.rules.host import HandOver, Rename, SkipTurn
from game.rules.race.host import CallLastRound, Leave, PutToken, SetMeter, SetSwapRule
from game.storage import content
from game.storage.saves import Saves
from game.storage.writer import Writer
from game.table.opening import open_table
from game.table.party import FIRST_PHONE, Party
from game.table.race.table import RaceTable
from game.table.seating import Entry, free_piece, sign_up
from game.table.session import Session
from tests.support import quick

STEPS = 70
ERRNOS = ("ENOSPC", "EDQUOT", "EIO", "EACCES", "EROFS", "EMFILE", "ENOENT", "EINVAL")
OTHER_ERRORS = (ValueError, KeyError, TypeError, MemoryError, RecursionError, UnicodeError)
STEPS_OF_WRITING = (
    *((os, name) for name in ("mkdir", "scandir", "listdir", "fdopen", "fsync", "replace", "unlink")),
    (tempfile, "mkstemp"),
    (Path, "read_bytes"),
    (Path, "touch"),
    (msgspec.json, "encode"),
)


@contextmanager
def failing(chance):
    """One of the writer's steps fails, once or every time, from its first, second or third use."""
    owner, name = chance.choice(STEPS_OF_WRITING)
    number = getattr(errno, chance.choice(ERRNOS))
    error = OSError(number, os.strerror(number)) if chance.random() < 0.7 else chance.choice(OTHER_ERRORS)()
    outcomes, lasting = iter([False] * chance.choice((0, 0, 1, 2)) + [True]), chance.random() < 0.5
    real = getattr(owner, name)

    def step(*arguments, **named):
        if threading.current_thread() is not threading.main_thread() and next(outcomes, lasting):
            raise error
        return real(*arguments, **named)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(owner, name, step)
        yield


def spoil_something(home, chance):
    everything = sorted(path for pattern in ("saves", "content") for path in home.glob(f"{pattern}/**/*"))
    folders = [path for path in (home, home / "saves", home / "content", *everything) if path.is_dir()]
    files = [path for path in everything if path.is_file()]
    if files and chance.random() < 0.7:
        file = chance.choice(files)
        file.unlink() if chance.random() < 0.5 else file.write_bytes(file.read_bytes()[:-1])
    elif folders:
        shutil.rmtree(chance.choice(folders))


class UnluckyGame:
    def __init__(self, pack, home, chance):
        self.pack, self.home, self.chance = pack, home, chance
        self.saves, self.guests = Saves(home, Writer()), 0
        names = ("Anna+Bo", "Carla+Dan", "Eva+Finn") if pack.couples else ("Anna", "Bo", "Carla", "Dan")
        self.begin(sign_up(pack, names))

    def begin(self, entries):
        table = open_table(self.pack, entries, {}, self.chance.randrange(1000))
        self.entries, self.session = entries, Session(table, self.saves.new(self.pack))
        self.session.save()

    def do_something(self):
        """Returns what, once something has not been refused."""
        table, rare = self.session.table, (self.command, self.undo, self.arrive, self.leave, self.take_a_seat)
        deeds = (*[self.answer] * 5, *rare, self.start_again)
        while True:
            deed = self.chance.choice(deeds) if table.view().prompts else self.start_again
            with suppress(Refused):
                if deed() is not False:
                    return deed.__name__

    def answer(self):
        table = self.session.table
        asked = [
            Answer(prompt.id, person.seat, option.id)
            for person in table.present
            for prompt in table.view(person.seat).prompts
            if person.seat in prompt.seats
            for option in prompt.options
        ]
        table.act(self.chance.choice(asked))

    def command(self):
        table, pick = self.session.table, self.chance.randrange
        name = self.a_name()
        commands = [SkipTurn(), Rename(self.somebody(), self.chance.randrange(1, 10**9), name, name)]
        if isinstance(table, RaceTable):
            commands += [PutToken(pick(3), pick(20)), SetMeter(pick(3)), SetSwapRule("off"), CallLastRound()]
        else:
            commands.append(HandOver(self.somebody(), bool(pick(2))))
        table.act(self.chance.choice(commands))

    def undo(self):
        return self.session.undo() if self.session.undoable else False

    def arrive(self):
        table = self.session.table
        if not self.pack.couples or len(table.present) > 12:
            return False
        names = tuple(self.a_name() for _ in range(self.chance.choice((1, 2))))
        piece = free_piece(token.piece for token in table.view().standing.tokens)
        return table.join(Entry.of(piece, names), "en")

    def leave(self):
        return self.session.table.act(Leave((self.somebody(),))) if self.pack.couples else False

    def take_a_seat(self):
        self.session.table.claim([self.somebody()], FIRST_PHONE + self.chance.randrange(20))

    def start_again(self):
        self.session.slot.discard()
        self.begin(self.entries)

    def restart_the_console(self):
        slot = self.session.slot
        slot.close()
        self.saves.writer.flush()
        self.saves = Saves(self.home, Writer())
        self.session = Session.resumed(*self.saves.open(slot.folder)[:2], Party())

    def somebody(self):
        return self.chance.choice(self.session.table.present).seat

    def a_name(self):
        self.guests += 1
        return f"UnseatedPerson {self.guests}"


def all_of(session):
    table = session.table
    return table.match.state, table.match.log, table.match.earlier, table.devices


def reopened(party, elsewhere):
    """As after a power cut: the folders as they are now, opened by a console that knows nothing else."""
    shutil.rmtree(elsewhere, ignore_errors=True)
    shutil.copytree(party.home, elsewhere)
    saves = Saves(elsewhere, Writer())
    slot, saved, notice = saves.open(elsewhere / "saves" / party.session.slot.folder.name)
    assert notice is None
    return Session.resumed(slot, saved, Party())


@pytest.fixture
def quick_loading(monkeypatch):
    """A copy is checked at every opening, but built only once. It may not be mended from the shelf."""
    built = {}

    def load_once(id, file, files):
        built[file] = built.get(file) or load_copy(id, file, files)
        return built[file]

    monkeypatch.setattr(content, "load_copy", load_once)
    monkeypatch.setattr("game.storage.saves.open_game", lambda game: pytest.fail("the copy is not whole"))


@pytest.mark.parametrize("game", quick(1, list(shipped_games()), "the same in a further game"))
def test_the_latest_action_is_on_disk_or_a_warning_is_up(game, home, tmp_path, quick_loading):
    chance, seen = random.Random(game), Counter()
    party = UnluckyGame(load_pack(game), home, chance)
    party.saves.writer.flush()
    for step in range(STEPS):
        if chance.random() < 0.3:
            spoil_something(home, chance)
        with failing(chance) if chance.random() < 0.7 else nullcontext():
            deed = party.do_something()
            party.saves.writer.flush()
        slot = party.session.slot
        seen.update([deed, "warned" if slot.trouble else "saved"])
        if slot.trouble and chance.random() < 0.6:
            slot.tend(seconds=5)
            party.saves.writer.flush()
            assert slot.trouble is None, f"not mended after step {step}"
        if not slot.trouble:
            assert all_of(reopened(party, tmp_path / "later")) == all_of(party.session), (step, deed)
        if chance.random() < 0.1:
            before = all_of(party.session)
            party.restart_the_console()
            assert all_of(party.session) == before
            seen["restart"] += 1
    comings = {"arrive", "leave"} if party.pack.couples else set()
    deeds = {"answer", "command", "undo", "take_a_seat", "start_again", "restart", *comings}
    assert set(seen) == {*deeds, "warned", "saved"}
