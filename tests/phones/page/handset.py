"""The real page, on a real socket to a driven console. PHONE_PICTURES=DIR keeps screenshots."""

import os
from pathlib import Path

import pygame

from tests.phones.page.browser import NAME, USUAL, Tab
from tests.support.screen import words_on

TO_TAP = "main .act:not([inert]) button:not(.more)"


class Handset(Tab):
    def __init__(self, browser, wifi, party, locale="en-GB", size=USUAL):
        """With no `wifi` it reaches the console directly, and another phone's Wi-Fi can fail alone."""
        super().__init__(browser, locale, size)
        self.party, self._wifi, self._label = party, wifi, f"{locale[:2]}-{size[0]}"
        self.requested, self.seen, self.is_locked = [], set(), False
        self.page.on("request", lambda request: self.requested.append(request.url))
        self.page.goto(f"http://{NAME if wifi else 'localhost'}:{party.room.port}/#{party.room.code}")

    def wait_for(self, selector):
        self.party.until(lambda: self.has(selector))

    def tap(self, selector, index=0):
        self.wait_for(selector)
        super().tap(selector, index)

    def join(self, name, place=0):
        self.page.fill("[name=name]", name)
        self.look("join")
        self.tap("form button")
        self.wait_for(".choice")
        self.look("seats")
        self.tap(".choice", place)
        self.party.until(lambda: not self.has("header img[src*=icon]"))
        self.look("seated")
        return self

    def arrive(self, name):
        """At a party that has nobody whom this could be."""
        self.page.fill("[name=name]", name)
        self.tap("form button")
        self.wait_for("header .me")
        return self

    def lock(self):
        self.is_locked = True
        self.page.evaluate("setLocked(true)")

    def wake(self):
        self._wifi.up, self.is_locked = True, False
        self.page.evaluate("setLocked(false)")

    def wifi_goes(self):
        self._wifi.cut()

    def look(self, name):
        if name not in self.seen:
            self.seen.add(name)
            assert self.faults() == [], name
            if folder := os.environ.get("PHONE_PICTURES"):
                game = self._game()
                self.page.screenshot(path=Path(folder, f"{game}-{self._label}-{name}.png"))
                self.party.driver.wait(0.4)
                pygame.image.save(self.party.driver.picture(), Path(folder, f"tv-{game}-{name}.png"))

    def _game(self):
        games = self.party.driver.flow.games
        return (games.session.table.pack if games.session else games.shelf.packs[games.shelf.index]).id

    def commit(self, selector, index=0):
        """Taps, and waits for the console's answer."""
        super().tap(selector, index)
        self.party.until(lambda: not self.has("body:not(.idle) [inert]"))

    def lose_wifi_for_a_while(self):
        self._wifi.up = False
        self.party.until(lambda: not all(guest.here for guest in self.party.room.guests))
        self.wait_for("#notice:not(:empty)")
        assert "Away" in words_on(self.party.driver)
        self.look("lost")
        self._wifi.up = True
        self.wait_for("#notice:empty")
        self.party.until(lambda: all(guest.here for guest in self.party.room.guests))

    def assert_it_kept_to_itself(self):
        token = self.page.evaluate("localStorage.token")
        assert self.errors == [] and self.page.evaluate("isSecureContext") is False
        assert all(
            url.startswith(f"http://{NAME}:") and token not in url and "/x" not in url
            for url in self.requested
        )
