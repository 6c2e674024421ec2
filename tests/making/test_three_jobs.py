"""From the title to the first throw of one's own game, with no terminal. Every press is counted."""

import shutil

import pytest
from PIL import Image

from game import data
from game.rules.race.effects.draw import CardDrawn
from game.rules.race.effects.quiz import QuizMarked
from game.scenes.front.sending import Saved
from game.scenes.race.board.layout import lay_out
from tests.support import photos
from tests.support.making import begin, contents, each_press, the_made_game, written
from tests.support.screen import words_on
from tools.laptop import TRAIL, drawing

FORFEITS = [
    "Act out how Anna met Bo.",
    "Give a toast of exactly ten words.",
    "Hum the first dance.",
    "Name three of the bride's cousins.",
    "Pose for the worst wedding photo.",
    "Throw a napkin like a bouquet.",
]
KAHOOT = {
    'Which bird says "cuckoo"?': {"The cuckoo"},
    "What's the capital of Norway?": {"Oslo"},
    "Is the moon a planet?": {"No"},
    "Salt & what stand on most tables?": {"Pepper"},
    "Which is a fruit?": {"Pear", "Plum"},
}
pytestmark = pytest.mark.exhaustive("makes a game on screen, and plays it")


def test_a_weddings_coppie_from_a_list_and_a_photo(laptop, files):
    written(files / "Documents" / "list.txt", "".join(f"{n}. {one}\n" for n, one in enumerate(FORFEITS, 1)))
    photos.drawing(1200, 900).save(files / "Pictures" / "IMG_4100.jpg", exif=photos.exif(6))
    laptop.click("play", "make", "Documents/list.txt", "coppie")
    assert FORFEITS[0] in words_on(laptop.driver)
    laptop.click("next", "cover", "Pictures/IMG_4100.jpg", "title")
    laptop.type("Anna & Bo")
    laptop.click("done", "play")
    assert "Anna & Bo" in words_on(laptop.driver)
    race = begin(laptop)
    assert laptop.presses == 13

    pack = the_made_game()
    with Image.open(pack.cover) as cover:
        assert (pack.couples, cover.size, dict(cover.getexif())) == (True, (900, 1200), {})
    assert list(each_press(laptop.driver))
    drawn = [event.card for event in race.table.events if isinstance(event, CardDrawn)]
    forfeits = [race.say(card.text) for card in drawn if card.deck == "penitenze"]
    assert len(forfeits) > 1
    assert set(forfeits) <= set(FORFEITS)


def test_a_class_quiz_from_a_kahoot_workbook(laptop, files):
    workbook = files / "Downloads" / "Class 4b.xlsx"
    shutil.copy(data.ROOT / "tests" / "packs" / "decks" / "kahoot.xlsx", workbook)
    driver = laptop.driver
    laptop.click("play", "make", "Downloads/Class 4b.xlsx")
    assert {"1 of 5", "The cuckoo", "The owl"} <= set(words_on(driver).splitlines())
    laptop.click("next", "play")
    race = begin(laptop)
    assert laptop.presses == 7

    pack, asked = the_made_game(), []
    assert (race.say(pack.title), pack.takes_teams) == ("Class 4b", True)
    assert (pack.file.parent / "cards.xlsx").read_bytes() == workbook.read_bytes()
    for _ in each_press(driver):
        if race.prompt and race.prompt.kind == "quiz":
            quiz = race.prompt.subject
            asked.append(race.say(quiz.text))
            right = next(n for n, one in enumerate(quiz.choices) if race.say(one) in KAHOOT[asked[-1]])
            driver.go_to(driver.menu.items[right].id)
    marks = [event.right for event in race.table.events if isinstance(event, QuizMarked)]
    assert len(asked) > 3
    assert marks == [True] * len(asked)


def test_a_race_on_a_drawing_is_sent_and_installed_in_another_home(open_laptop, files, tmp_path, monkeypatch):
    laptop = open_laptop()
    laptop.drop(drawing(files / "Desktop" / "The way home.png"))
    for place in TRAIL:
        laptop.click_at(*laptop.on_the_picture(*place))
    assert "min for 4 players" in words_on(laptop.driver)
    laptop.click("next", "shelve", "send")
    sent, made = laptop.driver.top(Saved).file, contents(the_made_game().file.parent)
    assert laptop.presses == len(TRAIL) + 4

    monkeypatch.setenv("TABELLONE_HOME", str(tmp_path / "another home"))
    friend = open_laptop()
    friend.drop(sent.rename(files / "Downloads" / sent.name))
    friend.click("install", "play")
    shutil.rmtree(tmp_path / "home")
    race = begin(friend)
    assert friend.presses == 5

    installed = contents(the_made_game().file.parent)
    assert len(installed) > 2
    assert installed.items() <= made.items()
    layout = lay_out(race.show.board)
    area, canvas = layout.area, friend.driver.loop.display.canvas
    on_screen = [(area.left + x * area.width, area.top + y * area.height) for x, y in TRAIL]
    assert [(square.x, square.y) for square in layout.squares] == [
        pytest.approx(one, abs=4) for one in on_screen
    ]
    sun = (area.left + 0.125 * area.width, area.top + 0.15 * area.height)
    art = race.show.scenery.art(canvas).surface
    assert tuple(art.get_at([canvas.pixels(one) for one in sun]))[:3] == pytest.approx((255, 216, 60), abs=8)
    assert list(each_press(friend.driver))
    assert max(token.square for token in race.table.view().standing.tokens) == len(TRAIL) - 1
