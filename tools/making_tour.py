"""Every screen of “Make a game”, with a teacher's quiz, a best man's list and a child's drawing."""

import os
from collections.abc import Iterator
from pathlib import Path

from game import data
from game.arcade.input.buttons import Button
from game.storage.bundles.packing import write_bundle
from game.storage.files import data_folder
from game.storage.library import open_game
from tools.driver import Driver
from tools.laptop import TRAIL, Laptop, drawing, photo, tune, usual_folders
from tools.workbooks import xlsx

_QUIZ: list[list[str | int]] = [
    ["Question", "A", "B", "C", "D", "Time limit", "Correct answer", "Explanation", "Unit"],
    ["Which is nearest the sun?", "Venus", "Mercury", "Mars", "Earth", 20, "B", "Its year is 88 days.", 1],
    ["Which of these are mammals?", "Whale", "Shark", "Bat", "Penguin", 30, "A, C", "", "Animals"],
    ["Did you like this quiz?", "Yes", "No", "", "", 10, "", "", "Other"],
]  # fmt: skip
_LIST = """{player} and {other} act out how Anna met Bo.
Give a toast of exactly ten words, in 20 seconds.
Hum the first dance until somebody joins in.
"""
_FOREIGN = "Land;Hauptstadt;Falsch;Auch falsch;Kapitel;Seite\n" + "".join(
    f"{row};4;{n}\n"
    for n, row in enumerate(
        ("Norwegen;Oslo;Bergen;Malmö", "Italien;Rom;Mailand;Neapel", "Peru;Lima;Quito;Cusco"), 61
    )
)


def making_tour(driver: Driver) -> Iterator[str]:
    """The driver must be at the title."""
    with usual_folders(data_folder() / "somebody") as home:
        _stock(home)
        laptop = Laptop(driver)
        laptop.settle()
        laptop.click("play")
        laptop.press(Button.LEFT)
        yield "shelf"
        laptop.click("play")
        yield "pick"
        laptop.click("music")
        yield "pick-nothing"
        laptop.click("newest", "Downloads/Snakes.tabellone")
        yield "picked-a-game"
        laptop.click("cancel")
        for part in (_quiz, _columns, _wedding, _drawing):
            yield from part(laptop, home)


def _stock(home: Path) -> None:
    files = [
        photo(home / "Pictures" / f"IMG_{4100 + n}.jpg", game) for n, game in enumerate(["oca", "venner"] * 3)
    ]
    files += [photo(home / "Pictures" / "Anna and Bo.jpg"), drawing(home / "Desktop" / "The way home.png")]
    written = {
        "Documents/" + "A very long name for a list of things to do " * 3 + ".txt": b"Sing.",
        "Documents/Hauptstädte.csv": _FOREIGN.encode(),
        "Documents/Forfeits.txt": _LIST.encode(),
        "Downloads/Class 4b.xlsx": xlsx(_QUIZ),
    }
    for name, content in written.items():
        (home / name).write_bytes(content)
    for age, file in enumerate([*files, *(home / name for name in written)]):
        os.utime(file, (1e9 + age, 1e9 + age))
    write_bundle(
        open_game(data.ROOT / "docs" / "examples" / "snakes"),
        home / "Downloads" / "Snakes.tabellone",
        replace=True,
    )
    (home / "Pictures" / "Holidays").mkdir()
    tune(home / "Downloads" / "First dance.wav")


def _quiz(laptop: Laptop, _: Path) -> Iterator[str]:
    laptop.click("Downloads/Class 4b.xlsx")
    yield "cards-quiz"
    laptop.click("later")
    yield "cards-two-right"
    laptop.click("problems")
    yield "cards-left-out"
    laptop.click("close", "venner")
    yield "cards-venner"
    laptop.click("quiz", "next")
    yield "box-quiz"
    laptop.press(Button.BACK, Button.BACK)


def _columns(laptop: Laptop, home: Path) -> Iterator[str]:
    laptop.click("Documents/Hauptstädte.csv")
    yield "columns"
    laptop.click("later", "column-3")
    yield "columns-roles"
    laptop.click("unused", "next")
    yield "cards-assigned"
    laptop.press(Button.BACK)
    yield "leaving"
    laptop.click("yes")
    laptop.drop(home / "Speech.docx")
    yield "no-use"
    laptop.click("done")


def _wedding(laptop: Laptop, home: Path) -> Iterator[str]:
    laptop.click("Documents/Forfeits.txt")
    yield "cards-tasks"
    laptop.drop(home / "Downloads" / "First dance.wav")
    yield "cards-music-dropped"
    laptop.click("venner")
    yield "cards-open"
    laptop.click("coppie", "later")
    yield "cards-coppie"
    laptop.click("next")
    yield "box-coppie"
    laptop.click("title")
    laptop.type("Anna and Bo")
    yield "title"
    laptop.click("done", "cover", "Pictures/Anna and Bo.jpg", "music", "Downloads/First dance.wav")
    laptop.click("pieces", "pictures", *(f"Pictures/IMG_{4100 + n}.jpg" for n in range(6)))
    yield "pick-pieces"
    laptop.click("use")
    yield "box-full"
    laptop.click("shelve")
    yield "shelf-wedding"


def _drawing(laptop: Laptop, home: Path) -> Iterator[str]:
    laptop.drop(home / "Desktop" / "The way home.png")
    yield "squares-none"
    for count, place in enumerate(TRAIL, 1):
        laptop.click_at(*laptop.on_the_picture(*place))
        if count == 5:
            yield "squares-few"
    laptop.press(Button.UP, Button.UP, Button.UP)
    yield "squares"
    laptop.click("next")
    yield "box-drawing"
    laptop.click("play")
    yield "lobby"
    laptop.click("start", "next")
    laptop.driver.await_turn()
    yield "race"
    laptop.drop(home / "Documents" / "Forfeits.txt")
    yield "not-now"
