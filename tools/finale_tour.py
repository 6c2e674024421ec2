"""The stars and the finale of an evening whose games are played out of sight, by bots' rules."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice

from game.arcade.input.buttons import Button
from game.packs.loader import load_pack
from game.scenes.party.finale import FinaleScreen
from game.scenes.party.stars import StarsScreen
from game.storage.played import PlayedGame
from game.table.evening.stars import played
from game.table.faces import Face
from game.table.opening import open_table
from game.table.party import Person
from game.table.seating import PIECES, Entry
from tools.driver import Driver


def faces_of(names: Sequence[str], count: int) -> list[Face]:
    """A name that comes again is numbered, as at a real party."""
    labels = (name if lap == 1 else f"{name} {lap}" for lap in range(1, count + 1) for name in names)
    return [Face(n + 1, *one) for n, one in enumerate(islice(zip(cycle(PIECES), labels), count))]


def games_of(faces: Sequence[Face], games: Sequence[str] = ("oca", "venner", "oca")) -> list[PlayedGame]:
    """People take turns at being seated."""
    waiting, finished = cycle(faces), []
    for number, game in enumerate(games):
        seated = islice(waiting, min(len(faces), 4 if game == "venner" else 6))
        entries = [Entry(face.piece, (Person(face.label, id=face.id),)) for face in seated]
        table = open_table(load_pack(game), entries, {}, seed=number + 2)
        while prompts := table.view().prompts:
            table.act(table.bot_answer(prompts[-1]))
        finished.append(played(str(number), table, [face.id for face in faces]))
    return finished


def finale_tour(
    driver: Driver, names: Sequence[str], counts: Sequence[int] = (2, 8, 13, 32)
) -> Iterator[str]:
    """For parties of these sizes. The driver must be at the title."""
    console, stage = driver.flow.console, driver.loop.stage
    for count in counts:
        faces = faces_of(names, count)
        games = games_of(faces)
        stage.push(StarsScreen(console, faces, games, stage.pop))
        for name, seconds in (("flying", 1.9), ("paid", 0.9), ("crowned", 2.2)):
            driver.wait(seconds)
            yield f"{count}-stars-{name}"
        driver.press(Button.CONFIRM)
        finale = FinaleScreen(console, faces, games, lambda _: None, stage.pop, by_itself=False)
        stage.push(finale)
        for number in range(99):
            driver.wait(1.7)
            yield f"{count}-finale-{number:02}-{finale.beat}"
            if finale.beat == "picture":
                break
            driver.press(Button.CONFIRM)
        driver.choose("done")
