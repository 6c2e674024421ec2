"""Walks through every screen and prompt with real input, pausing at each so that it can be looked at."""

import random
from collections.abc import Iterator, Sequence

import pygame

from game.arcade.input.buttons import Button
from game.rules.race.comparing import Asking
from game.scenes.front.lobby import LobbyScreen
from game.scenes.front.shelf import ShelfScreen
from game.scenes.kit.compass import arms_for
from game.scenes.partners.scene import PartnersScene
from game.scenes.people.comfort import SIGN_LENGTH, BlindComfort, WhoseComfort
from game.scenes.race.endings.ceremony import PodiumScreen
from game.scenes.race.endings.prize_giving import PrizeGiving
from game.scenes.race.features.questions.panels import directions
from game.scenes.race.scene import RaceScene
from game.storage.library import Broken
from tools.driver import Driver
from tools.moments import partners_moment, race_moment

ORDINARY = ("Anna", "Bo", "Carla", "Dan", "Søren", "Niccolò", "Freja", "Elia")
# Ten couples and a third: the longest names, and the widest letters there are.
CROWD = (
    "WWWWWWWWWWWWWW", "MMMMMMMMMMMMMM", "Massimiliano G", "Anne-Margrethe", "Ægir Østergård", "Gianfrancesco",
    "{holder} {0}", "🦊 Foxy 👩‍🚀", "Александра", "Παναγιώτης", "Anna", "Anna", "Bartholomew W.",
    "Mariagrazia Dì", "Christopher-Jo", "ÆÆÆÆÆÆÆÆÆÆÆÆÆÆ", "Pierfrancesco", "Marie-Louise Ø", "Maximilian III",
    "Wilhelmina Max", "Konstantinos M",
)  # fmt: skip

_PLAYERS = {"venner": 8, "giostra": 10}
_NO_LIMITS = ("comfort.swap", "comfort.kisses", "comfort.levels.daring")


def tour(driver: Driver, names: Sequence[str], game: str = "coppie") -> Iterator[str]:
    """Yields a name for each screen while it is showing. The driver must be at the title."""
    yield from _front(driver, game)
    yield from _how_to_play(driver)
    yield from (
        _couples_lobby(driver, names) if game == "coppie" else _lobby(driver, names[: _PLAYERS.get(game, 4)])
    )
    driver.choose("start")
    yield "introduction"
    driver.press(Button.CONFIRM)
    driver.await_turn()
    yield "first-prompt"
    if game == "coppie":
        yield from _continuing(driver)
        yield from _host_menus(driver)
        yield from _race(driver)
        yield from _ceremony(driver)
    else:
        yield from _partners(driver) if game == "partners" else _race(driver)
        if driver.showing(PrizeGiving):
            yield from _prize_giving(driver)
        driver.wait(1.6)
        yield "ending"


def _front(driver: Driver, game: str) -> Iterator[str]:
    driver.wait(1)
    yield "title"
    driver.choose("quit")
    yield "quit"
    driver.press(Button.BACK)
    yield from _settings(driver)
    driver.choose("play")
    shelf = driver.top(ShelfScreen)
    while not (pack := shelf.game) or pack.id != game:
        if isinstance(pack, Broken):
            driver.wait(0.3)
            yield "shelf-broken"
            driver.choose("play")
            yield "problems"
            driver.press(Button.BACK)
        driver.press(Button.RIGHT)
    driver.wait(0.3)
    yield "shelf"
    driver.choose("play")
    driver.top(LobbyScreen)
    yield "lobby-empty"


def _settings(driver: Driver) -> Iterator[str]:
    driver.flow.console.seen.add(["a card"])  # The tour's games are seeded, and so leave none to forget.
    driver.choose("settings")
    yield from each_line(driver, "settings")
    driver.choose("forget_seen")
    yield "forget-seen"
    driver.choose("yes")
    driver.choose("screen")
    yield from each_line(driver, "screen")
    driver.choose("overscan")
    yield "overscan"
    driver.press(Button.BACK, Button.BACK)
    driver.choose("controls")
    for kind in ("keyboard", "pad", "stick"):
        yield f"controls-{kind}"
        driver.press(Button.RIGHT)
    driver.choose("peek")
    yield "controls-listening"
    driver.wait(5.1)
    driver.press(Button.BACK, Button.BACK)


def each_line(driver: Driver, name: str) -> Iterator[str]:
    """Each has its own word of help."""
    for item in driver.menu.items[:-1]:
        driver.go_to(item.id)
        yield f"{name}-{item.id}"


def _how_to_play(driver: Driver) -> Iterator[str]:
    driver.choose("how")
    page = 0
    while not driver.showing(LobbyScreen):
        page += 1
        driver.wait(1.9)
        yield f"how-to-play-{page}"
        driver.press(Button.CONFIRM)


def _lobby(driver: Driver, names: Sequence[str]) -> Iterator[str]:
    while "add" in (item.id for item in driver.menu.items):
        driver.choose("add")
    for index, name in enumerate(names):
        driver.choose(f"couple-{index}", "name-0")
        driver.type(name)
        driver.press(Button.CONFIRM)
        if not index:
            yield "player"
        driver.press(Button.BACK)
    if "options" in (item.id for item in driver.menu.items):
        yield from _options(driver)
    driver.go_to("start")
    yield "lobby"


def _options(driver: Driver) -> Iterator[str]:
    driver.choose("options")
    for option in [item.id for item in driver.menu.items[:-1]][:4]:
        driver.go_to(option)
        for turn in ("changed", "default"):
            driver.press(Button.RIGHT if turn == "changed" else Button.LEFT)
            yield f"option-{option}-{turn}"
    driver.press(Button.BACK)


def _couples_lobby(driver: Driver, names: Sequence[str]) -> Iterator[str]:
    driver.choose(*["add"] * (len(names) // 2 - 2))
    for index, name in enumerate(names):
        couple, position = divmod(index, 2)
        if index == len(names) - 1 and not position:
            couple, position = 0, 2
            driver.choose("couple-0", "third")
        else:
            driver.choose(f"couple-{couple}")
        driver.choose(f"name-{position}")
        driver.type(name)
        if index == 0:
            yield "name-entry"
        driver.press(Button.CONFIRM)
        if index == len(names) - 1:
            yield "couple"
        driver.press(Button.BACK)
    driver.choose("options", "level", "level", "last-declaration")
    yield "options"
    driver.press(Button.BACK)
    driver.go_to("start")
    yield "lobby"


def _continuing(driver: Driver) -> Iterator[str]:
    driver.press(Button.PAUSE)
    driver.choose("abandon", "keep")
    driver.choose("play", "start", "next")
    driver.press(Button.PAUSE)
    driver.choose("abandon", "keep")
    driver.press(Button.BACK)
    yield "title-continue"
    driver.choose("continue")
    yield "unfinished"
    driver.choose("game-1")
    driver.await_turn()


def _comfort(driver: Driver, whose: str, limits: Sequence[str], sign: Button = Button.UP) -> Iterator[str]:
    driver.choose(whose)
    for name, ways in driver.top(BlindComfort).questions:
        driver.wait(0.9)
        yield f"comfort-{name}"
        wanted = next(way for way in (*limits, *_NO_LIMITS) if way in ways)
        driver.press(arms_for(len(ways))[ways.index(wanted)])
    driver.wait(0.5)
    yield "comfort-sign"
    driver.press(*[sign] * SIGN_LENGTH)
    yield "comfort-thanks"
    driver.until(lambda: driver.showing(WhoseComfort))


def set_limits(driver: Driver, whose: str, *limits: str, sign: Button = Button.UP) -> None:
    """From the list of people. A limit is named by the words of its answer."""
    list(_comfort(driver, whose, limits, sign))


def _host_menus(driver: Driver) -> Iterator[str]:
    driver.press(Button.PAUSE)
    yield "pause"
    driver.choose("comfort")
    yield "comfort-whose"
    yield from _comfort(driver, "seat-0", ())
    driver.press(Button.BACK)
    driver.choose("host", "join")
    yield "join"
    driver.press(Button.BACK)
    driver.choose("leave", "seat-1")
    yield "leave"
    driver.press(Button.BACK, Button.BACK, Button.BACK)


def _pause_menu(driver: Driver) -> Iterator[str]:
    """In the middle of a game, when there is something to log and to undo."""
    driver.press(Button.PAUSE)
    driver.go_to("undo")
    yield "pause-undo"
    for item in ("log", "restart", "abandon"):
        driver.choose(item)
        yield item
        driver.press(Button.BACK)
    driver.choose("host")
    yield from each_line(driver, "host")
    for item in {"rename", "bots"} & {item.id for item in driver.menu.items}:
        driver.choose(item)
        yield f"host-{item}-whom"
        driver.press(Button.BACK)
    if "leave" in (item.id for item in driver.menu.items):
        driver.choose("leave")
        driver.press(Button.CONFIRM)
        yield "host-leave-whom"
        driver.press(Button.BACK)
    driver.choose("move")
    driver.press(Button.CONFIRM, Button.UP)
    yield "host-moving"
    driver.press(*[Button.BACK] * 4)


def _race(driver: Driver) -> Iterator[str]:
    race, seen = driver.top(RaceScene), set()
    while driver.showing(RaceScene):
        moment = race_moment(race)
        if moment and moment not in seen:
            seen.add(moment)
            if race.mode == "watching" or moment.startswith(("playbill", "contest-")):
                driver.wait(0.42)
            yield moment
            if moment == "prompt-throw-late":
                yield from _pause_menu(driver)
        if race.arena:
            _compete(driver)
        elif not race.guard.ready or (race.prompt and race.prompt.kind == "contest"):
            driver.frame()
        elif "done" in (item.id for item in race.menu.items) and "countdown" in seen:
            driver.choose("done")
        elif race.prompt and race.prompt.kind == "starter":
            driver.choose("dice")
        elif race.prompt and race.prompt.kind == "question":
            # An open question where there is one, since they are rare.
            open_ones = [
                one.id
                for one in race.prompt.options
                if isinstance(one.subject, Asking) and one.subject.manner
            ]
            driver.choose([*open_ones, race.prompt.options[0].id][0])
        elif race.mode == "answering" and race.prompt:
            # Friends who know each other, so that the meter fills.
            arms = directions(race.prompt)
            driver.press(min(arms, key=arms.__getitem__))
        else:
            driver.play_a_press()
            if race_moment(race) == "countdown":
                driver.wait(6)


def _compete(driver: Driver) -> None:
    """Half a second of a contest, in which one of those at the keyboard presses."""
    key = random.choice((pygame.K_a, pygame.K_SPACE, pygame.K_l, pygame.K_RETURN))
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.Event(kind, key=key, mod=0))
        driver.wait(0.25)


def _prize_giving(driver: Driver) -> Iterator[str]:
    ceremony = driver.top(PrizeGiving)
    driver.wait(0.5)
    yield "prize-giving"
    driver.until(lambda: ceremony.is_drumming)
    driver.wait(0.6)
    yield "prize-giving-drumroll"
    driver.until(lambda: ceremony.is_decided)
    driver.wait(1.2)
    yield "prize-giving-winner"
    driver.until(lambda: not driver.showing(PrizeGiving))


def _partners(driver: Driver) -> Iterator[str]:
    scene, seen = driver.top(PartnersScene), set()
    driver.press(Button.PAUSE)
    yield "pause"
    driver.choose("peek")
    yield "whose-hand"
    driver.choose("seat-0")
    driver.press(Button.CONFIRM)
    yield "peek-between-turns"
    driver.press(Button.BACK, Button.BACK, Button.BACK)
    while driver.showing(PartnersScene):
        moment = partners_moment(scene)
        if moment and moment not in seen:
            seen.add(moment)
            if not scene.asking:
                driver.wait(0.3)
            yield moment
            if moment == "look-away":
                yield from _pause_menu(driver)
            if moment.startswith("peek-"):
                yield from _hint(driver, scene, moment)
        if not scene.guard.ready:
            driver.frame()
        elif scene.picker and len(scene.picker.ways) > 3 and not scene.picker.chosen:
            driver.press(*[Button.DOWN] * 3, Button.CONFIRM)
        elif scene.peek or scene.picker:
            driver.play_a_press()
        else:
            driver.press(Button.CONFIRM)


def _hint(driver: Driver, scene: PartnersScene, moment: str) -> Iterator[str]:
    assert scene.peek
    hand, cursor = scene.peek.hand, scene.peek.hand.cursor
    driver.press(Button.HURRY)
    yield f"{moment}-hint"
    while hand.cursor != cursor:
        driver.press(Button.RIGHT)


def _ceremony(driver: Driver) -> Iterator[str]:
    podium = driver.top(PodiumScreen)
    driver.wait(3.8)
    yield "podium-suspense"
    driver.until(lambda: podium.menu.items)
    driver.wait(2.6)
    yield "podium"
    driver.choose("next")
    yield "story"
