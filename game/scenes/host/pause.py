"""The menu that every game has."""

from collections.abc import Callable, Sequence, Set
from functools import partial
from typing import ClassVar

from game.engine.protocol import Action
from game.rules.host import SkipTurn
from game.scenes.help.how_to_play import HowToPlay, Vignettes
from game.scenes.host.exits import Exits
from game.scenes.host.log import LogOverlay
from game.scenes.host.people import Controllers, Renaming
from game.scenes.kit.console import Console
from game.scenes.kit.screens import Confirm, Line, ListOverlay
from game.scenes.phones.overlay import open_phones
from game.scenes.settings.overlay import SettingsOverlay
from game.table.session import Session
from game.table.table import AnyTable


class HostTools(ListOverlay):
    """For settling what the rule sheets leave to the table. A game's own lines come first."""

    def __init__(self, console: Console, table: AnyTable) -> None:
        super().__init__(console, table.pack)
        self.table = table

    def title(self) -> str:
        return self.say("host.title")

    def game_lines(self) -> Sequence[Line]:
        raise NotImplementedError

    def whose_turn(self) -> int | None:
        """The seat whose turn could be skipped."""
        raise NotImplementedError

    def lines(self) -> Sequence[Line]:
        lines = list(self.game_lines())
        if (seat := self.whose_turn()) is not None:
            help = self.say("host.skip_help", name=self.table.people[seat].label)
            lines.append(
                Line("skip", "⏭️", self.say("host.skip"), partial(self.settle, SkipTurn()), help=help)
            )
        # At a party, names belong to the party.
        if self.console.party or not self.console.shows_free_text:
            return [*lines, self.done()]
        rename = partial(Renaming, self.console, self.table)
        return [*lines, self.opens("rename", "✏️", rename, "host.rename", "host.rename_help"), self.done()]

    def settle(self, action: Action) -> None:
        self.table.act(action)
        self.console.stage.pop_overlays()


class PauseMenu(ListOverlay):
    vignettes: ClassVar[type[Vignettes]]

    def __init__(
        self,
        console: Console,
        session: Session,
        exits: Exits,
        events_shown: int,
        typed_words: Set[str] = frozenset(),
    ) -> None:
        super().__init__(console, session.table.pack)
        self.session, self._exits, self._events_shown = session, exits, events_shown
        self._typed_words = typed_words

    def title(self) -> str:
        return self.say("pause.title")

    def game_lines(self) -> Sequence[Line]:
        """What a game adds while it is still being played."""
        raise NotImplementedError

    def tools(self, overlay: Callable[[], HostTools]) -> Line:
        return self.opens("host", "⚖️", overlay, "host.title", "host.help")

    def lines(self) -> Sequence[Line]:
        console, table, exits = self.console, self.session.table, self._exits
        log = partial(LogOverlay, console, table.pack, self.session.log(self._events_shown))
        how = partial(HowToPlay, console, table.pack, self.vignettes, options=table.options)
        devices = partial(Controllers, console, table)
        has_people = not all(one.bot for one in table.people)
        has_devices = has_people and (len(console.controls.devices) > 1 or bool(table.devices))
        phones = Line(
            "phones",
            "📱",
            self.say("phones.title"),
            partial(open_phones, console),
            help=self.say("phones.help"),
        )
        if exits.to_the_party:  # The phones are among what it offers.
            phones = Line(
                "party", "🎉", self.say("party.who"), exits.to_the_party, help=self.say("party.who_help")
            )
        has_guests_things = console.phones or (console.party and console.party.evening.guest_book.everything)
        leaving = [Line("keep", "💾", self.say("confirm.abandon.keep"), exits.leave)] if exits.leave else []
        return [
            Line("resume", "▶️", self.say("pause.resume"), self.back),
            self._take_down_line() or self.opens("how", "📖", how, "how.title"),
            self.opens("log", "📜", log, "log.title"),
            self._undo_line(),
            *(self.game_lines() if table.view().prompts else ()),
            *[self.opens("devices", "🎮", devices, "devices.title", "devices.pause_help")] * has_devices,
            *[phones] * (has_people and bool(console.phones or not console.visiting)),
            *([exits.guest_book(self)] if exits.guest_book and has_guests_things else ()),
            self.opens("settings", "⚙️", partial(SettingsOverlay, console), "settings.title"),
            self.opens("restart", "🔄", partial(Confirm, console, "restart", exits.restart), "pause.restart"),
            self.opens(
                "abandon", "🚪", partial(Confirm, console, "abandon", exits.abandon, leaving), "pause.abandon"
            ),
        ]

    def _take_down_line(self) -> Line | None:
        """It is there only while a guest's words are up, and then near the top, since it is urgent."""
        table, party, say = self.session.table, self.console.party, self.say
        words = {one for one in self._typed_words if not table.is_taken_down(one)}

        def take_down() -> None:
            self.console.stage.pop_overlays()
            party.evening.take_down(table, words) if party else table.take_down(words)

        if not words:
            return None
        return Line("take_down", "🚫", say("along.take_down"), take_down, help=say("along.take_down_help"))

    def _undo_line(self) -> Line:
        say, entries = self.say, self.session.undoable
        if not entries:
            refuse = partial(self.console.audio.play, "deny")
            return Line("undo", "↩️", say("pause.undo"), refuse, help=say("refused.undo"))
        # An action that is still being shown may have an outcome that the room does not know yet.
        settled = self._events_shown >= len(self.session.table.events)
        help = say("pause.undo_help", what=entries[0].words) if settled else say("pause.undo_this")
        if any(entry.told_a_secret for entry in entries):
            warn = partial(self.console.stage.push, Confirm(self.console, "undo", self._undo))
            return Line("undo", "↩️", say("pause.undo"), warn, help=help)
        return Line("undo", "↩️", say("pause.undo"), self._undo, help=help)

    def _undo(self) -> None:
        self.session.undo()
        self._exits.rewound()
