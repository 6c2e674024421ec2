"""Which screen leads to which: title, shelf, lobby, race, ceremony, and round again."""

from collections.abc import Mapping
from functools import cached_property, partial

from game.language.catalog import Catalog
from game.packs.loader import load_pack, shipped_games
from game.packs.pack import Pack
from game.scenes.front.how_to_play import HowToPlay
from game.scenes.front.lobby import LobbyScreen
from game.scenes.front.shelf import ShelfScreen
from game.scenes.front.title import TitleScreen
from game.scenes.kit.console import Console
from game.scenes.race.ceremony import PodiumScreen, StoryScreen
from game.scenes.race.scene import RaceScene
from game.table.seating import seat
from game.table.sign_up_sheet import SignUpSheet
from game.table.table import Table


class Flow:
    def __init__(self, console: Console, seed: int | None = None, exit_at_end: bool = False) -> None:
        """`seed` is for the first game only: playing again should not repeat it."""
        self._console, self._stage = console, console.stage
        self.seed, self._exit_at_end = seed, exit_at_end
        self._title = TitleScreen(console, self.open_shelf)
        self._guest: Pack | None = None
        self.finished: Table | None = None
        """The latest game that was played to its end."""
        self._stage.push(self._title)

    @cached_property
    def _shelf(self) -> ShelfScreen:
        # Loaded on the way in, so that the title never waits for the games.
        guest = self._guest
        others = [load_pack(id) for id in shipped_games() if guest is None or id != guest.id]
        return ShelfScreen(self._console, [guest, *others] if guest else others, self.open_lobby)

    def open_shelf(self) -> None:
        self._console.audio.play_music("title")
        self._stage.pop_to(self._title, then=self._shelf)

    def offer(self, pack: Pack) -> None:
        """Opens the shelf with this game at the front, whether or not it is a shipped one."""
        self._guest = pack
        self.open_shelf()

    def open_lobby(self, pack: Pack, options: Mapping[str, str] = {}) -> None:
        sheet = SignUpSheet.remembered(pack, self._console.store.current.parties.get(pack.id), options)
        self._open_lobby_with(sheet)

    def _open_lobby_with(self, sheet: SignUpSheet) -> None:
        def start_with_a_word_of_rules() -> None:
            self.start(sheet)
            self._stage.push(HowToPlay(self._console, sheet.pack, introduction=True))

        self._stage.pop_to(self._shelf, then=LobbyScreen(self._console, sheet, start_with_a_word_of_rules))

    def start(self, sheet: SignUpSheet) -> None:
        console = self._console
        if not all(entry.bot for entry in sheet.entries):
            console.change(parties={**console.store.current.parties, sheet.pack.id: sheet.to_remember()})
        table = Table(sheet.pack, seat(sheet.entries, Catalog(console.language)), sheet.options, self.seed)
        self.seed = None
        race = RaceScene(console, table, partial(self._open_ceremony, table, sheet), self.open_shelf)
        self._stage.pop_to(self._shelf, then=race)

    def _rematch(self, table: Table, before: SignUpSheet) -> None:
        entries = table.entries_for_a_rematch(before.entries)
        sheet = SignUpSheet(table.pack, entries, before.options)
        (self.start if len(entries) in table.pack.couples else self._open_lobby_with)(sheet)

    def _open_ceremony(self, table: Table, sheet: SignUpSheet) -> None:
        self.finished = table
        standing = table.view().standing
        cast = (self._console, standing, table.ranking())
        again = partial(self._rematch, table, sheet)
        choices = None if self._exit_at_end else (again, self.open_shelf)
        onward = partial(self._stage.replace, StoryScreen(*cast, choices))
        self._stage.replace(PodiumScreen(*cast, onward, unattended=self._exit_at_end))
