"""A party at which guests and host do anything, in any order, through the real console."""

import errno
import os
import random
from collections import Counter
from dataclasses import dataclass, field
from itertools import count

from game.arcade.input.buttons import Button
from game.rules.people import LEVELS
from game.scenes.front.title import TitleScreen
from game.scenes.host.moving import MovingOverlay
from game.scenes.party.finale import FinaleScreen
from game.scenes.party.gathering import Gathering
from game.scenes.party.set_up import SetUp
from game.scenes.party.shelf import PartyShelf
from game.scenes.party.stars import StarsScreen
from game.scenes.people.text_entry import TextEntry
from game.scenes.phones.seat_question import SeatQuestion
from game.scenes.play.scene import TableScene

_MOST_GUESTS = 9
_FRAMES_TO_GET_ON = 60 * 120


@dataclass(eq=False)
class Guest:
    """What the test itself knows of somebody, from what it has had them do."""

    id: int
    names: list
    token: str = ""
    phone: object = None
    """None while it sleeps."""
    device: int | None = None
    answered: object = None
    """The view that they have last acted on."""
    gone: bool = False
    said_yes_in: int = 0
    """The couple in which they have opted in."""
    chose: set = field(default_factory=set)
    """The ids of those whom they, or the host for them, have named as their partner."""
    limits: dict = field(default_factory=dict)
    """All that they have set, in order, by the phone that they set it on."""


class Unruly:
    def __init__(self, gather, monkeypatch, seed):
        self._gather, self._monkeypatch, self.chance = gather, monkeypatch, random.Random(seed)
        self._names = (f"Guest{number}x" for number in count())
        self.guests, self.forgotten, self.done = [], [], Counter()
        self.disk_is_full, self.on_frame = False, lambda: None
        self._open("party", "--phones", "--seed", str(seed))
        monkeypatch.setattr(os, "fsync", self._sync)

    def _sync(self, _):
        if self.disk_is_full:
            raise OSError(errno.ENOSPC, "No space left on device")

    def _open(self, *arguments):
        self.party = self._gather(*arguments)
        self.driver = self.party.driver
        self.driver.loop.chores.append(lambda _: self.on_frame())

    @property
    def table(self):
        session = self.driver.flow.games.session
        return session and session.table

    @property
    def is_playing(self):
        return bool(self.table and self.table.match.state.prompts)

    def member(self, guest):
        return self.party.evening.roster.member(guest.id)

    def _any(self, test=lambda guest: True):
        return self.chance.choice([one for one in self.guests if test(one)] or [None])

    # The host's hands.

    def _ids(self):
        menu = getattr(self.driver.loop.stage.top, "menu", None)
        return [item.id for item in menu.items] if menu else []

    def pick(self, *ids):
        """False as soon as one is not on offer."""
        for id in ids:
            self.driver.frame()
            if id not in self._ids():
                return False
            self.driver.choose(id)
        return True

    def close_menus(self):
        driver, stage = self.driver, self.driver.loop.stage
        for _ in range(20):
            if not stage.top.overlay:
                return
            driver.wait(0.9 if driver.showing(SeatQuestion) else 0.45)
            driver.press(Button.PAUSE if driver.showing(TextEntry) else Button.BACK)
        raise AssertionError(f"no way out of {stage.top}")

    def _menu(self):
        """Phones go on while it is open."""
        self.driver.press(Button.PAUSE)
        if self.chance.random() < 0.2:
            self.chance.choice((self.come_or_go, self.sit_out, self.set_a_limit, self.opt_in_or_out))(True)

    def _who_is_here(self):
        if self.table:
            self._menu()
            return self.pick("party")
        if self.driver.showing(SetUp):
            self.driver.press(Button.BACK)
        return self.driver.showing(Gathering) or self.pick("who")

    def _card(self, guest, *ids):
        return self._who_is_here() and self.pick(f"person-{guest.id}", *ids)

    def _type(self, name):
        self.driver.press(*[Button.BACK] * 10)
        self.driver.type(name)
        self.pick("done")

    # What a guest does, on a phone or through the host.

    def _change(self, guest, **wish):
        return self.party.change(guest.phone, **wish)["type"] == "view"

    def _guest(self, on_a_phone, test=lambda guest: not guest.gone):
        return self._any(lambda guest: test(guest) and (guest.phone or not on_a_phone))

    def arrive(self, with_a_phone=None):
        if len(self.guests) >= _MOST_GUESTS:
            return False
        name, phone = next(self._names), None
        if self.party.room and (self.chance.random() < 0.7 if with_a_phone is None else with_a_phone):
            phone = self.party.arrive(name)
        elif self._who_is_here() and self.pick("add"):
            self._type(name)
        member = self.party.member(name)
        self.guests.append(Guest(member.id, [name], phone.token if phone else "", phone, member.own_phone))
        return True

    def come_or_go(self, on_a_phone=False, guest=None):
        guest = guest or self._guest(on_a_phone, lambda guest: guest.gone or self.chance.random() < 0.3)
        if guest and guest.phone:
            guest.gone = not guest.gone
            assert self._change(guest, gone=guest.gone)
        elif guest and self._who_is_here():
            guest.gone = not guest.gone
            tile = f"person-{guest.id}"
            assert self.pick(*((tile, "leave") if guest.gone else ("earlier", tile)))
        return guest

    def sit_out(self, on_a_phone=False, guest=None):
        """Or play after all."""
        guest = guest or self._guest(on_a_phone)
        if guest and guest.phone:
            return self._change(guest, sits_out=not self.party.evening.sits_out(self.member(guest)))
        return guest and self._card(guest, "sit_out")

    def rename(self):
        guest, name = self._guest(False), next(self._names)
        if guest and guest.phone:
            assert self._change(guest, name=name)
        elif guest and self._card(guest, "name"):
            self._type(name)
        else:
            return False
        guest.names.append(name)
        return True

    def pair(self, pair=None):
        here = [one for one in self.guests if not one.gone]
        if len(here) < 2:
            return False
        first, second = pair or self.chance.sample(here, 2)
        for guest in (one for one in pair or () if one.token and not one.phone):
            self.wake(guest)
        if not first.phone:
            first.chose.add(second.id)
            second.chose.add(first.id)
            return self._card(first, "partner", f"person-{second.id}")
        for one, other in ((first, second), (second, first))[: 1 + bool(pair or self.chance.random() < 0.7)]:
            if one.phone:
                one.chose.add(other.id)
                self._change(one, partner=other.id)
        if not second.token:  # They cannot be asked.
            second.chose.add(first.id)
        return True

    def opt_in_or_out(self, on_a_phone=False, guest=None):
        if not (guest := guest or self._guest(on_a_phone)):
            return False
        is_yes = not guest.said_yes_in
        if not (guest.phone or (self._card(guest) and "opt_in" in self._ids())):
            return False
        guest.said_yes_in = self.member(guest).couple * is_yes
        return self._change(guest, opted_in=is_yes) if guest.phone else self.pick("opt_in")

    def set_a_limit(self, on_a_phone=True):
        if not (guest := self._guest(True, lambda guest: guest.phone and guest.phone.view.get("comfort"))):
            return False
        limit = {name: self.chance.random() < 0.5 for name in ("stay_together", "skip_kisses")}
        limit["level"], phone = self.chance.choice(LEVELS), guest.phone
        self.party.pass_time(0)
        if self.party.reply(phone, lambda: phone.send("limit", **limit), "view", "refused")["type"] != "view":
            return False
        guest.limits.setdefault(guest.device, []).append(limit)
        return True

    def sleep_or_wake(self):
        guest = self._any(lambda guest: guest.token)
        if guest and guest.phone:
            guest.phone.close()
            guest.phone = None
            self.party.without_a_frame(lambda: guest.device not in self.party.room.here)
        elif guest:
            self.wake(guest)
        return guest

    def wake(self, guest):
        guest.phone = self.party.bring_back(guest.token)
        assert guest.phone.view, "a phone was not let back in"

    def scan_again(self):
        """Somebody who has no phone at the party, or has lost theirs, gets one out and says who they are."""
        guest = self._any(lambda guest: not guest.phone and not guest.gone)
        if not (guest and self.party.room):
            return False
        phone = self.party.join(guest.names[-1])
        self.party.reply(phone, lambda: phone.send("sit", place=str(guest.id)), "view")
        if not phone.view.get("me"):
            self.party.until(lambda: self.driver.showing(SeatQuestion))
            self.driver.wait(0.9)
            self.pick("allow")
            self.party.until(lambda: phone.view.get("me"))
        guest.phone, guest.token, guest.device = phone, phone.token, self.member(guest).own_phone
        return True

    # What the host does.

    def forget(self):
        if (guest := self._any()) is None or len(self.guests) < 5:
            return False
        way = ("earlier", "forget", f"person-{guest.id}") if guest.gone else (f"person-{guest.id}", "forget")
        if not (self._who_is_here() and self.pick(*way, "yes")):
            return False
        self.guests.remove(guest)
        self.forgotten.append(guest)
        return True

    def switch_phones(self):
        if not self._who_is_here():
            return False
        were_on = bool(self.party.room)
        self.pick("phones")
        if were_on:
            self.pick("off", "yes")
            assert not self.party.room
            for guest in self.guests:
                guest.token, guest.phone = "", None
        return True

    def undo(self):
        if not (self.table and self.driver.flow.games.session.undoable):
            return False
        self._menu()
        return self.pick("undo") and (self.pick("yes") or True)

    def use_a_tool(self):
        if not self.is_playing:
            return False
        self._menu()
        tools = self.pick("host") and sorted({"move", "skip", "swaps", "bots"} & set(self._ids()))
        if not (tools and self.pick(self.chance.choice(tools))):
            return False
        if self.driver.showing(MovingOverlay):
            self.driver.press(Button.CONFIRM, *[Button.RIGHT] * self.chance.randint(1, 9), Button.CONFIRM)
        elif seats := [id for id in self._ids() if id.startswith("seat-")]:
            self.pick(self.chance.choice(seats))
        return True

    def restart_or_abandon(self):
        if not self.table:
            return False
        self._menu()
        return self.pick(self.chance.choice(("restart", "abandon")), "yes")

    def fill_or_empty_the_disk(self):
        if self.disk_is_full:
            self.disk_is_full = False
            self.driver.wait(3.1)
        else:
            self.disk_is_full = True
        return True

    def restart_the_console(self):
        self.disk_is_full = False
        for phone in self.party.phones:
            phone.close()
        self._open("resume")
        for guest in (one for one in self.guests if one.phone):
            self.wake(guest)
        return True

    # Playing.

    def answer(self, moves=3):
        """Fails if the game is stuck."""
        if not self.is_playing:
            return False
        table, driver = self.table, self.driver
        goal, frames, known = len(table.match.log) + moves, 0, 0
        while self.is_playing and len(table.match.log) < goal:
            frames, known = (frames + 1) * (known == len(table.match.log)), len(table.match.log)
            assert frames < _FRAMES_TO_GET_ON, f"stuck at {table.match.state.prompts}"
            self.party.frame()
            scene = driver.loop.stage.top
            if self._move_on_a_phone() or not isinstance(scene, TableScene):
                self.close_menus()
            elif scene.guard.ready and not scene.waits_for_phones:
                driver.play_a_press()
            elif scene.guard.ready:
                asked = {table.person(seat).id for prompt in scene.prompts for seat in prompt.seats}
                for guest in (one for one in self.guests if one.id in asked and one.token and not one.phone):
                    self.wake(guest)
        return True

    def _move_on_a_phone(self):
        """The pong comes once the move is in the console's queue."""
        for guest in (one for one in self.guests if one.phone):
            phone = guest.phone
            if phone.view is not guest.answered and (move := phone.plain_move()):
                guest.answered = phone.view
                phone.send(**move)
                self.party.reply(phone, lambda phone=phone: phone.send("ping"), "pong")
                return True
        return False

    def start(self, game):
        """Says whether there were enough people for it."""
        driver = self.driver
        if driver.showing(SetUp):
            driver.press(Button.BACK)
        if driver.showing(Gathering):
            self.pick("ready")
        if not driver.showing(PartyShelf):
            return False
        shelf = driver.top(PartyShelf)
        driver.go_to("play")
        while not shelf.game or shelf.game.id != game:
            driver.press(Button.RIGHT)
        driver.choose("play")
        if driver.showing(SetUp) and game == "partners":
            driver.top(SetUp).lineup.options.update(length="short", bots="random")
        return self.pick("start") and bool(self.table)

    def finish(self):
        """As quickly as a host can bring that about."""
        self.answer(8)
        if self.is_playing:
            self.driver.press(Button.PAUSE)
            if self.pick("host", "meter"):
                self.driver.press(*[Button.RIGHT] * 40, Button.CONFIRM)
            elif not getattr(self.table.view().standing, "last_round", True):
                self.pick("last_round")
            self.close_menus()
        self.answer(10_000)

    def leave_the_ending(self):
        if self.table:
            self.party.leave_the_ending()
        self.driver.until(lambda: not self.driver.showing(StarsScreen))

    def end(self, with_a_finale):
        self.disk_is_full = False
        if self.driver.showing(SetUp):
            self.driver.press(Button.BACK)
        self.driver.press(Button.PAUSE)
        assert self.pick(*(("finale", "yes") if with_a_finale else ("leave", "yes")))
        while self.driver.showing(FinaleScreen):
            self.driver.wait(1)
            self.driver.press(Button.CONFIRM)
        self.driver.top(TitleScreen)
