"""Sends each phone its view when that is due, and only a few in any frame."""

import math
from collections.abc import Callable, Set
from operator import attrgetter

from game.phones.room import ConnectedPhone, Room
from game.phones.views.common import Json
from game.table.remote import GameOnScreen, RemoteControl
from game.table.sign_up_sheet import SignUpSheet

_VIEWS_A_FRAME = 3
# By then the TV's busiest frames are over, and a run of changes has become one.
_SECONDS_FOR_ONLOOKERS = 0.45
_SECONDS_FOR_GUESSERS = 0.15


class Outbox:
    def __init__(self, room: Room, remote: RemoteControl) -> None:
        self._room, self._remote = room, remote
        self.clock = 0.0
        self._changes_in_a_row = 0
        self._asked: set[int | None] = set()
        """The devices that the game is waiting for."""

    def note_change(self, now: SignUpSheet | GameOnScreen | None) -> None:
        """Those who are asked something, or have just been, are told first."""
        asked = (
            {now.table.devices.get(seat) for one in now.prompts for seat in one.seats}
            if isinstance(now, GameOnScreen)
            else self._room.here
        )
        if contest := self._remote.contest():
            asked = set(contest.devices)
        sideshow = isinstance(now, GameOnScreen) and now.along.sideshow_is_up and now.table.sideshow
        delay = _SECONDS_FOR_GUESSERS if sideshow and sideshow.puzzle else _SECONDS_FOR_ONLOOKERS
        for phone in self._room.connected.values():
            is_concerned = phone.device in asked or phone.device in self._asked
            phone.due = min(phone.due, self.clock + (0 if is_concerned else delay))
        self._asked = set(asked)

    def note_attendance(self, seated: Set[int]) -> None:
        """Only a phone with no seat is shown whose phone is away."""
        for phone in (phone for phone in self._room.connected.values() if phone.device not in seated):
            phone.due = min(phone.due, self.clock + _SECONDS_FOR_ONLOOKERS)

    def send(self, view_of: Callable[[ConnectedPhone], Json], has_changed: bool) -> None:
        # The frame of a change has the TV to repaint, so it builds no view, unless the last was one too.
        self._changes_in_a_row = self._changes_in_a_row + 1 if has_changed else 0
        if self._changes_in_a_row == 1:
            return
        due = [phone for phone in self._room.connected.values() if phone.due <= self.clock]
        for phone in sorted(due, key=attrgetter("due"))[:_VIEWS_A_FRAME]:
            phone.due = math.inf
            if (view := view_of(phone)) != phone.shown:
                phone.shown = view
                # The page counts down by itself, so the time that is left is no reason to send a view.
                clock = {"left": self._remote.seconds_left()} if view.get("seconds") else {}
                phone.link.send("view", **view, **clock)
