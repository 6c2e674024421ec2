"""What must hold while a party plays along, whatever its guests and its host do."""

import json
import re
from itertools import count
from types import SimpleNamespace

import pytest

from game.rules.people import has_limits
from game.scenes.play.scene import TableScene
from game.storage.files import packs_folder
from game.table.evening.guest_book import id_of
from tests.evening.test_anything_goes import WEIGHTS, get_ready_for
from tests.support import swept
from tests.support.screen import words_on
from tests.support.unruly import Unruly
from tools.along_tour import portrait, write_games

GAMES = ("letters", "forfeits", "venner", "quiz")
DEEDS = WEIGHTS | {
    "answer": 0,
    "step": 24,
    "set_a_limit": 1,
    "fill_or_empty_the_disk": 0,
    "guess": 8,
    "write": 5,
    "remove": 1,
    "take_down": 3,
    "flip_a_switch": 1,
    "dawdle": 0.5,
}


class PlayingAlong(Unruly):
    """Every card that its guests write has "Zebra" in it, and all else that they type "Secret of"."""

    def __init__(self, *arguments):
        write_games(packs_folder())
        super().__init__(*arguments)
        self._numbers = count()
        self.book.change(takes_cards=True, takes_photos=True)

    @property
    def book(self):
        return self.party.evening.guest_book

    @property
    def phones(self):
        return [one.phone for one in self.guests if one.phone]

    def pick(self, *ids):
        if ids == ("start",) and self.driver.loop.stage.top.lineup.pack.id == "letters":
            options = self.driver.loop.stage.top.lineup.options
            options.update({"own-letters": "on", "read-aloud": self.chance.choice(("on", "off"))})
        return super().pick(*ids)

    def step(self):
        return self.answer(1)

    def dawdle(self):
        self.party.pass_time(46 if self.is_playing and self.table.match.state.prompts[0].seconds else 1)

    def guess(self):
        """Everybody at once, and twice."""
        self.party.pass_time(0.6)
        for phone in self.phones:
            for guess in filter(None, [phone.plain_guess()] * 2):
                phone.send(**guess)
            phone.send("cheer", kind="clap")
        return any(phone.plain_guess() for phone in self.phones)

    def write(self):
        if not (guest := self._guest(True)):
            return False
        for kind in ("task", "question", "quiz"):
            answers = ["Zebra yes", "Zebra no"] * (kind == "quiz")
            guest.phone.send("write", kind=kind, words=f"Zebra {next(self._numbers)}z", answers=answers)
        self.book.send_photo(self.member(guest), portrait(1))
        self.party.pass_time(0.1)
        for sent in self.book.waiting:
            self.book.approve(id_of(sent))
        return True

    def remove(self):
        if not self.book.everything:
            return False
        self.book.take_down(id_of(self.chance.choice(self.book.everything)))
        return True

    def take_down(self):
        if not (self.driver.showing(TableScene) and self.driver.top(TableScene).typed_words):
            return False
        self._menu()
        return self.pick("take_down")

    def flip_a_switch(self):
        self.book.change(takes_cards=self.chance.random() < 0.7, takes_photos=self.chance.random() < 0.7)


def check(room):
    room.close_menus()
    room.party.pass_time(0.6)
    if not room.is_playing:
        return
    kept = {one.words for one in room.book.approved_cards}
    on_the_tv = words_on(room.driver)
    asked = set(re.findall(r"Zebra \d+z", repr(room.table.view().prompts) + on_the_tv))
    assert asked <= kept, "it was taken down"
    if re.search("Zebra|Secret of", on_the_tv):
        assert room.driver.top(TableScene).typed_words, "it cannot be taken down"
    for guest in (one for one in room.guests if one.phone and has_limits(room.member(one).comforts)):
        shown = json.dumps(guest.phone.view | {"writing": None})
        assert "Zebra" not in shown and "Secret of" not in shown, "it reached somebody who has a limit"


@pytest.mark.exhaustive
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", [1, *swept([2, 3])])
def test_whatever_anybody_does_the_game_goes_on_and_guests_words_stay_in_bounds(
    gather, monkeypatch, game, seed
):
    room = PlayingAlong(gather, monkeypatch, seed)
    promises = SimpleNamespace(check=room.close_menus)
    for deed in room.chance.choices(list(DEEDS), list(DEEDS.values()), k=90):
        if not room.is_playing:
            room.leave_the_ending()
            get_ready_for("coppie", room, promises)
            room.start(game)
        room.done[deed] += bool(getattr(room, deed)())
        check(room)
    assert room.done["step"] and room.done["write"]
