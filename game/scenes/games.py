"""Which screen leads to which: shelf, lobby, game, ending, and round again."""

from collections.abc import Callable, Mapping
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.arcade.scene import Scene
from game.engine.protocol import Refused
from game.engine.text import Text
from game.packs.pack import Pack
from game.scenes import installing
from game.scenes.families import how_to_play, screens_for
from game.scenes.front.copying import once_copied
from game.scenes.front.lobby import LobbyScreen
from game.scenes.front.shelf import Attraction, ShelfScreen
from game.scenes.host.cannot_keep import CannotKeep
from game.scenes.host.exits import Exits
from game.scenes.kit.console import Console
from game.scenes.making.on_the_shelf import makers_box
from game.scenes.making.screen import MakerScreen
from game.scenes.phones.overlay import PhonesOverlay
from game.scenes.play.ending import Choices, GuardedScreen, Way
from game.scenes.play.scene import TableScene
from game.storage.bundles.names import is_bundle
from game.storage.files import data_folder
from game.storage.kept_folder import KeptFolder
from game.storage.library import on_the_shelf
from game.storage.limits_file import LimitsFile
from game.storage.save_format import SavedGame
from game.storage.saves import Saves, Slot
from game.storage.settings import LastParty
from game.table import thinker
from game.table.opening import open_table
from game.table.party import Party, StoredParty, is_phone
from game.table.rematch import keep_stand_ins, sheet_for_a_rematch
from game.table.session import Session
from game.table.sign_up_sheet import SignUpSheet
from game.table.skins import own_skins
from game.table.table import AnyTable

if TYPE_CHECKING:
    from game.scenes.making.maker import Maker


def board_scene(console: Console, session: Session, exits: Exits) -> TableScene:
    return screens_for(session.table.pack).scene(console, session, exits)


class Games:
    def __init__(self, console: Console, saves: Saves, beneath: tuple[Scene, ...], exit_at_end: bool) -> None:
        """`beneath` is what stays at the bottom of the stack."""
        self.console, self.saves = console, saves
        self._beneath, self._exit_at_end = beneath, exit_at_end
        self._offered: Pack | None = None
        self._shelf: ShelfScreen | None = None
        self.seed: int | None = None
        """For the next game only: playing again should not repeat it."""
        self.session: Session | None = None
        self.finished: AnyTable | None = None
        """The latest game that was played to its end."""
        self._ending: GuardedScreen | None = None
        console.chores.append(self._tend)
        saves.tidy()

    @property
    def slot(self) -> Slot | None:
        return self.session.slot if self.session else None

    @property
    def files(self) -> list[KeptFolder[Any]]:
        """All that is being kept on disk."""
        return [self.slot] if self.slot else []

    def _tend(self, seconds: float) -> None:
        for file in self.files:
            file.tend(seconds)

    def _show(self, *scenes: Scene) -> None:
        self.console.stage.reset(*self._beneath, *scenes)
        self._dress_the_pieces()

    def _dress_the_pieces(self) -> None:
        base = self.console.stage.base
        table = self.session.table if self.session else None
        pack = base.sheet.pack if isinstance(base, LobbyScreen) else table.pack if table else None
        self.console.display.canvas.reskin(own_skins(pack) if pack else {})

    @property
    def shelf(self) -> ShelfScreen:
        """Stocked afresh if a pack has come, gone or changed. It stays turned to the same game."""
        stock, shelf = on_the_shelf(), self._shelf
        if self._offered and self._offered.file not in [pack.file for pack in stock]:
            stock.append(self._offered)
        if shelf is None or list(shelf.packs) != stock:
            last = shelf.game if shelf else self._offered
            index = next((n for n, pack in enumerate(stock) if last and pack.file == last.file), 0)
            choose = self._once_copied(self.open_lobby)
            self._shelf = shelf = ShelfScreen(self.console, stock, choose, index, self._makers_box)
        return shelf

    def _once_copied(self, onward: Callable[[Pack], None]) -> Callable[[Pack], None]:
        return partial(once_copied, self.console, self.saves, onward)

    def open_shelf(self) -> None:
        self.put_away()
        self.console.audio.play_music("title")
        self._show(self.shelf)

    def open_shelf_at(self, folder: Path) -> None:
        """Turned to the game in this folder, among the user's packs."""
        self.open_shelf()
        if isinstance(shelf := self.console.stage.top, ShelfScreen):
            shelf.turn_to(folder.name)

    def offer(self, pack: Pack) -> None:
        """Puts a game on the shelf, whether or not it is a shipped one, and turns the shelf to it."""
        self._offered = pack

    @cached_property
    def maker(self) -> "Maker":
        # It brings the decoders of photos, which an evening of shipped games has no use for.
        from game.scenes.making.maker import Maker

        return Maker(self.console, self.turn_shelf_to, self._play_at_once, self._install)

    @property
    def _makers_box(self) -> Attraction:
        return makers_box(self.console, lambda: self.maker.open())

    def can_take(self, file: Path) -> bool:
        """Whether that would disturb nothing. Installing leads to the shelf, away from a game half made."""
        top, base = self.console.stage.top, self.console.stage.base
        if isinstance(base, MakerScreen):
            return not is_bundle(file) or (top is base and base.purpose == "start")
        return isinstance(top, ShelfScreen)

    def take(self, file: Path) -> None:
        """A whole game is installed, and anything else goes into making one."""
        (self._install if is_bundle(file) else self.maker.take)(file)

    def _install(self, file: Path) -> None:
        installing.offer(self.console, file, self.open_shelf_at)

    def turn_shelf_to(self, pack: Pack) -> None:
        self._shelf = None
        self.offer(pack)
        self.open_shelf()

    def _play_at_once(self, pack: Pack) -> None:
        self._shelf = None
        self.offer(pack)
        self._once_copied(self.open_lobby)(pack)

    def open_lobby(self, pack: Pack, options: Mapping[str, str] = {}) -> None:
        last, phones = self.console.store.current.parties.get(pack.id), self.console.phones
        # In a new lobby a pad's first press claims a seat, and no seat is kept for a phone that has gone.
        self.party.release(lambda device: not (phones and device in phones.here))
        self._open_lobby_with(SignUpSheet.remembered(self.saves.frozen(pack), last, options))

    @cached_property
    def _stored_party(self) -> StoredParty:
        return StoredParty(LimitsFile(data_folder(), self.saves.writer))

    @property
    def party(self) -> Party:
        self._stored_party.forget_a_past_evening()
        return self._stored_party

    def _open_lobby_with(self, sheet: SignUpSheet) -> None:
        def start_with_a_word_of_rules() -> None:
            self.console.stage.push(
                how_to_play(self.console, sheet.pack, partial(self.start, sheet), sheet.options)
            )

        sheet.take_people_from(self.party)
        self._show(LobbyScreen(self.console, sheet, start_with_a_word_of_rules, self.open_shelf))

    def start(self, sheet: SignUpSheet, arrange: Callable[[AnyTable], None] | None = None) -> None:
        """`arrange` may change the table before anyone sees it."""
        self.put_away()
        self.note_start(sheet)
        table = open_table(
            sheet.pack, sheet.entries, sheet.options, self.seed, self.console.language, self.party
        )
        if self.seed is None:
            table.deal_unseen_first(self.console.seen)
        if arrange:
            arrange(table)
        self.seed, self.session = None, Session(table, self._new_slot(sheet.pack))
        self.session.save()
        self._show_board()

    def _new_slot(self, pack: Pack) -> Slot:
        return self.saves.new(pack)

    def invite_phones(self) -> None:
        """Shows the QR code over a game that was started without the lobby."""
        if self.console.phones and self.session and not all(one.bot for one in self.session.table.people):
            self.console.stage.push(PhonesOverlay(self.console, until_seated=self.session.table))

    def note_start(self, sheet: SignUpSheet) -> None:
        if not all(entry.bot for entry in sheet.entries):
            parties = self.console.store.current.parties
            self.console.change(parties={**parties, sheet.pack.id: sheet.to_remember()})

    def note_finish(self, pack: Pack) -> None:
        """Called when a game that was played to its end is put away. The kiosk counts those."""

    def resume(self, slot: Slot, saved: SavedGame, notice: Text | None) -> None:
        try:
            self.session = Session.resumed(slot, saved, self.party)
        except Exception:
            slot.close()  # Or it would pass for a game that another window is playing.
            raise
        self.session.table.go_on_remembering(self.console.seen)
        try:
            self._reopen_phones()
        except Refused as refusal:
            notice = refusal.reason
        self._show_board(notice)

    def _reopen_phones(self) -> None:
        if self.session and any(map(is_phone, self.session.table.devices.values())):
            self.console.phone_switch.reopen(self.session.table.room)

    def put_away(self, keep: bool = True) -> None:
        """Closes the game. Its save is kept if `keep` says so, unless its ending has been seen."""
        slot, session, ending = self.slot, self.session, self._ending
        self.session = self._ending = None
        if not (session and slot):
            return
        thinker.dismiss()
        self._remember_options(session.table)
        if keep and not (ending and ending.seen):
            slot.close()
            return
        if not session.table.view().prompts:
            self.note_finish(session.table.pack)
        slot.discard()

    def forget_ending(self) -> None:
        """Forgets that the ending was shown, so that the game's save is kept."""
        self.finished = self._ending = None

    def keep_for_later(self, onward: Callable[[], None]) -> None:
        """Saves the game and leaves it. If that fails, the host chooses whether to leave all the same."""

        def leave() -> None:
            self.forget_ending()
            self.put_away()
            onward()

        if unsaved := next((file for file in self.files if file.make_sure()), None):
            self.console.stage.push(CannotKeep(self.console, unsaved, leave))
        else:
            leave()

    def _be_done(self) -> None:
        self.put_away(keep=False)
        self.open_shelf()

    def exits(self) -> Exits:
        leave = partial(self.keep_for_later, self.open_shelf)
        return Exits(self._open_ending, self._show_board, self._rematch, self._be_done, leave)

    def _show_board(self, notice: Text | None = None) -> None:
        assert self.session
        self.forget_ending()
        scene = board_scene(self.console, self.session, self.exits())
        self._show(scene)
        if notice := notice or self.console.seen.take_warning():
            scene.notices.announce(notice)

    def _rematch(self) -> None:
        assert self.session
        table = self.session.table
        sheet, is_complete = sheet_for_a_rematch(table)
        self.put_away(keep=False)
        if is_complete:
            self.start(sheet, partial(keep_stand_ins, table))
        else:
            self._open_lobby_with(sheet)

    def _remember_options(self, table: AnyTable) -> None:
        """What the host has switched off during a game is still off in the next lobby."""
        parties, id = self.console.store.current.parties, table.pack.id
        changed = {name: now for name, now in table.options_now.items() if now != table.options[name]}
        if changed and id in parties and not self.console.visiting:
            party = LastParty(parties[id].entries, parties[id].options | changed)
            self.console.change(parties={**parties, id: party})

    def _open_ending(self) -> None:
        assert self.session
        self.finished = table = self.session.table
        console, board = self.console, self.console.stage.base
        assert isinstance(board, TableScene)

        def show(ending: GuardedScreen) -> None:
            ending.pause_menu, ending.finished_table = board.pause_menu, table
            self._ending = ending
            self._show(ending)

        screens_for(table.pack).open_ending(console, table, self._ways_on(), show)

    def _ways_on(self) -> Choices:
        if self._exit_at_end:
            return self.console.stage.quit
        return Way("again", "🎲", "ceremony.again", self._rematch), Way(
            "shelf", "📚", "ceremony.shelf", self._be_done
        )

    @property
    def summary(self) -> dict[str, Any] | None:
        """What `--exit-at-end` prints, once the end has been reached."""
        return self.finished.summary() if self.finished else None

    def close(self) -> None:
        """The console is done with these games. Whatever is unfinished can be continued."""
        self.put_away()
        self.console.display.canvas.reskin({})
        self.console.chores.remove(self._tend)
