"""The games and parties that can be continued, or thrown away."""

import time
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.arcade.graphics.canvas import Placed, Sprite
from game.arcade.graphics.sprites import Emoji, Row
from game.engine.protocol import Refused
from game.engine.text import Text, text
from game.scenes.kit import widgets
from game.scenes.kit.characters import Character
from game.scenes.kit.console import Console, Screen, marked
from game.scenes.kit.dialog import Dialog
from game.scenes.kit.menu import Item
from game.scenes.kit.screens import Line, ListOverlay, Message
from game.storage.evenings import Evenings
from game.storage.saves import Unfinished

_A_PAGE, _MOST_NAMED = 6, 4
_DISCARD_WIDTH, _GAP = 350, 14


class UnfinishedGames(ListOverlay):
    _WIDTH = 1500

    def __init__(self, console: Console, saves: Evenings, resume: Callable[[Unfinished], None]) -> None:
        super().__init__(console)
        self._saves, self._resume = saves, resume
        self._games, self._first = saves.unfinished(), 0

    def resume_or_list(self) -> None:
        if len(self._games) == 1:
            self._try_to_resume(self._games[0])
        else:
            self.show()

    def show(self) -> None:
        self.console.stage.push(self if self._games else Message(self.console, text("refused.save_in_use")))

    def title(self) -> str:
        return self.say("saving.games")

    @property
    def _page(self) -> Sequence[Unfinished]:
        return self._games[self._first : self._first + _A_PAGE]

    def lines(self) -> Sequence[Line]:
        lines = [self._line(n, game) for n, game in enumerate(self._page)]
        if len(self._games) > _A_PAGE:
            last_page = self._first + _A_PAGE >= len(self._games)
            turn = partial(self._turn_to, 0 if last_page else self._first + _A_PAGE)
            lines.append(Line("more", "📚", self.say("log.latest" if last_page else "log.earlier"), turn))
        return [*lines, Line("done", "↩️", self.say("hint.back"), self.back)]

    def _line(self, index: int, game: Unfinished) -> Line:
        icon = Character(game.heading.players[0][0], 64) if game.heading else "⚠️"
        resume = partial(self._try_to_resume, game)
        return Line(f"game-{index}", icon, _title(self, game), resume, _when(game), help=_names(game))

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        """Each game's row gives up its end to a button."""
        fixed, rows = super().build()
        items = []
        for index, (game, row) in enumerate(zip(self._page, rows, strict=False)):
            line, id = self._line(index, game), f"discard-{index}"
            left = FRect(row.area.topleft, (row.area.width - _DISCARD_WIDTH - _GAP, row.area.height))
            right = FRect(left.right + _GAP, left.top, _DISCARD_WIDTH, left.height)
            items += [
                widgets.list_row(line.id, line.icon, line.text, left, line.choose, line.value),
                widgets.button(id, self.say("saving.discard.button"), right, partial(self._ask, game), "🗑️"),
            ]
            self._help[id] = line.help
        return fixed, [*items, *rows[len(self._page) :]]

    def _turn_to(self, first: int) -> None:
        self._first = first

    def _try_to_resume(self, game: Unfinished) -> None:
        try:
            self._resume(game)
        except Refused as refusal:
            self._list_afresh()
            # A damaged party has been set aside, and there is nothing left to throw away.
            is_gone = game.is_a_party and game.folder not in [one.folder for one in self._games]
            discard = None if is_gone else partial(self._ask, game)
            self.console.stage.push(CannotContinue(self.console, refusal.reason, discard))

    def _ask(self, game: Unfinished) -> None:
        self.console.stage.push(ThrowAway(self.console, game, partial(self._discard, game)))

    def _discard(self, game: Unfinished) -> None:
        try:
            self._saves.discard(game.folder)
            self._list_afresh()
        except Refused as refusal:
            self._list_afresh()
            self.console.stage.push(Message(self.console, refusal.reason))

    def _list_afresh(self) -> None:
        """Closes whatever lies over the list, and the list too if nothing is left in it."""
        stage, self._games = self.console.stage, self._saves.unfinished()
        was_open = self in stage.scenes
        if not self._page:
            self._first = 0
        stage.pop_overlays()
        if was_open and self._games:
            stage.push(self)


class ThrowAway(Dialog):
    words_height = 70

    def __init__(self, console: Console, game: Unfinished, go_ahead: Callable[[], None]) -> None:
        super().__init__(console)
        self._game, self._go_ahead = game, go_ahead

    def picture(self) -> Sprite:
        players = self._game.heading.players if self._game.heading else ()
        pieces = list(dict.fromkeys(piece for piece, _ in players))[:6]
        return Row(tuple(Character(piece, 140, "sulk") for piece in pieces)) if pieces else Emoji("🗑️", 120)

    def title(self) -> str:
        return self.say("party.discard" if self._game.is_a_party else "saving.discard.question")

    def words(self) -> str:
        return " · ".join(filter(None, (_title(self, self._game), _names(self._game))))

    def note(self) -> str:
        return self.plainly(text("saving.discard.note", when=_when(self._game)))

    def answers(self) -> Sequence[Line]:
        return [
            Line("no", "💾", self.say("saving.discard.no"), self.back),
            Line("yes", "🗑️", self.say("saving.discard.yes"), self._go_ahead),
        ]


class CannotContinue(Dialog):
    words_height = 220

    def __init__(self, console: Console, reason: Text, discard: Callable[[], None] | None) -> None:
        super().__init__(console)
        self._reason, self._discard = reason, discard

    def picture(self) -> Sprite:
        return Emoji("⚠️", 120)

    def title(self) -> str:
        return self.say("saving.cannot_continue")

    def words(self) -> str:
        return self.plainly(self._reason)

    def answers(self) -> Sequence[Line]:
        discard = Line("discard", "🗑️", self.say("saving.discard.button"), self._discard)
        return [Line("done", "↩️", self.say("hint.back"), self.back), *[discard] * bool(self._discard)]


def _title(screen: Screen, game: Unfinished) -> str:
    if game.heading is None:
        return screen.say("saving.newer" if game.is_newer else "saves.unknown")
    if game.is_a_party:
        return screen.say("party.title")
    return game.heading.title.get(screen.console.language) or next(iter(game.heading.title.values()))


def _when(game: Unfinished) -> str:
    return time.strftime("%Y-%m-%d  %H:%M", time.localtime(game.changed_at))


def _names(game: Unfinished) -> str:
    labels = [marked(label) for _, label in game.heading.players] if game.heading else []
    more = len(labels) - _MOST_NAMED
    return ", ".join(labels[:_MOST_NAMED]) + (f"  +{more}" if more > 0 else "")
