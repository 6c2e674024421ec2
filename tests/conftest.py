import gc
import os
import random
import shutil
from contextlib import ExitStack

import pytest

# Before pygame is imported. A test that wants a real window starts a process of its own.
os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
# Containers often set this, and each process that the tests start would then compile the whole game again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

from game import data
from game.arcade.input.buttons import Button
from game.packs.loader import load_pack
from game.scenes.front.lobby import LobbyScreen
from game.storage import content
from tests import caches
from tools.driver import drive
from tools.virtual_pad import VirtualPad

pytest.register_assert_rewrite("tests.support")


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="also run the exhaustive tests and the browser's")
    parser.addoption("--sweep", action="store_true", help="with --all, also the seeds that CI leaves out")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--sweep"):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("sweep")])
        items[:] = [item for item in items if not item.get_closest_marker("sweep")]
    if config.getoption("--all"):
        return
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker(pytest.mark.skip(reason="drives a browser; --all runs it"))
        elif mark := item.get_closest_marker("exhaustive"):
            what = mark.args[0] if mark.args else "is slow"
            item.add_marker(pytest.mark.skip(reason=f"{what}; --all runs it"))


def pytest_sessionstart():
    """Left to itself, the garbage collector searches pytest's own objects over and over."""
    gc.set_threshold(50_000, 1000)


def pytest_runtest_setup():
    """Instead, what a test has left behind is collected before the next one."""
    gc.collect(1)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("TABELLONE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANGUAGE", "en")
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def same_peeks():
    """A peek shuffles its cards with the global generator, and that decides what a driven game plays."""
    random.seed(0)


@pytest.fixture(scope="session", autouse=True)
def shortcuts():
    with pytest.MonkeyPatch.context() as patch:
        caches.install(patch)
        # A new game writes some eighty files. Only a power cut could tell whether they reached the disk.
        patch.setattr(os, "fsync", lambda _: None)
        yield


@pytest.fixture(scope="session")
def shared_load_copy(tmp_path_factory):
    return caches.building_saves_games_in(tmp_path_factory.mktemp("content"))


@pytest.fixture
def ready_games(shared_load_copy, monkeypatch):
    """A save's copy of its game is still written and checked, but is built only if no test has had it yet."""
    monkeypatch.setattr(content, "load_copy", shared_load_copy)


@pytest.fixture(scope="session")
def thorough(pytestconfig):
    """With --all, a seeded test runs all of its seeds, and otherwise only the first few."""
    return pytestconfig.getoption("--all")


@pytest.fixture(scope="session")
def coppie():
    return load_pack("coppie")


@pytest.fixture(scope="session")
def venner():
    return load_pack("venner")


@pytest.fixture(scope="session")
def oca():
    return load_pack("oca")


@pytest.fixture(scope="session")
def partners():
    return load_pack("partners")


@pytest.fixture
def console():
    """Opens the console with command-line arguments. Opening it again closes the one before."""
    with ExitStack() as stack:

        def open_console(*arguments):
            stack.close()
            return stack.enter_context(drive(*arguments))

        yield open_console


@pytest.fixture
def own_game(tmp_path):
    """A copy of Coppie, with its maps, to edit."""
    folder = tmp_path / "mine"
    shutil.copytree(data.CONFIG / "games" / "coppie", folder)
    (folder / "maps").mkdir()
    for source in (data.ROOT / "maps").glob("coppie-*.tmx"):
        text = source.read_text(encoding="utf-8").replace("../assets", data.ASSETS.as_posix())
        (folder / "maps" / source.name).write_text(text, encoding="utf-8")
    return folder


@pytest.fixture
def with_pads(console):
    """Opens a lobby, and has each of four pads claim a seat."""
    with ExitStack() as stack:

        def claim(game, *arguments):
            driver = console("play", game, "--seed", "1", "--mute", *arguments)
            pads = [stack.enter_context(VirtualPad(mapped=True)) for _ in range(4)]
            driver.wait(0.1)
            for driver.device in pads:
                driver.press(Button.CONFIRM)
            driver.top(LobbyScreen)
            return driver, pads

        yield claim
