"""The guests' phones at an evening that is killed: what each has had confirmed, and must come back to."""

import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tools.kill_facts import NO_LIMITS, Facts, game_agrees, stored, with_stricter_limits
from tools.kill_process import Failure, Run
from tools.virtual_phone import VirtualPhone

_POLL_SECONDS, PATIENCE_SECONDS = 0.015, 60
# Slower than the console's limit on one phone's messages.
_SECONDS_BETWEEN_MESSAGES = 0.13


class Dead(Exception):
    """The console's process has gone."""


@dataclass(eq=False)
class Guest:
    phone: VirtualPhone
    facts: Facts
    """What the console has confirmed and saved. It is empty until they have joined."""
    under_way: Facts | None = None
    """What they will be once the change that has been sent is made."""
    token: str = ""
    last_move: object = None
    quiet_until: float = 0

    def shown(self) -> Facts:
        """A phone is not shown all of it at all times: one whose owner has left shows no name."""
        me, limits = self.phone.view.get("me"), self.phone.view.get("comfort")
        return {"gone": not me, **({"name": me["name"]} if me else {}), **(limits or {})}


class Phones:
    run: Run
    """The console's latest process."""

    def __init__(self, home: Path, totals: Counter[str], stage: Callable[[], str]) -> None:
        """`stage` says how far the evening has got, for a failure's message."""
        self._home, self.totals, self._stage = home, totals, stage
        self.guests: list[Guest] = []
        self.port, self.code = 0, ""

    def until(self, what: str, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            self.listen()
            if time.monotonic() > deadline:
                raise Failure(f"in {self._stage()}, it never happened that {what}")

    def listen(self) -> None:
        is_alive = self.run.goes_on(_POLL_SECONDS)
        for guest in self.guests:
            guest.phone.listen()
            guest.token = guest.phone.token or guest.token
        if not is_alive:
            raise Dead

    def send(self, guest: Guest, type: str, **fields: Any) -> None:
        self.until("time passed", lambda: time.monotonic() > guest.quiet_until)
        guest.quiet_until = time.monotonic() + _SECONDS_BETWEEN_MESSAGES
        guest.phone.send(type, **fields)

    def join(self, name: str) -> None:
        try:
            guest = Guest(VirtualPhone(self.port), {})
        except ConnectionError:
            self.run.process.wait(PATIENCE_SECONDS)
            raise Dead from None
        self.guests.append(guest)
        facts = guest.under_way = {"name": name, "gone": False, **NO_LIMITS}
        guest.phone.send("join", code=self.code, name=facts["name"])
        self.until("a phone was let in", lambda: guest.phone.view)
        if guest.phone.view["screen"] == "seats":
            guest.phone.send("sit", place="new")
        self._settle(guest, facts)

    def change(self, guest: Guest, type: str, **fields: Any) -> None:
        self.send(guest, type, **fields)
        guest.under_way = guest.facts | fields
        self._settle(guest, guest.under_way)

    def _settle(self, guest: Guest, facts: Facts) -> None:
        self.until(f"{facts} was saved", lambda: stored(self._home, facts) == facts)
        self.until("the game's save had the same limits", lambda: game_agrees(self._home, facts["name"]))
        guest.facts, guest.under_way = facts, None
        self.totals["changes"] += 1

    def come_back(self) -> None:
        """After a restart, each phone must be let in and shown what it last had."""

        def is_listening() -> bool:
            with suppress(ConnectionError):
                for guest in self.guests:
                    guest.phone.close()
                    guest.phone = VirtualPhone(self.port)
                return True
            return False

        self.until("the room opened on its old port", is_listening)
        for guest in list(self.guests):
            self._check_return(guest)

    def _check_return(self, guest: Guest) -> None:
        phone, candidates = guest.phone, [one for one in (guest.under_way, guest.facts) if one]
        if guest.facts and guest.under_way:
            candidates.append(with_stricter_limits(guest.facts, guest.under_way))
        facts = next((one for one in candidates if stored(self._home, one) == one), None)
        self.totals["changes under way"] += bool(guest.under_way)
        self.totals["of those lost"] += bool(guest.under_way) and facts != guest.under_way
        if facts is None and not guest.facts:  # The kill has cost them their joining.
            self.guests.remove(guest)
            phone.close()
            return
        if facts is None:
            raise Failure(f"{guest.facts} is now {stored(self._home, guest.facts)}")
        phone.send("return", token=guest.token)
        self.until("a phone was answered", lambda: phone.heard)
        # If only the game's save had a new limit, the party's file is about to get it.
        facts = next((one for one in (facts, *candidates) if guest.shown().items() <= one.items()), facts)
        self.until(f"{facts} was kept", lambda: stored(self._home, facts) == facts)
        guest.facts, guest.under_way, guest.last_move = facts, None, None
        is_shown = phone.view.get("screen") == "keepsake" or guest.shown().items() <= facts.items()
        if not (phone.view and is_shown):
            raise Failure(f"the phone of {facts} came back to {phone.heard}")
        self.totals["phones let back in"] += 1

    def close(self) -> None:
        for guest in self.guests:
            guest.phone.close()
