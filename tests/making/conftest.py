import pytest

from tools.laptop import Laptop, usual_folders


@pytest.fixture
def files(tmp_path):
    """Somebody's own folders: Desktop, Downloads and the rest."""
    with usual_folders(tmp_path / "somebody") as folder:
        yield folder


@pytest.fixture
def open_laptop(console, files):
    def at_the_console(*arguments):
        laptop = Laptop(console(*arguments, "--mute", "--speed", "instant", "--resolution", "720p"))
        laptop.settle()
        return laptop

    return at_the_console


@pytest.fixture
def laptop(open_laptop):
    """At the title."""
    return open_laptop()
