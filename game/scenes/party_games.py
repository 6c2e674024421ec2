"""Which screen leads to which at a party: who is here, shelf, set-up, game, stars, and at last the finale."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from game.arcade.scene import Scene
from game.engine.protocol import Refused
from game.engine.text import Text
from game.packs.errors import PackError
from game.packs.loader import load_pack
from game.packs.pack import Pack
from game.scenes.games import Games
from game.scenes.host.exits import Exits
from game.scenes.kit.console import Console
from game.scenes.kit.screens import Message
from game.scenes.party.finale import FinaleScreen
from game.scenes.party.gathering import Gathering
from game.scenes.party.guest_book import KeepingTheCards, guest_book_line, has_cards_to_keep
from game.scenes.party.introduction import Introduction
from game.scenes.party.menu import PartyWays
from game.scenes.party.quick_contest import quick_contest
from game.scenes.party.set_up import SetUp
from game.scenes.party.shelf import PartyShelf
from game.scenes.party.stars import StarsScreen
from game.scenes.play.ending import Choices, Way
from game.scenes.play.scene import TableScene
from game.storage.evening_file import EveningFile
from game.storage.evening_record import EveningRecord
from game.storage.evenings import Evenings
from game.storage.kept_folder import KeptFolder
from game.storage.library import Broken, on_the_shelf
from game.storage.settings import LastParty
from game.storage.slot import Slot
from game.table.evening.evening import Evening
from game.table.evening.lineup import Lineup, misfit
from game.table.evening.usher import Usher
from game.table.party import Party
from game.table.remote import PartyOnScreen, PartyStage
from game.table.sign_up_sheet import SignUpSheet
from game.table.skins import guests_skins, party_skins


class PartyGames(Games):
    def __init__(
        self,
        console: Console,
        evenings: Evenings,
        saved: tuple[EveningFile, EveningRecord] | None,
        title: Scene,
        to_title: Callable[[], None],
        exit_at_end: bool,
    ) -> None:
        super().__init__(console, evenings.saves, (title,), exit_at_end)
        self._evenings, self._to_title = evenings, to_title
        self.evening = Evening(*saved or (evenings.new(), EveningRecord()), evenings.regulars())
        self._ways = PartyWays(
            self.gather, self._open_finale, partial(self.keep_for_later, to_title), self._throw_away
        )
        self._usher: Usher | None = None
        self._lineup: Lineup | None = None
        self._is_over = False
        self._pictured_for: object = None
        console.party = PartyOnScreen(self.evening, "gathering")

    @property
    def party(self) -> Party:
        return self.evening.roster

    @property
    def files(self) -> list[KeptFolder[Any]]:
        return [*super().files, self.evening.file]

    @property
    def summary(self) -> dict[str, Any] | None:
        return self.evening.summary() if self._is_over else None

    def _tend(self, seconds: float) -> None:
        super()._tend(seconds)
        self.evening.regulars.tend(seconds)
        console = self.console
        lineup = console.party and console.party.lineup
        if (now := (self.evening.record, list(lineup.seats) if lineup else None)) != self._pictured_for:
            self._pictured_for = now
            self._dress_the_pieces()
        pads = {pad.device.id: pad.name for pad in console.controls.pads.all}
        # A wrong guess at whose pad it is would show somebody else's hand.
        self.evening.roster.notice_pads(pads, may_guess=not (self.session and self.session.table.hands_seen))
        # Not under a menu, whose lines may be about seats as they were when it opened.
        if self._usher and isinstance(console.stage.top, TableScene):
            self._usher.tend(console.language)

    def _dress_the_pieces(self) -> None:
        """A guest's own photo goes before a pack's picture."""
        console, skins = self.console, {}
        if self.session:
            table = self.session.table
            entrants = [(one.piece, [person.name for person in one.people]) for one in table.entrants]
            skins = party_skins(table.pack, entrants)
        elif (lineup := console.party.lineup if console.party else None) and lineup.pack.pieces:
            skins = party_skins(
                lineup.pack, [(one.piece, one.names) for one in lineup.entries(console.language)]
            )
        console.display.canvas.reskin(skins | guests_skins(self.evening.photos))

    def _enter(self, scene: Scene, stage: PartyStage, lineup: Lineup | None = None) -> None:
        self._reach(stage, lineup)
        self._show(scene)

    def _reach(self, stage: PartyStage, lineup: Lineup | None = None) -> None:
        games = [pack for pack in self._stock().values() if isinstance(pack, Pack)]
        self.console.party = PartyOnScreen(self.evening, stage, games, lineup)

    def _stock(self) -> dict[Path, Pack | Broken]:
        """Not the party's own cards: a pack knows neither who wrote them, nor who is to be spared them."""
        own = self.evening.guest_book.record.kept_in
        packs = (*on_the_shelf(), *self._planned())
        return {pack.file: pack for pack in packs if pack.file.parent.name not in own}

    # Between games.

    def gather(self) -> None:
        if self.evening.runs_by_itself:
            self.open_shelf()
            return
        self._enter(Gathering(self.console, self.evening, self._ways, self.open_shelf), "gathering")
        if warning := self.evening.regulars.warning:
            self.evening.regulars.warning = None
            self.console.stage.push(Message(self.console, warning))

    def carry_on(self) -> None:
        """From where a saved party was: in its game, or between two."""
        evening, trouble = self.evening, None
        try:
            if any(one.own_phone for one in evening.roster.members):
                self.console.phone_switch.reopen(evening.record.room)
        except Refused as refusal:
            trouble = refusal.reason
        try:
            if folder := self._evenings.game_of(evening.record):
                slot, saved, notice = self.saves.open(folder)
                self.resume(slot, saved, trouble or notice)
                return
        except Refused as refusal:  # The party goes on without it. It stays among the saved games.
            trouble = refusal.reason
        self._evenings.clear_what_a_kill_left(evening.record)
        self._end_game()
        if evening.results or evening.runs_by_itself:
            self.open_shelf()
        else:
            self.gather()
        if trouble:
            self.console.stage.push(Message(self.console, trouble))

    def _reopen_phones(self) -> None:
        """The party has done that, for those with no seat too."""

    def _planned(self) -> list[Pack]:
        """A game that has been deleted or spoilt since the list was made drops out of it."""
        if not (plan := self.evening.record.plan):
            return []
        stock, packs = {pack.file: pack for pack in on_the_shelf()}, []
        for file in map(Path, plan):
            with suppress(PackError):
                packs.append(stock.get(file) or load_pack(file))
        return [pack for pack in packs if isinstance(pack, Pack)]

    def open_shelf(self) -> None:
        evening, planned = self.evening, self._planned()
        if evening.record.plan is not None and not planned:
            self._open_finale()
        elif evening.runs_by_itself and planned:
            self._start(self._lineup_for(planned[0]))
        else:
            stock = self._stock()
            next_up = stock[planned[0].file] if planned else None
            shelf = PartyShelf(
                self.console,
                evening,
                list(stock.values()),
                next_up,
                self._options,
                self._once_copied(self._set_up),
                self._ways,
                self._open_contest,
                self._makers_box,
            )
            self._enter(shelf, "shelf")

    def turn_shelf_to(self, pack: Pack) -> None:
        self.open_shelf()
        if isinstance(shelf := self.console.stage.top, PartyShelf):
            shelf.turn_to(pack.id)

    def _play_at_once(self, pack: Pack) -> None:
        """If it does not suit these people, the shelf says why."""
        (self.turn_shelf_to if misfit(self.evening, pack) else self._once_copied(self._set_up))(pack)

    def _options(self, pack: Pack) -> dict[str, str]:
        """As they were last chosen on this console. Bots play by the defaults, so that a seed is enough."""
        last = None if self.evening.runs_by_itself else self.console.store.current.parties.get(pack.id)
        return SignUpSheet.remembered(pack, last, pack.party_defaults).options

    def _lineup_for(self, pack: Pack) -> Lineup:
        return Lineup(self.evening, self.saves.frozen(pack), self._options(pack))

    def _set_up(self, pack: Pack) -> None:
        self._show_set_up(self._lineup_for(pack))

    def _show_set_up(self, lineup: Lineup) -> None:
        back = partial(self.turn_shelf_to, lineup.pack)
        scene = SetUp(self.console, self.evening, lineup, partial(self._introduce, lineup), back)
        self._enter(scene, "set_up", lineup=lineup)

    def _introduce(self, lineup: Lineup) -> None:
        is_known = any(game.game == lineup.pack.id for game in self.evening.games)
        if is_known or self.console.speed == "instant":
            self._start(lineup)
        else:
            self.console.stage.push(
                Introduction(self.console, lineup.pack, lineup.options, partial(self._start, lineup))
            )

    def _open_contest(self) -> None:
        console, evening = self.console, self.evening

        def show_stars() -> None:
            latest_last = [*evening.games, *evening.record.contests]
            self._enter(StarsScreen(console, evening.faces, latest_last, self.open_shelf), "stars")

        try:
            self._enter(quick_contest(console, evening, show_stars, self.open_shelf), "contest")
        except Refused as refusal:
            console.stage.push(Message(console, refusal.reason))

    # A game.

    def _start(self, lineup: Lineup) -> None:
        lineup.follow()
        if not lineup.is_ready:  # People have left while the rules were being read.
            self._show_set_up(lineup)
            return
        self._lineup, self.seed = lineup, self.evening.next_seed
        self.start(lineup.sheet(self.console.language))

    def note_start(self, sheet: SignUpSheet) -> None:
        """Only the options are remembered. The lobby of a game that is played alone keeps its own names."""
        if not self.evening.runs_by_itself:
            parties, pack = self.console.store.current.parties, sheet.pack
            last = parties.get(pack.id) or LastParty([], {})
            chosen = {
                name: one
                for name, one in sheet.to_remember().options.items()
                if name not in pack.party_defaults
            }
            self.console.change(parties={**parties, pack.id: LastParty(last.entries, last.options | chosen)})

    def _new_slot(self, pack: Pack) -> Slot:
        """The party is written first, so that a kill cannot leave a game that belongs to none."""
        slot = super()._new_slot(pack)
        self.evening.begin_game(slot.folder.name, self._lineup.no_room if self._lineup else ())
        return slot

    def _show_board(self, notice: Text | None = None) -> None:
        assert self.session
        self._reach("game")
        self.session.on_save = partial(self.evening.follow, self.session.table)
        self.evening.follow(self.session.table)
        self._usher = Usher(self.evening, self.session.table)
        super()._show_board(notice)

    def exits(self) -> Exits:
        def who_is_here() -> None:
            assert self.session
            self.console.stage.push(
                Gathering(self.console, self.evening, self._ways, None, self.session.table)
            )

        guest_book = partial(guest_book_line, evening=self.evening)
        return (
            super().exits()._replace(leave=self._ways.keep, to_the_party=who_is_here, guest_book=guest_book)
        )

    def _ways_on(self) -> Choices:
        if self._exit_at_end or self.evening.runs_by_itself:
            return self._be_done
        return [Way("stars", "⭐", "party.to_stars", self._be_done)]

    def _rematch(self) -> None:
        """A game that is over keeps its stars."""
        assert self.session
        pack = self.session.table.pack
        self._drop_game()
        self._set_up(pack)

    def _be_done(self) -> None:
        evening, before = self.evening, self.evening.number
        self._drop_game()
        if evening.number > before:
            self._enter(StarsScreen(self.console, evening.faces, evening.results, self.open_shelf), "stars")
        else:
            self.open_shelf()

    def _drop_game(self) -> None:
        """The stars reach the disk, then the save goes, and only then does the party stop naming it."""
        if self.session:
            self.evening.guest_book.note_played(self.session.table.guests_cards_played)
        self.evening.file.make_sure()
        self.put_away(keep=False)
        self._end_game()

    def _end_game(self) -> None:
        evening, plan = self.evening, self.evening.record.plan
        if plan and len(evening.games) > evening.number:
            done = next((pack for pack in self._planned() if pack.id == evening.games[-1].game), None)
            at = plan.index(str(done.file)) if done else len(plan)
            plan = (*plan[:at], *plan[at + 1 :])
        self._usher = None
        evening.end_game(plan)

    # The end of the evening.

    def _open_finale(self) -> None:
        evening, console = self.evening, self.console

        def picture_taken(file: Path) -> None:
            console.party = console.party and console.party._replace(picture=file)

        by_itself = self._exit_at_end or evening.runs_by_itself
        self._enter(
            FinaleScreen(console, evening.faces, evening.results, picture_taken, self._end, by_itself),
            "finale",
        )

    def _end(self) -> None:
        if has_cards_to_keep(self.evening.guest_book) and not self._exit_at_end:
            self.console.stage.push(KeepingTheCards(self.console, self.evening.guest_book, self._be_over))
        else:
            self._be_over()

    def _be_over(self) -> None:
        self._is_over = True
        (self.console.stage.quit if self._exit_at_end else self._to_title)()

    def _throw_away(self) -> None:
        self._is_over = True
        self.evening.regulars.forget_those_new_at(self.evening.file.folder.name)
        self._to_title()

    def close(self) -> None:
        """A game whose ending is up stays saved, so that the party continues with its stars."""
        self.forget_ending()
        super().close()
        self.console.party = None
        self.evening.regulars.catch_up()
        (self.evening.file.discard if self._is_over else self.evening.file.close)()
