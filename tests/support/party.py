"""A driven console, with phones on real sockets."""

import select
import time

from game.scenes.play.scene import TableScene
from tests.support.screen import cheering_on
from tools.virtual_phone import VirtualPhone


class Party:
    def __init__(self, driver):
        self.driver, self.phones = driver, []

    @property
    def room(self):
        return self.driver.flow.console.phones

    @property
    def table(self):
        return self.driver.flow.games.session.table

    @property
    def cheering(self):
        """The characters that are cheering on the TV."""
        return cheering_on(self.driver)

    def frame(self):
        self.driver.frame()
        time.sleep(0)  # The server's thread gets its turn.
        for phone in self.phones:
            phone.listen()

    def until(self, condition):
        deadline = time.monotonic() + 30
        while not (result := condition()):
            assert time.monotonic() < deadline, "it never happened"
            self.frame()
        return result

    def without_a_frame(self, condition):
        """The game's clock stands still meanwhile."""
        deadline = time.monotonic() + 30
        while not (result := condition()):
            assert time.monotonic() < deadline, "it never happened"
            self.driver.loop.update(0)
            self._wait_for_news()
            for phone in self.phones:
                phone.listen()
        return result

    def _wait_for_news(self):
        """For a millisecond at most, in which the server's thread gets its turn."""
        if sockets := [phone.socket for phone in self.phones if not phone.closed]:
            select.select(sockets, [], [], 0.001)
        else:
            time.sleep(0.001)

    def connect(self):
        self.phones.append(VirtualPhone(self.room.port))
        return self.phones[-1]

    def reply(self, phone, send, *types):
        """The first message of one of these types that `send` brings."""
        before = len(phone.heard)
        send()
        return self.without_a_frame(
            lambda: next((one for one in phone.heard[before:] if one["type"] in types), None)
        )

    def refusal(self, phone, **message):
        return self.reply(phone, lambda: phone.send(**message), "refused")["why"]

    def join(self, name, language="en"):
        phone = self.connect()
        self.reply(
            phone, lambda: phone.send("join", code=self.room.code, name=name, language=language), "view"
        )
        return phone

    def seat(self, name, place=None, language="en"):
        phone = self.join(name, language)
        if not phone.view["piece"]:
            phone.send("sit", place=place or phone.view["places"][0]["id"])
            self.without_a_frame(lambda: phone.view["piece"])
        return phone

    def bring_back(self, token):
        phone = self.connect()
        self.reply(phone, lambda: phone.send("return", token=token), "view", "refused")
        return phone

    def farewell_to(self, token):
        phone = self.connect()
        return self.reply(phone, lambda: phone.send("return", token=token), "goodbye")["why"]

    def pass_time(self, seconds):
        """And then every phone has heard all that it was sent."""
        for count in range(round(seconds * 60)):
            # Only what was sent beforehand is on its way in, so the server's thread soon needs few turns.
            (self.frame if count < 6 or count % 10 == 0 else self.driver.frame)()
        for phone in self.phones:
            if not phone.closed:
                self.reply(phone, lambda phone=phone: phone.send("ping"), "pong", "goodbye")

    def asked(self, phone, kind=None):
        def is_asked():
            ask = phone.view.get("ask")
            return ask and not phone.view["paused"] and kind in (None, ask["kind"])

        self.until(is_asked)
        return phone.view["ask"]

    def play_until(self, condition=lambda: False):
        """Phones and the keyboard take the game on, until the condition holds or the game is over."""
        sent, deadline = {}, time.monotonic() + 120
        while not condition() and not self.driver.flow.games.finished:
            assert time.monotonic() < deadline, "the game is stuck"
            self.frame()
            for phone in self.phones:
                if (
                    not phone.closed
                    and not condition()
                    and (move := phone.plain_move()) not in (None, sent.get(phone))
                ):
                    sent[phone] = move
                    phone.send(**move)
            scene = self.driver.loop.stage.top
            if (
                isinstance(scene, TableScene)
                and scene.guard.ready
                and not scene.waits_for_phones
                and not condition()
            ):
                self.driver.play_a_press()
