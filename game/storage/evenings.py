"""The parties on disk, and all that Continue can offer: those, and the games that belong to none."""

import math
import shutil
from contextlib import suppress
from pathlib import Path

from game.engine.protocol import Refused
from game.engine.text import text
from game.storage.evening_file import EveningFile
from game.storage.evening_record import EveningRecord, decode
from game.storage.files import PARTIES, PARTY_FILE, generations, new_name, rank, saved_parties, set_aside
from game.storage.regulars import Regulars
from game.storage.save_format import Damaged, Heading, Newer
from game.storage.saves import Saves, Unfinished, in_use


class Evenings:
    def __init__(self, folder: Path, saves: Saves) -> None:
        self._folder, self.saves, self._writer = folder, saves, saves.writer

    def new(self) -> EveningFile:
        return EveningFile(self._folder / PARTIES / new_name(), self._writer)

    def regulars(self) -> Regulars:
        return Regulars(self._folder, self._writer)

    def game_of(self, record: EveningRecord) -> Path | None:
        """The folder of the party's game, if one is under way and has been saved."""
        folder = self._folder_of_game(record)
        return folder if folder and generations(folder) else None

    def _folder_of_game(self, record: EveningRecord) -> Path | None:
        return self._folder / "saves" / record.game if record.game else None

    def clear_what_a_kill_left(self, record: EveningRecord) -> None:
        """A game whose first save was cut short has left half a file, with names and limits in it."""
        with suppress(OSError):
            folder = self._folder_of_game(record)
            if folder and not any(folder.glob("[0-9]*")):
                shutil.rmtree(folder)

    def unfinished(self) -> list[Unfinished]:
        """The one played last comes first. Those that are being played are left out."""
        games = {game.folder: game for game in self.saves.unfinished()}
        ranked: list[tuple[float, Unfinished]] = []
        for folder in saved_parties(self._folder):
            summary, game = self._summary(folder)
            if game:
                games.pop(game, None)
            # A damaged party comes first, or its game would go on alone without a word.
            is_damaged = summary.heading is None and not summary.is_newer
            if not in_use(folder):
                ranked.append((math.inf if is_damaged else max(rank(folder), rank(game or folder)), summary))
        ranked += [(rank(folder), game) for folder, game in games.items()]
        return [one for _, one in sorted(ranked, key=lambda pair: -pair[0])]

    def _summary(self, folder: Path) -> tuple[Unfinished, Path | None]:
        file, changed_at = folder / PARTY_FILE, 0.0
        try:
            changed_at, record = file.stat().st_mtime, decode(file.read_bytes())
        except (OSError, Damaged, Newer) as error:
            return Unfinished(folder, None, isinstance(error, Newer), changed_at), None
        people = [(one.piece, one.label) for one in record.members if not one.gone] or [("fox", "")]
        heading = Heading("", {}, "", changed_at, people)
        return Unfinished(folder, heading, False, changed_at), self.game_of(record)

    def open(self, folder: Path) -> tuple[EveningFile, EveningRecord]:
        """Raises `Refused` if it cannot be continued. A damaged file is set aside."""
        file = self._take(folder)
        try:
            return file, decode((folder / PARTY_FILE).read_bytes())
        except Newer:
            reason = text("refused.save_newer")
        except OSError as error:
            reason = text("saving.unreadable", folder=str(folder), cause=error.strerror or "")
        except Damaged:
            aside = folder / PARTY_FILE
            with suppress(OSError):
                aside = set_aside(aside)
            reason = text("party.damaged", file=str(aside))
        file.close()
        raise Refused(reason)

    def discard(self, folder: Path) -> None:
        """A game, or a party with its game and the names that only it had. It may raise `Refused`."""
        if folder.parent.name != PARTIES:
            self.saves.discard(folder)
            return
        file, (_, game) = self._take(folder), self._summary(folder)
        try:
            if game:
                self.saves.discard(game)
        except Refused:
            file.close()
            raise
        self.regulars().forget_those_new_at(folder.name)
        file.discard()
        self._writer.flush()
        if (folder / PARTY_FILE).exists():
            raise Refused(text("saving.not_discarded", folder=str(folder)))

    def _take(self, folder: Path) -> EveningFile:
        file = EveningFile(folder, self._writer)
        file.take()
        return file
