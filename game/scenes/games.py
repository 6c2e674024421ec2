"""Which screen leads to which: shelf, lobby, game, ending, and round again."""

from collections.abc import Mapping
from functools import cache, cached_property, partial

from game.arcade.scene import Scene
from game.packs.loader import load_pack, shipped_games
from game.packs.pack import Pack
from game.scenes.flow import Flow
from game.scenes.front.how_to_play import HowToPlay
from game.scenes.front.lobby import LobbyScreen
from game.scenes.front.shelf import ShelfScreen
from game.scenes.partners.ending import PartnersEnding
from game.scenes.partners.scene import PartnersScene
from game.scenes.race.ceremony import PodiumScreen, StoryScreen
from game.scenes.race.scene import RaceScene
from game.scenes.race.team_ending import TeamEnding
from game.table.opening import open_table
from game.table.partners import PartnersTable
from game.table.race import RaceTable
from game.table.sign_up_sheet import SignUpSheet


@cache
def shipped_packs() -> dict[str, Pack]:
    return {id: load_pack(id) for id in shipped_games()}


class Games:
    def __init__(self, flow: Flow) -> None:
        self._flow, self._console, self._stage = flow, flow.console, flow.console.stage
        self._title, self._exit_at_end = flow.title, flow.exit_at_end
        self._guest: Pack | None = None
        self.finished: RaceTable | PartnersTable | None = None
        """The latest game that was played to its end."""

    @cached_property
    def _shelf(self) -> ShelfScreen:
        guest = self._guest
        packs = shipped_packs() | ({guest.id: guest} if guest else {})
        index = list(packs).index(guest.id) if guest else 0
        return ShelfScreen(self._console, list(packs.values()), self.open_lobby, index)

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
        table = open_table(sheet.pack, sheet.entries, sheet.options, self._flow.seed, console.language)
        self._flow.seed = None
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
