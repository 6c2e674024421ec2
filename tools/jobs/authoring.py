"""The jobs of somebody who makes a game."""

import json
import shutil

from PIL import Image

from game import data
from tools.jobs.installation import Installation
from tools.workbooks import xlsx

_GAME = "Æblespil è qui"
# Each needs a font, or a library to order or to break its lines, that nothing else here does.
_QUESTIONS = (
    "ما هي عاصمة مصر؟",
    "מה בירת צרפת?",
    "เมืองหลวงของประเทศไทยคืออะไร",
    "भारत की राजधानी?",
    "Где Рим? 🍕",
)


def new(tabellone: Installation) -> None:
    """From a workbook and a photo, with music of its own; and from a list in an old encoding."""
    folder = tabellone.folder
    rows = [("Question", "Correct answer", "Wrong answer 1"), *((one, "Ja", "Nej") for one in _QUESTIONS)]
    (folder / "spørgsmål.xlsx").write_bytes(xlsx(rows))
    Image.radial_gradient("L").resize((1600, 900)).save(folder / "città.jpg")
    tabellone.run("new", _GAME, "--deck", "spørgsmål.xlsx", "--picture", "città.jpg")
    shutil.copy(data.ASSETS / "music" / "oca.ogg", folder / _GAME / "sång.ogg")
    file = folder / _GAME / "game.yaml"
    lines = [one for one in file.read_text(encoding="utf-8").splitlines() if not one.startswith("music:")]
    file.write_text("\n".join([*lines, "music: sång.ogg"]), encoding="utf-8")
    assert f"Cards: {len(_QUESTIONS)}." in (report := tabellone.run("check", _GAME)), report
    assert json.loads(tabellone.play("play", _GAME, "--bots", "2", "--seed", "1"))["actions"] > 10

    tasks = "Syng en sang om æbler og pærer\nFortæl om din første kæreste\nGå på tæer hen til døren\n"
    (folder / "opgaver.txt").write_text(tasks, encoding="cp1252")
    tabellone.run("new", "opgaver", "--deck", "opgaver.txt")
    assert "Cards: 3." in (report := tabellone.run("check", "opgaver")), report


def check(tabellone: Installation) -> None:
    tabellone.run("new", _GAME)
    assert _GAME in tabellone.run("check", _GAME)
    with (tabellone.folder / _GAME / "game.yaml").open("a", encoding="utf-8") as file:
        file.write("\nblåbær: 1\n")
    assert "blåbær" in tabellone.run("check", _GAME, status=2)
    assert json.loads(tabellone.run("schema"))["properties"]["title"]["description"]


def render(tabellone: Installation) -> None:
    tabellone.run("render", "giostra", "-o", "brættet.png")
    with Image.open(tabellone.folder / "brættet.png") as board:
        assert board.size == (1920, 1080) and board.getcolors(1000) is None


def simulate(tabellone: Installation) -> None:
    """Enough games for a worker on each core."""
    assert json.loads(tabellone.run("simulate", "oca", "--games", "60", "--json"))["games"] == 60


def send(tabellone: Installation) -> None:
    """`pack` and `install`, and the file itself as the only argument."""
    tabellone.run("new", _GAME)
    tabellone.run("pack", _GAME)
    shutil.rmtree(tabellone.folder / _GAME)
    with tabellone.opened(str(tabellone.folder / f"{_GAME}.tabellone")) as game:
        game.until(lambda: any(tabellone.home.rglob("game.yaml")))  # It is unpacked to be shown.
    tabellone.run("install", f"{_GAME}.tabellone")
    assert (tabellone.home / "packs" / _GAME / "game.yaml").is_file()
    assert json.loads(tabellone.run("simulate", _GAME, "--games", "2", "--json"))["games"] == 2


JOBS = (new, check, render, simulate, send)
