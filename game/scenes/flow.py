"""Which screen leads to which: title, shelf, lobby, game, ending, and round again."""

from collections.abc import Mapping
from functools import cached_property, partial

from game.arcade.scene import Scene
from game.packs.loader import load_pack, shipped_games
from game.packs.pack import Pack
from game.scenes.front.how_to_play import HowToPlay
from game.scenes.front.lobby import LobbyScreen
from game.scenes.front.shelf import ShelfScreen
from game.scenes.front.title import TitleScreen
from game.scenes.kit.console import Console
from game.scenes.partners.ending import PartnersEnding
from game.scenes.partners.scene import PartnersScene
from game.scenes.race.ceremony import PodiumScreen, StoryScreen
from game.scenes.race.scene import RaceScene
from game.scenes.race.team_ending import TeamEnding
from game.table.opening import open_table
from game.table.partners import PartnersTable
from game.table.race import RaceTable
from game.table.sign_up_sheet import SignUpSheet


class Flow:
    def __init__(self, console: Console, seed: int | None = None, exit_at_end: bool = False) -> None:
        """`seed` is for the first game only: playing again should not repeat it."""
        self._console, self._stage = console, console.stage
        self.seed, self._exit_at_end = seed, exit_at_end
        self._title = TitleScreen(console, self.open_shelf)
        self._guest: Pack | None = None
        self.finished: RaceTable | PartnersTable | None = None
        """The latest game that was played to its end."""
        self._stage.push(self._title)

    @cached_property
    def _shelf(self) -> ShelfScreen:
        # Loaded on the way in, so that neither the title nor a game started directly waits for the others.
        guest = self._guest
        packs = {id: guest if guest and guest.id == id else load_pack(id) for id in shipped_games()}
        if guest:
            packs[guest.id] = guest
        shelf = ShelfScreen(self._console, list(packs.values()), self.open_lobby)
        shelf.index = list(packs).index(guest.id) if guest else 0
        return shelf

    def open_shelf(self) -> None:
        self._console.audio.play_music("title")
        self._stage.pop_to(self._title, then=self._shelf)

    def offer(self, pack: Pack) -> None:
        """Puts a game on the shelf, whether or not it is a shipped one, and turns the shelf to it."""
        self._guest = pack

    def open_lobby(self, pack: Pack, options: Mapping[str, str] = {}) -> None:
        self._open_lobby_with(
            SignUpSheet.remembered(pack, self._console.store.current.parties.get(pack.id), options)
        )

    def _open_lobby_with(self, sheet: SignUpSheet) -> None:
        def start_with_a_word_of_rules() -> None:
            self.start(sheet)
            self._stage.push(HowToPlay(self._console, sheet.pack, introduction=True))

        self._stage.pop_to(
            self._title, then=LobbyScreen(self._console, sheet, start_with_a_word_of_rules, self.open_shelf)
        )

    def start(self, sheet: SignUpSheet) -> None:
        console = self._console
        if not all(entry.bot for entry in sheet.entries):
            console.change(parties={**console.store.current.parties, sheet.pack.id: sheet.to_remember()})
        table = open_table(sheet.pack, sheet.entries, sheet.options, self.seed, console.language)
        self.seed = None
        exits = (partial(self._open_ending, table, sheet), self.open_shelf)
        scene = (
            RaceScene(console, table, *exits)
            if isinstance(table, RaceTable)
            else PartnersScene(console, table, *exits)
        )
        self._stage.pop_to(self._title, then=scene)

    def _rematch(self, table: RaceTable | PartnersTable, before: SignUpSheet) -> None:
        entries = table.entries_for_a_rematch(before.entries)
        sheet = SignUpSheet(table.pack, entries, before.options)
        (self.start if len(entries) in table.pack.entrants else self._open_lobby_with)(sheet)

    def _open_ending(self, table: RaceTable | PartnersTable, sheet: SignUpSheet) -> None:
        self.finished, console = table, self._console
        choices = None if self._exit_at_end else (partial(self._rematch, table, sheet), self.open_shelf)
        ending: Scene
        if isinstance(table, PartnersTable):
            ending = PartnersEnding(console, table, choices)
        elif table.board.race.endings:
            ending = TeamEnding(console, table, choices)
        else:
            cast = (console, table.view().standing, table.ranking())
            onward = partial(self._stage.replace, StoryScreen(*cast, choices))
            ending = PodiumScreen(*cast, onward, unattended=self._exit_at_end)
        self._stage.replace(ending)
