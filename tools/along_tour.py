"""The TV while a party plays along: cheers, guesses, letters, and guests' own cards and pictures."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from io import BytesIO
from itertools import cycle, islice
from pathlib import Path
from unittest.mock import patch

from PIL import Image, ImageDraw

from game.arcade.input.buttons import Button
from game.engine.prompts import Prompt
from game.engine.text import typed
from game.phones import limits
from game.scenes.party.set_up import SetUp
from game.scenes.party.shelf import PartyShelf
from game.scenes.party.stars import StarsScreen
from game.scenes.party_games import PartyGames
from game.scenes.play.ending import GuardedScreen
from game.scenes.play.scene import TableScene
from game.scenes.race.scene import RaceScene
from game.storage.files import packs_folder
from game.table.evening.guest_book import LONGEST_ANSWER, LONGEST_CARD, id_of
from game.table.evening.roster import Member
from game.table.gallery import CHEERS, Gallery
from tools.driver import Driver
from tools.virtual_pad import VirtualPad
from tools.virtual_phone import VirtualPhone

_EVERYWHERE = "format: 1\nextends: {game}\ntitle: {title}\n{more}\n"
GAMES = {
    "forfeits": (
        "coppie",
        "squares: {transito: {do: [draw: penitenze]}, dichiarazione: {do: [draw: penitenze]}}",
    ),
    "letters": (
        "coppie",
        "squares: {"
        + ", ".join(
            f"{kind}: {{do: [declare: dichiarazioni]}}"
            for kind in ("transito", "penitenza", "pronti", "imprevisti", "bacio-holder", "bacio-partner")
        )
        + "}",
    ),
    "quiz": (
        "oca",
        "decks: {quiz: {cards: [{text: Which is the largest planet?, answer: Jupiter, "
        "wrong: [Mars, Saturn, Venus, Neptune, Mercury]}, "
        "{text: Who painted the Mona Lisa?, answer: Leonardo}]}}\n"
        "squares: {asking: {do: [quiz: quiz]}}\nat: {"
        + ", ".join(f"{n}: asking" for n in range(1, 41))
        + "}",
    ),
}
"""Shipped games, changed so that nearly every turn brings the same kind of moment."""
PROPOSAL = "Marry me, I have a dishwasher."
LONG_WORDS = (
    "Waltz round the whole room with whoever has the warmest hands, humming loudly for 20 seconds, " * 2
)


def write_games(folder: Path) -> None:
    for id, (game, more) in GAMES.items():
        (folder / id).mkdir(parents=True, exist_ok=True)
        content = _EVERYWHERE.format(game=game, title=id.capitalize(), more=more)
        (folder / id / "game.yaml").write_text(content, encoding="utf-8")


def portrait(shade: int) -> bytes:
    """A face, as the console keeps one."""
    picture, content = Image.new("RGB", (360, 360), (90 + shade * 37 % 120, 150, 190)), BytesIO()
    pen = ImageDraw.Draw(picture)
    pen.ellipse((40, 270, 320, 520), fill="#39507a")
    pen.ellipse((84, 30, 276, 240), fill="#4a2c17")
    pen.ellipse((96, 70, 264, 290), fill="#e8b590")
    for x in (140, 204):
        pen.ellipse((x, 150, x + 18, 172), fill="#222")
    pen.arc((140, 190, 220, 250), 10, 170, fill="#932", width=7)
    picture.save(content, "JPEG")
    return content.getvalue()


class _Room:
    """A party on phones, with one pad among them."""

    def __init__(self, driver: Driver, names: Sequence[str], stack: ExitStack) -> None:
        self.driver = driver
        driver.wait(1)
        driver.choose("party", "phones")
        games, room = driver.flow.games, driver.flow.console.phones
        assert isinstance(games, PartyGames) and room
        self.games, self.evening, roster = games, games.evening, games.evening.roster
        self.evening.change(seed=1)
        self.phones: list[VirtualPhone] = []
        for name in names[1:]:
            self.phones.append(phone := stack.enter_context(closing(VirtualPhone(room.port))))
            phone.send("join", code=room.code, name=name)
            self.hear(lambda: len(roster.present) == len(self.phones))
        pad = stack.enter_context(VirtualPad(mapped=True))
        self.pads_owner = roster.admit(Member(names[0], pad.id), "en")
        for one, other in zip(roster.members[::2], roster.members[1::2], strict=False):
            roster.pair(one, other)
            roster.opt_in(one, True)
            roster.opt_in(other, True)
        driver.choose("ready")

    def hear(self, condition: Callable[[], object]) -> None:
        """The server's thread runs in real time, so the game's clock stands still meanwhile."""
        deadline = time.monotonic() + 30
        while not condition():
            if time.monotonic() > deadline:
                raise TimeoutError("a phone was not heard")
            time.sleep(0.001)
            self.driver.loop.update(0)
            self.listen()

    def listen(self) -> None:
        for phone in self.phones:
            phone.listen()

    def set_up(self, game: str) -> SetUp:
        self.driver.top(PartyShelf).turn_to(game)
        self.driver.choose("play")
        return self.driver.top(SetUp)

    def start(self) -> RaceScene:
        self.driver.choose("start", "next")
        return self.driver.top(RaceScene)

    def answer(self, prompt: Prompt, option: str = "", text: str | None = None) -> None:
        race = self.driver.top(RaceScene)
        race.submit(
            race.table.answer_from(
                prompt.seats[0], prompt, "" if text else option or prompt.options[0].id, text
            )
        )
        self.driver.frame()

    def take_a_step(self, race: RaceScene) -> None:
        self.listen()
        if race.director.reading:
            race.go_on()
            self.driver.frame()
        else:
            self.answer(race.prompts[0])

    def play_until(self, condition: Callable[[RaceScene], object]) -> RaceScene:
        while race := self.driver.await_turn():
            if condition(race):
                break
            self.take_a_step(race)
        return self.driver.top(RaceScene)

    def reach(self, kind: str) -> RaceScene:
        return self.play_until(lambda race: race.prompt and race.prompt.kind == kind)

    def guess(self, race: RaceScene) -> None:
        """All but the pad's owner, whose buttons should stay on show."""
        gallery = Gallery(race.table)
        for n, person in enumerate(gallery.owners):
            if (offer := gallery.offer_for(person)) and offer.puzzle and person is not self.pads_owner:
                options = [option.id for option in offer.puzzle.options] or ["leonardo", "Picasso"]
                gallery.guess(person, options[n % len(options)])
        self.driver.wait(0.3)

    def cheer(self, scene: TableScene) -> None:
        for person, kind in zip(self.evening.roster.present, cycle(CHEERS), strict=False):
            scene.crowd.cheer(person, kind)
        self.driver.wait(0.9)

    def reveal(self, race: RaceScene) -> None:
        self.driver.until(lambda: race.crowd.revealed)
        self.driver.wait(0.6)

    def give_up(self) -> None:
        self.driver.press(Button.PAUSE)
        self.driver.choose("abandon", "yes")


def along_tour(driver: Driver, names: Sequence[str], count: int = 12) -> Iterator[str]:
    """The driver must be at the title."""
    write_games(packs_folder())
    with ExitStack() as stack:
        # A bare socket answers pings only while it is listened to, and a stop on the tour can be long.
        stack.enter_context(patch.object(limits, "SECONDS_BETWEEN_PINGS", 3600))
        room = _Room(driver, list(islice(cycle(names), count)), stack)
        for part in (_guest_book, _forfeits, _letters, _venner, _quiz, _keeping):
            yield from part(room)


def _guest_book(room: _Room) -> Iterator[str]:
    driver, book, people = room.driver, room.evening.guest_book, room.evening.roster.present
    driver.press(Button.PAUSE)
    driver.choose("guest_book", "guests_cards", "guests_photos")
    for n, person in enumerate(people[:3]):
        book.send_photo(person, portrait(n))
    answers = [f"{n} {LONG_WORDS}"[:LONGEST_ANSWER] for n in range(4)]
    book.write(people[0], "quiz", LONG_WORDS[:LONGEST_CARD], answers)
    book.write(people[1], "task", LONG_WORDS[:LONGEST_CARD], ())
    driver.wait(0.1)
    yield "book"
    driver.choose("waiting")
    yield "book-photo"
    driver.choose(*["approve"] * 3)
    yield "book-quiz"
    driver.choose("take_down")
    yield "book-task"
    driver.choose("approve")
    driver.wait(0.1)
    driver.choose("done", "resume")


def _forfeits(room: _Room) -> Iterator[str]:
    driver = room.driver
    room.set_up("forfeits")
    yield "set-up-with-photos"
    race = room.start()
    driver.await_turn()
    room.cheer(race)
    yield "cheers-over-the-board"
    room.play_until(lambda race: race.table.sideshow and race.table.sideshow.guest_card)
    driver.wait(5)
    room.cheer(race)
    yield "cheers-for-a-guests-card"
    driver.press(Button.PAUSE)
    yield "menu-take-down"
    driver.choose("resume")
    room.give_up()


def _letters(room: _Room) -> Iterator[str]:
    driver = room.driver
    room.set_up("letters")
    driver.choose("options", "own-letters", "read-aloud")
    yield "options"
    driver.choose("done")
    room.start()
    race = room.reach("letter")
    yield "letters-being-written"
    for words in (LONG_WORDS[:160], PROPOSAL):
        room.answer(race.prompts[0], text=words)
    room.reach("read")
    yield "letters-read-aloud"
    room.reach("pick")
    room.guess(race)
    yield "letters-guessed"
    room.answer(
        race.prompts[0], next(one.id for one in race.prompts[0].options if one.text == typed(PROPOSAL))
    )
    room.reveal(race)
    yield "letters-revealed"
    room.give_up()


def _venner(room: _Room) -> Iterator[str]:
    room.evening.guest_book.write(room.pads_owner, "question", LONG_WORDS[:LONGEST_CARD], ())
    room.set_up("venner")
    room.start()
    for kind in ("answer", "write"):
        race = room.reach(kind)
        room.guess(race)
        yield f"venner-{kind}-guessed"
        race = room.play_until(lambda race: race.crowd.revealed)
        yield f"venner-{kind}-revealed"
    book = room.evening.guest_book
    book.approve(id_of(book.waiting[0]))
    room.reach("question")
    room.answer(race.prompts[0], race.prompts[0].options[-1].id)
    room.reach("write")
    yield "venner-guests-question"
    room.give_up()


def _quiz(room: _Room) -> Iterator[str]:
    driver, roster = room.driver, room.evening.roster
    room.set_up("quiz")
    room.start()
    for _ in range(2):
        race = room.reach("quiz")
        sort = "choices" if race.prompts[0].options[1:] else "spoken"
        room.guess(race)
        yield f"quiz-{sort}-guessed"
        room.answer(race.prompts[0])
        if sort == "spoken":
            room.answer(room.reach("verdict").prompts[0])
        room.reveal(race)
        yield f"quiz-{sort}-revealed"
    roster.leave(room.pads_owner)  # With phones alone, the best guessers earn stars.
    driver.press(Button.PAUSE)
    driver.choose("host", "last_round", "done", "resume")
    while race := driver.await_turn():
        room.take_a_step(race)
    driver.wait(2)
    driver.top(GuardedScreen).cheer(roster.present[0], "clap")
    driver.wait(0.4)
    yield "ending"
    driver.choose("stars")
    driver.top(StarsScreen)
    driver.wait(2.7)
    yield "stars"
    driver.until(lambda: driver.showing(PartyShelf))


def _keeping(room: _Room) -> Iterator[str]:
    driver = room.driver
    driver.choose("finale", "yes")
    while "let_go" not in [item.id for item in driver.menu.items]:
        room.listen()
        driver.wait(1)
        driver.press(Button.CONFIRM)
    yield "keep-the-cards"
    driver.choose("keep")
