"""The visitors' games, none of which outlasts its visitors."""

from collections.abc import Callable
from dataclasses import replace
from itertools import cycle

from game.engine.protocol import Refused
from game.kiosk.circus.best import BestScores
from game.kiosk.circus.flow import Circus
from game.kiosk.circus.scores import Scores
from game.kiosk.config import Config
from game.kiosk.record import Record
from game.kiosk.shelf import KioskShelf
from game.packs.pack import Pack
from game.scenes.front.shelf import ShelfScreen
from game.scenes.games import Games, board_scene
from game.scenes.host.exits import Exits
from game.scenes.kit.console import Console
from game.scenes.play.scene import TableScene
from game.storage.files import kiosk_folder
from game.storage.saves import Saves
from game.table.opening import open_table
from game.table.party import Party, Person, random_id
from game.table.seating import sign_up
from game.table.session import Session
from game.table.sign_up_sheet import SignUpSheet
from game.table.skins import own_skins
from game.table.table import AnyTable

_BOTS_ON_SHOW = 4


class KioskGames(Games):
    def __init__(self, console: Console, saves: Saves, config: Config, record: Record) -> None:
        super().__init__(console, saves, beneath=(), exit_at_end=False)
        self._config, self._record = config, record
        self._demonstrated = cycle(config.packs)
        self.circus = Circus(console, Scores(kiosk_folder(), saves.writer), record, self.open_shelf)

    @property
    def is_playing(self) -> bool:
        return (self.session is not None or self.circus.outing is not None) and not self.is_at_an_ending

    @property
    def is_at_an_ending(self) -> bool:
        return self.finished is not None or (self.circus.outing is not None and self.circus.outing.is_over)

    @property
    def shelf(self) -> ShelfScreen:
        self._shelf = self._shelf or KioskShelf(self.console, self._config, self.start, self.circus)
        return self._shelf

    @property
    def party(self) -> Party:
        """A new one each time: visitors all go by the same nicknames, so they must not be recognised."""
        return Party(random_id)

    def begin(self) -> None:
        """With the game that a crash or a power cut broke off, if there is one that is still offered."""
        offered = [pack.id for pack in self._config.packs]
        for game in self.saves.unfinished()[:1]:
            try:
                if game.heading and game.heading.game in offered:
                    self.resume(*self.saves.open(game.folder))
                    return
            except Refused:
                break
        self.clear()

    def clear(self) -> None:
        """Forgets the last visitors' games and settings, and goes back to the shelf."""
        self.put_away()
        self.saves.discard_all()
        self.finished = None
        self.console.forget_visitors()
        self.shelf.rewind()
        self.open_shelf()

    def start(self, sheet: SignUpSheet, arrange: Callable[[AnyTable], None] | None = None) -> None:
        """Even when they play again, it is without the phones, and the names typed on them. Limits stay."""
        for index, entry in enumerate(sheet.entries):
            people = (
                Person(device=entry.device, comforts=one.comforts) if one.phone else one
                for one in entry.people
            )
            sheet.entries[index] = replace(entry, people=tuple(people))
        super().start(sheet, arrange)
        self.invite_phones()

    def put_away(self, keep: bool = False) -> None:
        super().put_away(keep)
        self.circus.outing = None
        if self.console.phones:
            self.console.phones.forget_everybody()

    def suspend(self) -> None:
        super().put_away(keep=True)

    def exits(self) -> Exits:
        return super().exits()._replace(leave=None)

    def note_start(self, sheet: SignUpSheet) -> None:
        self._record.started[sheet.pack.id] += 1
        self._record.save()

    def note_finish(self, pack: Pack) -> None:
        self._record.finished[pack.id] += 1
        self._record.save()

    def _open_lobby_with(self, sheet: SignUpSheet) -> None:
        self.open_shelf()

    def attract(self) -> None:
        """The day's best scores, if there are any, take turns with the demonstrations."""
        has_scores = self._config.has_the_circus and self.circus.scores.best
        if self._config.packs and (not has_scores or isinstance(self.console.stage.base, BestScores)):
            self.demonstrate()
            return
        scene = BestScores(self.console, self.circus.scores.best)
        scene.takes_raw_presses = True
        self.console.stage.reset(scene)
        self.console.display.canvas.reskin({})

    def demonstrate(self) -> TableScene:
        """A real game among bots, which is neither saved nor counted."""
        pack = next(self._demonstrated)
        entries = sign_up(pack, (), min(max(_BOTS_ON_SHOW, pack.entrants[0]), pack.entrants[-1]))
        session = Session(open_table(pack, entries, {}, None, self.console.language), None)
        onward = self.attract
        scene = board_scene(self.console, session, Exits(onward, onward, onward, onward, None))
        scene.takes_raw_presses = True  # So that any key at all wakes it.
        self.console.stage.reset(scene)
        self.console.display.canvas.reskin(own_skins(pack))
        return scene
