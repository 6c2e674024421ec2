"""One party through a whole evening, on a console that can be killed. It keeps its own count of the stars."""

import shutil
import time
from collections import Counter
from contextlib import ExitStack

import pygame

from game.arcade.input.buttons import Button
from game.scenes.front.title import TitleScreen
from game.scenes.partners.scene import PartnersScene
from game.scenes.party.shelf import PartyShelf
from game.scenes.play.ending import GuardedScreen
from game.scenes.play.scene import TableScene
from tests.phones.page.handset import TO_TAP
from tests.phones.page.test_whole_games import play_a_card
from tests.support import eventually
from tests.support.gathering import Gathered
from tools.driver import drive, keyboard
from tools.virtual_pad import VirtualPad

_FOR_A_PLACE, _FOR_A_WINNING_TEAM = {1: 5, 2: 3, 3: 2}, 4
_FRAMES_BETWEEN_GLANCES = 20


class Night(Gathered):
    def __init__(self, home):
        self._home, self._running = home, ExitStack()
        self.phones, self.pads, self.earned = [], [], Counter()
        self.pages, self.sockets = {}, {}
        """The phones, by their owners' names."""
        self.answered = set()
        """Whose page, or which pad, has had a turn in the latest game."""

    def open(self, *arguments, pads=0):
        self.driver = self._running.enter_context(drive(*arguments, "--mute", "--speed", "instant"))
        self.pads = [self._running.enter_context(VirtualPad(mapped=True)) for _ in range(pads)]
        self.driver.device = self.pads[0] if pads else keyboard
        self.driver.wait(1)

    def close(self):
        for phone in self.phones:
            phone.close()
        self._running.close()

    def everybody(self):
        facts = ("id", "piece", "couple", "opted_in", "gone", "missed", "own_phone", "comforts")
        return {one.label: [getattr(one, fact) for fact in facts] for one in self.evening.roster.members}

    def kill_and_resume(self):
        """The next console gets the folder as it was while this one ran, and nothing that closing writes."""
        before, copy = self.everybody(), self._home.with_name("as-it-was")
        eventually(lambda: not self.evening.file.unsaved)
        shutil.copytree(self._home, copy)
        self.close()
        shutil.rmtree(self._home)
        copy.rename(self._home)
        self.open("resume", pads=len(self.pads))
        self.driver.top(PartyShelf)
        self.sockets = {name: self.bring_back(phone.token) for name, phone in self.sockets.items()}
        for name, page in self.pages.items():
            if not page.is_locked:
                self.until(lambda name=name: self.member(name).own_phone in self.room.here)
                page.wait_for("body:not(.idle) #notice:empty")
        assert self.everybody() == before and self.stars == self.earned

    def play_on(self, until=lambda: False):
        """Each person answers on their own device, and nobody for a phone."""
        sent, frames, deadline = {}, 0, time.monotonic() + 400
        while not (until() or self.driver.flow.games.finished):
            assert time.monotonic() < deadline, "the game is stuck"
            self.frame()
            for phone in () if self._a_page_awaits_its_first_turn() else self.sockets.values():
                if (move := phone.plain_move()) not in (None, sent.get(phone)):
                    sent[phone] = move
                    phone.send(**move)
            if (frames := frames + 1) % _FRAMES_BETWEEN_GLANCES == 0:
                self._glance_at_the_pages(until)
            scene = self.driver.loop.stage.top
            if isinstance(scene, TableScene) and scene.guard.ready and not scene.waits_for_phones:
                self._press()

    def _a_page_awaits_its_first_turn(self):
        """A team-mate on a bare socket would always be quicker."""
        awake = (name for name, page in self.pages.items() if not page.is_locked)
        return self.table.pack.takes_teams and any(map(self.is_asking, set(awake) - self.answered))

    def _glance_at_the_pages(self, until):
        for name in sorted(self.playing, key=lambda name: name in self.answered):
            page = self.pages.get(name)
            if (
                not page
                or page.is_locked
                or until()
                or (name in self.answered and self._a_page_awaits_its_first_turn())
                or not page.has(f"[data-screen=race] {TO_TAP}, .asked .card")
            ):
                continue
            self.answered.add(name)
            if page.has(".card"):
                play_a_card(page)
                continue
            page.look(f"{self.table.pack.id}-{'card' if page.has('.paper') else 'turn'}")
            if page.has("input"):
                page.page.fill("input", "Pizza")
            page.commit(TO_TAP)

    def _press(self):
        holders = [self.table.devices.get(seat) for one in self.table.view().prompts for seat in one.seats]
        if self.pads:
            self.driver.device = next((pad for pad in self.pads if pad.id in holders), self.pads[0])
            self.answered.update({self.driver.device.id} & set(holders))
        scene = self.driver.loop.stage.top
        if self.pads and isinstance(scene, PartnersScene) and not scene.peek:
            self.driver.press(Button.CONFIRM)  # It shows the hand on a borrowed pad too.
        else:
            self.driver.play_a_press()

    def start(self, game=None):
        self.answered = set()
        super().start(game)

    def play_some(self):
        actions = len(self.table.match.log)
        self.play_on(lambda: len(self.table.match.log) > actions + 8)

    def finish(self):
        """To the game's own end, and on to the shelf."""
        self.play_on()
        self.driver.top(GuardedScreen)
        outcome, is_for_teams = self.table.match.outcome, self.table.pack.id in ("partners", "venner")
        pay = {1: _FOR_A_WINNING_TEAM} if is_for_teams else _FOR_A_PLACE
        ranked = enumerate(outcome.placings if outcome.winners else (), 1)
        places = {one.label: place for place, placing in ranked for one in placing.people}
        self.earned.update({name: pay.get(places.get(name), 1) for name in self.here})
        self.leave_the_ending()
        while not self.driver.showing(PartyShelf):
            self.driver.wait(1)
            self.driver.press(Button.CONFIRM)
        assert self.stars == self.earned

    def end(self):
        """Every page can save the picture, and the limits go with the party."""
        self.driver.choose("finale", "yes")
        self.until(lambda: all(phone.view["screen"] == "keepsake" for phone in self.sockets.values()))
        for page in self.pages.values():
            page.wait_for(".keepsake")
            with page.page.expect_download() as saving:
                page.tap(".save")
            assert saving.value.suggested_filename == "tabellone.jpg"
            assert pygame.image.load(saving.value.path(), "jpg").size == (1920, 1080)
            assert not page.errors, page.errors
        assert len(list(self._home.glob("pictures/*"))) == 1
        while not self.driver.showing(TitleScreen):
            self.driver.wait(1)
            self.driver.press(Button.CONFIRM)
        self.close()
        assert not [file for file in self._home.rglob("*.json") if "skip_kisses" in file.read_text()]
