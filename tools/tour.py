"""Walks through every screen and prompt with real input, pausing at each so that it can be looked at."""

from collections.abc import Iterator, Sequence

from game.arcade.input.buttons import Button
from game.scenes.front.lobby import LobbyScreen
from game.scenes.race.card_panel import CardPanel
from game.scenes.race.ceremony import PodiumScreen
from game.scenes.race.couples_panel import CouplesPanel
from game.scenes.race.letters_panel import EnvelopesPanel, RevealPanel
from game.scenes.race.scene import RaceScene
from tools.driver import Driver

ORDINARY = ("Anna", "Bo", "Carla", "Dan", "Søren", "Niccolò", "Freja", "Elia")
# Ten couples and a third: the longest names, and the widest letters there are.
CROWD = (
    "WWWWWWWWWWWWWW", "MMMMMMMMMMMMMM", "Massimiliano G", "Anne-Margrethe", "Ægir Østergård", "Gianfrancesco",
    "{holder} {0}", "🦊 Foxy 👩‍🚀", "Александра", "Παναγιώτης", "Anna", "Anna", "Bartholomew W.",
    "Mariagrazia Dì", "Christopher-Jo", "ÆÆÆÆÆÆÆÆÆÆÆÆÆÆ", "Pierfrancesco", "Marie-Louise Ø", "Maximilian III",
    "Wilhelmina Max", "Konstantinos M",
)  # fmt: skip


def tour(driver: Driver, names: Sequence[str]) -> Iterator[str]:
    """Yields a name for each screen while it is showing. The driver must be at the title."""
    yield from _front(driver)
    yield from _lobby(driver, names)
    driver.choose("start")
    yield "introduction"
    driver.press(Button.CONFIRM)
    driver.await_turn()
    yield "first-throw"
    yield from _host_menus(driver)
    yield from _race(driver)
    yield from _ceremony(driver)


def _front(driver: Driver) -> Iterator[str]:
    driver.wait(1)
    yield "title"
    for item in ("settings", "quit"):
        driver.choose(item)
        yield item
        driver.press(Button.BACK)
    driver.choose("play")
    yield "shelf"
    driver.choose("play")
    driver.top(LobbyScreen)
    yield "lobby-empty"


def _lobby(driver: Driver, names: Sequence[str]) -> Iterator[str]:
    driver.choose("how")
    page = 0
    while not driver.showing(LobbyScreen):
        page += 1
        driver.wait(1.9)
        yield f"how-to-play-{page}"
        driver.press(Button.CONFIRM)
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


def _host_menus(driver: Driver) -> Iterator[str]:
    driver.press(Button.PAUSE)
    driver.go_to("last_round")
    yield "pause"
    driver.choose("comfort")
    yield "comfort-couples"
    driver.choose("token-0")
    yield "comfort"
    driver.press(Button.BACK)
    driver.choose("join")
    yield "join"
    driver.press(Button.BACK)
    driver.choose("leave", "seat-1")
    yield "leave"
    driver.press(Button.BACK)
    driver.choose("abandon")
    yield "abandon"
    driver.press(Button.BACK, Button.BACK)


def _race(driver: Driver) -> Iterator[str]:
    race, seen = driver.top(RaceScene), set()
    while driver.showing(RaceScene):
        moment = _moment(race)
        if moment and moment not in seen:
            seen.add(moment)
            if race.mode == "watching":
                driver.wait(0.36)
            yield moment
        if not race.guard.ready:
            driver.frame()
        elif "done" in (item.id for item in race.menu.items) and "countdown" in seen:
            driver.choose("done")
        else:
            driver.press(Button.CONFIRM)
            if _moment(race) == "countdown":
                driver.wait(6)


def _moment(race: RaceScene) -> str | None:
    panel, settled = race.show.panel, race.guard.ready
    if isinstance(panel, CardPanel) and panel.counting:
        return "countdown"
    if isinstance(panel, CardPanel) and settled:
        sort = "-timed" if panel.card.seconds else "" if panel.card.task else "-move"
        return f"card-{panel.card.deck}{sort}"
    if isinstance(panel, EnvelopesPanel):
        return "declared"
    if isinstance(panel, RevealPanel) and settled:
        return "revealed"
    if isinstance(panel, CouplesPanel) and panel.crossing:
        return "swapping"
    if race.prompt and settled:
        late = race.show.standing.token(race.show.standing.turn).square >= race.show.board.race.goal - 6
        return f"prompt-{race.prompt.kind}{'-late' if late and race.prompt.kind == 'throw' else ''}"
    if race.show.news.key in ("news.thrown", "news.met", "news.placed", "news.skipped") and not panel:
        return race.show.news.key.replace(".", "-")
    return None


def _ceremony(driver: Driver) -> Iterator[str]:
    podium = driver.top(PodiumScreen)
    driver.until(lambda: podium.menu.items)
    driver.wait(2.6)
    yield "podium"
    driver.choose("next")
    yield "story"
