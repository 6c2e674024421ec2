"""The host's menu between games."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.scenes.kit.console import Console
from game.scenes.kit.screens import Confirm, Line, ListOverlay
from game.scenes.party.guest_book import guest_book_line
from game.scenes.phones.overlay import open_phones
from game.scenes.settings.forgetting import forget_seen_cards_line
from game.scenes.settings.overlay import SettingsOverlay
from game.table.evening.evening import Evening


class PartyWays(NamedTuple):
    gather: Callable[[], None]
    finale: Callable[[], None]
    keep: Callable[[], None]
    """Leaves the party, to be continued."""
    throw_away: Callable[[], None]


def ask_for_finale(console: Console, ways: PartyWays) -> None:
    console.stage.push(Confirm(console, "finale", ways.finale))


class PartyMenu(ListOverlay):
    def __init__(self, console: Console, evening: Evening, ways: PartyWays) -> None:
        super().__init__(console)
        self._evening, self._ways = evening, ways

    def title(self) -> str:
        return self.say("party.title")

    def lines(self) -> Sequence[Line]:
        console, ways, say = self.console, self._ways, self.say
        finale = Line(
            "finale",
            "🏆",
            say("party.finale"),
            partial(ask_for_finale, console, ways),
            help=say("party.finale_help"),
        )
        keep = Line("keep", "💾", say("confirm.abandon.keep"), ways.keep)
        return [
            Line("resume", "▶️", say("party.back"), self.back),
            Line("who", "🙋", say("party.who"), ways.gather, help=say("party.who_help")),
            Line("phones", "📱", say("phones.title"), partial(open_phones, console), help=say("phones.help")),
            guest_book_line(self, self._evening),
            self.opens("settings", "⚙️", partial(SettingsOverlay, console), "settings.title"),
            forget_seen_cards_line(self),
            *[finale] * bool(self._evening.results),
            self.opens(
                "leave",
                "🚪",
                partial(Confirm, console, "leave_party", ways.throw_away, [keep]),
                "party.leave",
            ),
        ]
