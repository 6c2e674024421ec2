"""Every screen of a party, from the title to the shelf after a game, and on to the next evening."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from itertools import cycle, islice

from game.arcade.input.buttons import Button
from game.packs.loader import shipped_games
from game.scenes.contests.screen import ContestScreen
from game.scenes.party.shelf import PartyShelf
from game.scenes.party_games import PartyGames
from game.scenes.play.scene import TableScene
from game.storage.files import data_folder
from game.table.evening.evening import Evening
from game.table.evening.roster import Member
from tools.contest_player import play_contest
from tools.driver import Driver, keyboard
from tools.own_packs import stock_the_shelf
from tools.tour import each_line
from tools.virtual_pad import VirtualPad
from tools.virtual_phone import VirtualPhone

_MOST_COUPLES = 12


def party_tour(driver: Driver, names: Sequence[str], counts: Sequence[int] = (2, 13, 32)) -> Iterator[str]:
    """For parties of these sizes. The driver must be at the title."""
    for count in counts:
        yield from (f"{count}-{name}" for name in _evening(driver, list(islice(cycle(names), count))))
    yield from _own_games(driver)


def _evening(driver: Driver, names: Sequence[str]) -> Iterator[str]:
    driver.wait(1)
    yield "title"
    driver.choose("party")
    yield "who-empty"
    driver.choose("phones", "ready")
    yield "who-nobody"
    games, room = driver.flow.games, driver.flow.console.phones
    assert isinstance(games, PartyGames) and room
    evening = games.evening
    evening.change(seed=1)
    with closing(VirtualPhone(room.port)) as phone:
        phone.send("join", code=room.code, name=names[0], language=driver.flow.console.language)
        _await_the_server(driver, lambda: evening.roster.present)
        yield from _gathering(driver, evening, names[1:])
        yield from _people(driver, evening)
        driver.choose("ready")
        yield from _shelf(driver, evening)
    _await_the_server(driver, lambda: not room.here)
    yield from _game(driver, evening)
    yield from _quick_contest(driver)
    yield from _afterwards(driver, evening)
    driver.flow.console.phone_switch.turn_off()


def _own_games(driver: Driver) -> Iterator[str]:
    """An evening whose list begins with a game of one's own."""
    stock_the_shelf(data_folder(), driver.flow.console.language)
    driver.choose("party", "earlier", "last")
    games = driver.flow.games
    assert isinstance(games, PartyGames)
    games.evening.change(plan=(str(data_folder() / "packs" / "snakes" / "game.yaml"),))
    driver.choose("ready")
    yield "shelf-next-on-the-list"
    driver.choose("play")
    yield "set-up-own"
    driver.press(Button.BACK)
    _turn_to(driver, "class 4b")
    yield "shelf-broken"


def _await_the_server(driver: Driver, condition: Callable[[], object]) -> None:
    """Its thread runs in real time, so the game's clock stands still meanwhile."""
    deadline = time.monotonic() + 30
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError("the phone was not heard")
        time.sleep(0.001)
        driver.loop.update(0)


def _gathering(driver: Driver, evening: Evening, names: Sequence[str]) -> Iterator[str]:
    roster, language = evening.roster, driver.flow.console.language
    driver.choose("add")
    yield "name"
    driver.type(names[0])
    driver.press(Button.CONFIRM)
    driver.wait(0.4)
    yield "who-arriving"
    roster.admit_all(map(Member, names[1:]), language)
    people = roster.present[2:] or roster.present
    for one, other in islice(
        zip(people[::2], people[1::2], strict=False), min(_MOST_COUPLES, len(names) // 3)
    ):
        roster.pair(one, other)
    with VirtualPad(mapped=True) as driver.device:
        driver.wait(2)
        yield "who-pad"
        driver.press(Button.CONFIRM)
        yield "whose-pad"
        driver.choose("shared")
    driver.device = keyboard
    driver.go_to("ready")
    driver.wait(2)
    yield "who"
    if not roster.has_room:
        driver.choose("add")
        yield "full"
        driver.press(Button.BACK)


def _people(driver: Driver, evening: Evening) -> Iterator[str]:
    first, *_, last = evening.roster.present
    driver.choose(f"person-{first.id}")
    yield from each_line(driver, "card")
    driver.choose("partner")
    yield "came-with"
    driver.choose(f"person-{evening.roster.present[1].id}", "forget")
    yield "forget-person"
    driver.press(Button.BACK, Button.BACK)
    driver.choose(f"person-{evening.roster.present[1].id}")
    driver.go_to("opt_in")
    yield "card-of-a-couple"
    driver.press(Button.BACK)
    driver.choose(f"person-{last.id}", "leave", "earlier")
    yield "earlier-left"
    driver.choose(f"person-{last.id}", "done")


def _turn_to(driver: Driver, game: str) -> None:
    shelf = driver.top(PartyShelf)
    driver.go_to("play")
    while not shelf.game or shelf.game.id != game:
        driver.press(Button.RIGHT)
    driver.wait(0.3)


def _vote(driver: Driver, evening: Evening) -> None:
    for member, game in zip(evening.roster.present, cycle(("venner", "oca", "venner", "partners"))):
        evening.vote(member, game)
    driver.wait(1)


def _shelf(driver: Driver, evening: Evening) -> Iterator[str]:
    driver.wait(0.5)
    yield "shelf"
    _vote(driver, evening)
    yield "shelf-votes"
    for game in shipped_games():
        _turn_to(driver, game)
        yield f"shelf-{game}"
        driver.choose("play")
        yield f"set-up-{game}"
        if game == "coppie":
            yield from _couples(driver, evening)
        driver.choose("seat-0")
        yield f"who-sits-here-{game}"
        driver.press(Button.BACK, Button.BACK)


def _couples(driver: Driver, evening: Evening) -> Iterator[str]:
    if "pair" in (item.id for item in driver.menu.items):
        driver.choose("pair")
        yield "make-a-couple"
        driver.press(Button.BACK)
    for member in evening.roster.present:
        evening.roster.opt_in(member, True)
    driver.wait(2)
    yield "set-up-couples-in"


def _game(driver: Driver, evening: Evening) -> Iterator[str]:
    _turn_to(driver, "oca")
    driver.choose("play", "start")
    driver.wait(3)
    yield "introduction"
    driver.press(Button.CONFIRM)
    scene = driver.await_turn()
    # In a team, somebody at the TV could throw for the phone that sleeps.
    table = scene.session.table
    (seat,) = filter(table.on_a_phone, table.devices)
    table.claim(table.companions(seat), table.devices[seat])
    while not scene.waits_for_phones:
        driver.play_a_press()
        driver.await_turn()
    driver.wait(12)
    yield "sleeping-phone"
    driver.press(Button.CONFIRM)
    yield "take-over"
    driver.wait(1)
    driver.press(Button.CONFIRM)
    driver.press(Button.PAUSE)
    driver.go_to("party")
    yield "pause"
    driver.choose("party")
    yield "who-over-a-game"
    driver.choose(f"person-{evening.roster.present[0].id}")
    driver.go_to("sit_out")
    yield "card-over-a-game"
    driver.press(Button.BACK, Button.BACK)
    driver.choose("host", "last_round")
    while not driver.showing(TableScene):
        driver.press(Button.BACK)
    while driver.showing(TableScene) and driver.await_turn():
        driver.play_a_press()
    driver.until(lambda: driver.menu.items)
    driver.wait(2)
    yield "ending"
    while not driver.showing(PartyShelf):
        driver.wait(1)
        driver.press(Button.CONFIRM)


def _quick_contest(driver: Driver) -> Iterator[str]:
    driver.choose("contest")
    if driver.showing(ContestScreen):
        play_contest(driver)
        driver.wait(1.5)
        yield "stars-after-a-contest"
        driver.until(lambda: driver.showing(PartyShelf))
    else:
        yield "too-few-buttons"
        driver.press(Button.CONFIRM)


def _afterwards(driver: Driver, evening: Evening) -> Iterator[str]:
    _vote(driver, evening)
    yield "shelf-leaders"
    driver.choose("who")
    driver.wait(0.5)
    yield "who-stars"
    driver.choose("ready")
    driver.press(Button.PAUSE)
    yield from each_line(driver, "menu")
    for line in ("finale", "leave"):
        driver.choose(line)
        yield f"confirm-{line}"
        driver.press(Button.BACK)
    driver.choose("leave", "keep")
    yield "title-continue"
    driver.choose("saved")
    yield "saved"
    driver.choose("discard-0")
    yield "discard"
    driver.press(Button.BACK, Button.BACK)
    driver.choose("party")
    yield "who-again"
    driver.choose("earlier")
    yield "earlier"
    driver.choose("forget")
    yield "forget-whom"
    driver.press(Button.BACK, Button.BACK)
