"""What has been made at the laptop, and how it plays."""

from game.scenes.play.scene import TableScene
from game.storage.library import open_game, own_games
from tests.support.packs import problems_of
from tests.support.screen import hurry_to_a_press


def written(file, words):
    file.write_text(words, encoding="utf-8")
    return file


def the_made_game():
    """The only one on the shelf. It passes `check`."""
    (file,) = own_games().values()
    assert not problems_of(file.parent)
    return open_game(file.parent)


def begin(laptop, seed=1):
    """From the lobby to the first throw."""
    laptop.driver.flow.games.seed = seed
    laptop.click("start", "next")
    return laptop.driver.top(TableScene)


def each_press(driver):
    """Plays to the end, and stops before each press."""
    while driver.showing(TableScene) and hurry_to_a_press(driver):
        yield driver.top(TableScene)
        driver.play_a_press()


def contents(folder):
    return {file.relative_to(folder): file.read_bytes() for file in folder.rglob("*") if file.is_file()}
