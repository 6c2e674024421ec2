"""Passing words over the board: why a press did nothing, and what the room should know."""

from collections.abc import Sequence
from functools import partial

from game.arcade.graphics.canvas import Anchor, Canvas, Sprite
from game.arcade.tween import Tween
from game.engine.text import Text, joined, text
from game.scenes.board.layout import STAGE
from game.scenes.kit.console import Screen
from game.scenes.kit.screens import notice
from game.table.session import Session

_NUDGE_SECONDS, _ANNOUNCEMENT_SECONDS = 3.5, 10


class Notices:
    def __init__(self, screen: Screen, session: Session) -> None:
        self._screen, self._session = screen, session
        self._nudge: tuple[Text, Tween] | None = None
        self._announcement: tuple[Text, Tween] | None = None
        self.has_shown_a_badge = False
        """Or a warning in its place."""

    def nudge(self, key: str, seats: Sequence[int] = ()) -> None:
        """A word about the controls, which may name some seats. It goes when the prompt does."""
        words = text(key, names=self.names(seats[:2]) if seats else "")
        self._nudge = (words, Tween(self._screen.timeline, _NUDGE_SECONDS))

    def drop_nudge(self) -> None:
        self._nudge = None

    def announce(self, words: Text, briefly: bool = False) -> None:
        """Something about the game itself, which stays for a while whatever is pressed."""
        seconds = _NUDGE_SECONDS if briefly else _ANNOUNCEMENT_SECONDS
        self._announcement = (words, Tween(self._screen.timeline, seconds))

    def names(self, seats: Sequence[int]) -> str | Text:
        labels = [self._session.table.people[seat].label for seat in seats]
        return (
            joined(*labels) if len(labels) <= 2 else joined(labels[0], f"+{len(labels) - 1}", by="list.comma")
        )

    def draw_passing(self, canvas: Canvas, x: float, urgent: Text | None) -> None:
        passing = (one[0] for one in (self._nudge, self._announcement) if one and not one[1].finished)
        if words := urgent or next(passing, None):
            canvas.draw(*notice(self._screen.say(words), STAGE.bottom - 140, STAGE.width - 60)._replace(x=x))

    def draw_warning(
        self, canvas: Canvas, at: tuple[float, float, Anchor], away: Sequence[int], otherwise: Sprite | None
    ) -> None:
        """Says that the game is not being saved, or else whose phones are away."""
        say, slot = self._screen.say, self._session.slot
        party = self._screen.console.party
        if trouble := (slot and slot.trouble) or (party and party.evening.file.trouble):
            canvas.draw(notice("⚠️ " + say(trouble), 0, 520).sprite, *at)
        elif away:
            canvas.draw(notice("📱 " + say("phones.away", names=self.names(away)), 0, 400).sprite, *at)
        elif otherwise:
            canvas.attempt(partial(canvas.draw, otherwise, *at))
        self.has_shown_a_badge |= bool(trouble or away or otherwise)
