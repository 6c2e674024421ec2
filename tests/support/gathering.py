"""A driven console at a party."""

from game.arcade.input.buttons import Button
from game.scenes.party.gathering import Gathering
from game.scenes.party.set_up import SetUp
from game.scenes.party.shelf import PartyShelf
from game.scenes.play.ending import GuardedScreen
from game.scenes.play.scene import TableScene
from tests.support.party import Party


class Gathered(Party):
    @property
    def evening(self):
        return self.driver.flow.games.evening

    def member(self, label):
        return next(one for one in self.evening.roster.members if one.label == label)

    @property
    def here(self):
        return [one.label for one in self.evening.roster.present]

    @property
    def stars(self):
        return self.evening.summary()["stars"]

    @property
    def playing(self):
        """The people who have a seat, and no bot standing in."""
        return [one.label for one in self.table.present if not one.bot]

    def is_asking(self, label):
        seat = self.table.seat_of(self.member(label))
        return any(seat in prompt.seats for prompt in self.table.view().prompts)

    def change(self, phone, **wish):
        """Views that are already due go out first, three at a frame, or one could pass for the answer."""
        for _ in range(2 + len(self.phones) // 3):
            self.driver.loop.update(0)
        self.reply(phone, lambda: phone.send("ping"), "pong")
        return self.reply(phone, lambda: phone.send("change", **wish), "view", "refused")

    def arrive(self, name):
        """A phone whose owner is new."""
        phone = self.join(name)
        if phone.view["screen"] == "seats":
            phone.send("sit", place="new")
            self.without_a_frame(lambda: phone.view.get("me"))
        return phone

    def set_up(self, game):
        driver = self.driver
        if driver.showing(Gathering):
            driver.choose("ready")
        shelf = driver.top(PartyShelf)
        driver.go_to("play")
        while not shelf.game or shelf.game.id != game:
            driver.press(Button.RIGHT)
        driver.choose("play")
        return driver.top(SetUp).lineup

    def start(self, game=None):
        if game:
            self.set_up(game)
        self.driver.choose("start")
        self.driver.top(TableScene)

    def card_of(self, label):
        """Opens it from "Who is here?", which during a game is in the menu."""
        self.driver.frame()  # The tiles follow what phones have just done.
        if self.driver.showing(TableScene):
            self.driver.press(Button.PAUSE)
            self.driver.choose("party")
        elif self.driver.showing(PartyShelf):
            self.driver.choose("who")
        self.driver.choose(f"person-{self.member(label).id}")

    def back_to_the_game(self):
        while not self.driver.showing(TableScene):
            self.driver.press(Button.BACK)
        self.driver.wait(0.1)

    def play_to_the_ending(self, in_one_round=True):
        """A race is cut short as a host would, by calling the last round."""
        driver = self.driver
        if in_one_round:
            self.play_until(lambda: self.table.view().standing.round)
            driver.press(Button.PAUSE)
            driver.choose("host", "last_round")
            self.back_to_the_game()
        self.play_until()
        driver.top(GuardedScreen)

    def leave_the_ending(self):
        driver = self.driver
        while driver.flow.games.session:
            driver.wait(1)
            driver.press(Button.CONFIRM)
        driver.wait(0.2)

    def play(self, game="oca"):
        self.start(game)
        self.play_to_the_ending()
        self.leave_the_ending()
